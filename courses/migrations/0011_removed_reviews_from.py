from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("courses", "0010_class_constraints"),
    ]

    operations = [
        migrations.AddField(
            model_name="gradechange",
            name="reviews_from",
            field=models.DateTimeField(null=True),
        ),
    ]
