from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("courses", "0011_removed_reviews_from")]

    operations = [
        # True for the courses that exist, and false for later ones.
        migrations.AddField(
            "course", "may_show_masters", models.BooleanField(default=True, editable=False)
        ),
        migrations.AlterField(
            "course", "may_show_masters", models.BooleanField(default=False, editable=False)
        ),
        migrations.AddField("check", "headline", models.CharField(blank=True, max_length=80)),
        migrations.AddField("courseimport", "warnings", models.JSONField(default=list)),
    ]
