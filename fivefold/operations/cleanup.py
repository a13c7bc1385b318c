"""The workers' hourly job: delete what has expired or is no longer used."""

from datetime import datetime, timedelta

from django.contrib.sessions.models import Session
from django.utils import timezone

from courses import rate_limits
from fivefold.accounts.models import OneTimeLink, OwedMail
from fivefold.accounts.privacy import traces
from grading import unused_data
from grading.queue import jobs

# Anyone can type an address into a class link's form.
STRANGERS_MAIL_IS_KEPT = timedelta(days=14)


def run_job(claim: jobs.Claim) -> None:
    tidy(timezone.now())
    with claim.finishing():
        pass


def tidy(now: datetime) -> None:
    Session.objects.filter(expire_date__lt=now).delete()
    OneTimeLink.objects.filter(expires_at__lt=now).delete()
    OwedMail.objects.filter(user=None, queued_at__lt=now - STRANGERS_MAIL_IS_KEPT).delete()
    rate_limits.forget_expired(now)
    traces.erase_earlier()
    unused_data.delete_forgotten(now)
