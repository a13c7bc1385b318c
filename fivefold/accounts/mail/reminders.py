"""The worker's mail round: daily reminders whose hour has come, and all mail that is owed."""

import logging
import time
from collections.abc import Generator
from contextlib import closing
from datetime import datetime

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from fivefold.accounts import queries
from fivefold.accounts.mail import outbox, reminder_time
from fivefold.accounts.models import OwedMail, Reminder
from grading.models import Job
from grading.queue import jobs
from reviews.queries import due_cards, today_for

ROUND_SECONDS = 1.0
logger = logging.getLogger(__name__)


def start_round() -> None:
    jobs.enqueue("remind", "now", priority=Job.Priority.BACKGROUND)


def run_job(claim: jobs.Claim) -> None:
    """Works for a moment, then queues the rest behind whatever else is waiting."""
    more = False
    try:
        more = settings.MAIL_IS_SET and send_some(timezone.now())
    except OSError as error:
        # A job that keeps failing is set aside, and no round would follow it.
        logger.error("Mail cannot be sent, and waits for the next round: %s", error)
    with claim.finishing():
        if more:
            start_round()


def send_some(now: datetime) -> bool:
    """Whether there may be more to do. Raises OSError if the mail server fails."""
    deadline = None
    with closing(_steps(now)) as steps:
        for _ in steps:
            deadline = deadline or time.monotonic() + ROUND_SECONDS  # Connecting may be slow.
            if time.monotonic() > deadline:
                return True
    return False


def _steps(now: datetime) -> Generator[None, None, None]:
    ripe = Reminder.objects.filter(next_at__lte=now).order_by("next_at")
    while reminder := ripe.first():
        _remind(reminder, now)
        yield
    yield from outbox.send_due(now)


@transaction.atomic
def _remind(reminder: Reminder, now: datetime) -> None:
    """Of several workers that read the same row, only one changes it."""
    student = reminder.user_id
    zone, today = queries.time_zone_of(student), today_for(student, now)
    is_time = reminder.sent_on != today and reminder_time.on(today, zone, reminder.hour) <= now
    is_due = is_time and due_cards(student, today).exists()
    unchanged = Reminder.objects.filter(
        pk=student, next_at=reminder.next_at, sent_on=reminder.sent_on
    )
    next_at = reminder_time.next_after(now, zone, reminder.hour)
    if unchanged.update(next_at=next_at, sent_on=today if is_due else reminder.sent_on) and is_due:
        outbox.owe(OwedMail.Kind.REMINDER, now, user_id=student)
