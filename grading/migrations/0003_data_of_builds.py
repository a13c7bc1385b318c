from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("grading", "0002_move_drafts"),
    ]

    operations = [
        migrations.AddField(
            model_name="computation",
            name="data",
            field=models.TextField(null=True),
        ),
        migrations.AddField(
            model_name="labbuild",
            name="data",
            field=models.TextField(null=True),
        ),
    ]
