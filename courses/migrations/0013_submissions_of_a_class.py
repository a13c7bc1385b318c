from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("courses", "0012_withdrawn_days"),
        ("grading", "0004_regrade_reason"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddIndex(
            model_name="receipt",
            index=models.Index(
                fields=["cohort", "submission", "user", "counts"], name="submissions_of_a_class"
            ),
        ),
    ]
