import django.db.models.functions.datetime
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("courses", "0006_last_script_runs"),
    ]

    operations = [
        migrations.AddField(
            model_name="blob",
            name="stored_at",
            field=models.DateTimeField(db_default=django.db.models.functions.datetime.Now()),
        ),
    ]
