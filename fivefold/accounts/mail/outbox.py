"""Mail that is owed. Its row stays until the mail server has taken it, or staff dismiss it.

A try is claimed by a conditional write, so two workers never send the same mail. If one dies while
sending, the mail is tried again, and may then arrive twice.
"""

import logging
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta

from django.core.mail import get_connection
from django.core.mail.backends.base import BaseEmailBackend
from django.db.models import QuerySet

from courses.models import Enrolment
from courses.refusals import RefusedError
from fivefold.accounts.mail import letters, smtp_replies
from fivefold.accounts.models import OwedMail, User
from sandbox.values import clean_text

NOT_SENT = "The mail could not be sent. Try again later, or ask your instructor for a sign-in link."
TRY_LASTS = timedelta(minutes=5)
FIRST_PAUSE, LONGEST_PAUSE = timedelta(seconds=30), timedelta(hours=1)
# RFC 5321, 4.5.4.1
GIVE_UP_AFTER = timedelta(days=5)
logger = logging.getLogger(__name__)


def _afresh(now: datetime) -> dict[str, object]:
    return {"queued_at": now, "next_at": now, "tries": 0, "problem": ""}


def owe(kind: OwedMail.Kind, now: datetime, **about: object) -> OwedMail:
    """It takes the place of the same mail, if that is still owed."""
    OwedMail.objects.filter(kind=kind, **about).delete()
    return OwedMail.objects.create(kind=kind, **about, **_afresh(now))


def owe_invitations(enrolments: Iterable[Enrolment], now: datetime) -> list[OwedMail]:
    kind, fresh = OwedMail.Kind.INVITATION, _afresh(now)
    return OwedMail.objects.bulk_create(
        (OwedMail(kind=kind, user_id=e.user_id, enrolment=e, **fresh) for e in enrolments),
        update_conflicts=True,
        update_fields=list(fresh),
        unique_fields=["enrolment"],
    )


def try_again(mails: QuerySet[OwedMail], now: datetime) -> int:
    return mails.update(**_afresh(now))


def send_reset(email: str, now: datetime) -> None:
    """A refusal is not told, since that would tell who has an account."""
    users = User.objects.filter(email=email, is_active=True)
    send_now([owe(OwedMail.Kind.RESET, now, user=user) for user in users], now)


def send_now(mails: list[OwedMail], now: datetime) -> None:
    """Connects even with nothing to send, so that a fault does not tell who has an account."""
    try:
        with get_connection() as connection:
            for owed in mails:
                attempt(owed, connection, now)
    except OSError as error:
        logger.error("Mail cannot be sent: %s", error)
        raise RefusedError(NOT_SENT) from None


def send_due(now: datetime) -> Iterator[None]:
    """Yields after each mail. Raises OSError if the mail server cannot be used."""
    due = OwedMail.objects.filter(next_at__lte=now)
    if not due.exists():
        return
    try:
        with get_connection() as connection:
            while owed := due.order_by("tries", "next_at", "pk").first():
                attempt(owed, connection, now)
                yield
    except OSError as error:
        due.update(problem=clean_text(smtp_replies.refusal_in(error).text))
        raise


def attempt(owed: OwedMail, connection: BaseEmailBackend, now: datetime) -> None:
    """Raises OSError if the connection is lost. One refused mail holds up no other."""
    row, tries = OwedMail.objects.filter(pk=owed.pk), owed.tries + 1
    if not row.filter(next_at=owed.next_at).update(next_at=now + TRY_LASTS, tries=tries):
        return
    if not (letter := letters.letter_for(owed, now)):
        row.delete()
        return
    try:
        connection.send_messages([letter.message])
    except (OSError, ValueError) as error:
        refusal = smtp_replies.refusal_in(error)
        gives_up = refusal.is_final or now - owed.queued_at > GIVE_UP_AFTER
        pause = min(FIRST_PAUSE * 2 ** min(owed.tries, 10), LONGEST_PAUSE)
        row.update(problem=clean_text(refusal.text), next_at=None if gives_up else now + pause)
        logger.warning("Mail %s was not taken. Staff can see why under Undelivered mail.", owed.pk)
        if not refusal.is_reply:
            raise
        letters.withdraw_link(letter, now)
    else:
        row.delete()
