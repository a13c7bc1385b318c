"""Joining a class by its link.

Where the site sends mail, no account exists until its address has been confirmed. Where it does
not, the account is made at once and its address stays in doubt.
"""

from datetime import datetime
from typing import Any

from django.core import signing
from django.db import transaction
from django.db.models import QuerySet

from courses.refusals import RefusedError
from fivefold.accounts import actions, queries
from fivefold.accounts.mail import letters, outbox
from fivefold.accounts.models import JoinLink, OwedMail, User

TAKEN = "This address has an account already. Sign in to it, and you can join."
REFUSED = "The mail server refused this address. Check its spelling, or ask your instructor."


def send_confirmation(link: JoinLink, email: str, now: datetime) -> None:
    outbox.send_now([outbox.owe(OwedMail.Kind.JOIN, now, join_link=link, email=email)], now)
    if unsent_confirmation(link, email).filter(next_at=None).exists():
        raise RefusedError(REFUSED)


def unsent_confirmation(link: JoinLink, email: str) -> QuerySet[OwedMail]:
    return OwedMail.objects.filter(join_link=link, email=email)


def confirmed(proof: str, now: datetime) -> tuple[JoinLink, str] | None:
    """The class link and the address that a mailed link stands for, while both are still open."""
    link, email = _opened(proof, letters.JOIN_SALT, now)
    return (link, email) if link and not User.objects.filter(email=email).exists() else None


def confirmed_again(proof: str, now: datetime) -> tuple[JoinLink, int] | None:
    """The class link and the user's id, for a link that was mailed to an existing account."""
    link, user_id = _opened(proof, letters.JOIN_AGAIN_SALT, now)
    return (link, user_id) if link else None


def _opened(proof: str, salt: str, now: datetime) -> tuple[JoinLink | None, Any]:
    try:
        link_id, who = signing.loads(proof, salt=salt, max_age=actions.LINK_LIFE)
    except signing.BadSignature:
        return None, None
    return queries.live_join_links(now).filter(pk=link_id).first(), who


@transaction.atomic
def create_account(link: JoinLink, email: str, name: str, hashed: str, *, in_doubt: bool) -> User:
    user, is_new = actions.admit(email, link.cohort, name)
    if not is_new:
        raise RefusedError(TAKEN)
    actions.store_password(user, hashed, in_doubt=in_doubt)
    return user


def revoke(links: QuerySet[JoinLink]) -> None:
    links.update(revoked=True)
