import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models
from django.db.migrations.state import StateApps
from django.utils import timezone


def keep_invitations(apps: StateApps, _: object) -> None:
    now, OwedMail = timezone.now(), apps.get_model("fivefold", "OwedMail")
    owed = apps.get_model("fivefold", "OwedInvitation").objects.order_by("pk")
    OwedMail.objects.bulk_create(
        OwedMail(kind="invitation", enrolment_id=pk, user_id=user, queued_at=now, next_at=now)
        for pk, user in owed.values_list("enrolment", "enrolment__user")
    )


class Migration(migrations.Migration):
    dependencies = [
        ("courses", "0003_positions"),
        ("fivefold", "0003_sent_forms"),
    ]

    operations = [
        migrations.CreateModel(
            name="OwedMail",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("invitation", "Invitation"),
                            ("join", "Link to join"),
                            ("reset", "Password reset"),
                            ("reminder", "Daily reminder"),
                            ("deletion", "Deletion request"),
                        ],
                        max_length=16,
                    ),
                ),
                ("email", models.EmailField(blank=True, max_length=254)),
                ("queued_at", models.DateTimeField()),
                ("next_at", models.DateTimeField(db_index=True, null=True)),
                ("tries", models.PositiveIntegerField(default=0)),
                ("problem", models.TextField(blank=True, verbose_name="what went wrong")),
                (
                    "enrolment",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="courses.enrolment",
                    ),
                ),
                (
                    "join_link",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="fivefold.joinlink",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "undelivered mail",
                "verbose_name_plural": "undelivered mail",
            },
        ),
        migrations.RunPython(keep_invitations),
        migrations.DeleteModel(
            name="OwedInvitation",
        ),
    ]
