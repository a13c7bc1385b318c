from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("courses", "0009_fill_receipts_and_items")]

    operations = [
        migrations.AddConstraint(
            model_name="cohort",
            constraint=models.CheckConstraint(
                condition=models.Q(("pacing", "dated"), ("starts_on", None), _negated=True),
                name="dated_from_a_first_day",
                violation_error_message="A dated class needs a first day.",
            ),
        ),
        migrations.AddConstraint(
            model_name="extension",
            constraint=models.UniqueConstraint(
                fields=("cohort", "user", "lesson"), name="extended_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="extension",
            constraint=models.UniqueConstraint(
                condition=models.Q(("lesson", None)),
                fields=("cohort", "user"),
                name="every_day_extended_once",
            ),
        ),
    ]
