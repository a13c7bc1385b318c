"""The text of every mail. Links come from the site's own address, never a request's.

A mail is written at each try, so its links last their full time from when it really leaves.
"""

from datetime import datetime, timedelta

from django.core import signing
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.urls import reverse

from fivefold.accounts import actions, queries
from fivefold.accounts.models import DeletionRequest, OneTimeLink, OwedMail, Reminder, User
from fivefold.web import address
from reviews.queries import due_cards, today_for

RESET_LIFE = timedelta(hours=3)
JOIN_SALT, JOIN_AGAIN_SALT = "fivefold.join", "fivefold.join-again"
Kind = OwedMail.Kind


def url(name: str, *args: object) -> str:
    return address.absolute(reverse(name, args=args))


def message_for(owed: OwedMail, now: datetime) -> EmailMessage | None:
    """None if there is no longer a reason for it."""
    if owed.kind == Kind.JOIN:
        return _join(owed, now)
    user = owed.user
    if user is None or not user.is_active:
        return None
    if owed.kind == Kind.INVITATION:
        return _invitation(owed, user, now)
    if owed.kind == Kind.REMINDER:
        return _reminder(user, now)
    if owed.kind == Kind.RESET:
        link = url("password_link", _password_token(user, now + RESET_LIFE))
        return _compose("reset", user.email, link=link)
    if DeletionRequest.objects.filter(user=user, declined=False).exists():
        link = url("admin:fivefold_deletionrequest_changelist")
        return _compose("deletion", owed.email, who=user, link=link)
    return None


def withdraw_invitation_link(owed: OwedMail, now: datetime) -> None:
    """Nobody has the link of a refused try, and a class's would pile up for days."""
    OneTimeLink.objects.filter(
        user=owed.user_id or 0, expires_at=now + actions.INVITATION_LIFE
    ).delete()


def _compose(template: str, to: str, **context: object) -> EmailMessage:
    """A template's first line is the subject."""
    subject, _, body = render_to_string(f"accounts/mail/{template}.txt", context).partition("\n")
    return EmailMessage(" ".join(subject.split()), body.strip() + "\n", to=[to])


def _password_token(user: User, expires_at: datetime) -> str:
    return actions.issue_links([user], actions.Kind.PRIVATE, expires_at)[0]


def _invitation(owed: OwedMail, user: User, now: datetime) -> EmailMessage:
    assert owed.enrolment
    needs_link = user.last_login is None or user.address_in_doubt
    token = needs_link and _password_token(user, now + actions.INVITATION_LIFE)
    return _compose(
        "invitation",
        user.email,
        title=" ".join(owed.enrolment.cohort.title.split()),
        link=token and url("password_link", token),
        site=url("account_login"),
    )


def _join(owed: OwedMail, now: datetime) -> EmailMessage | None:
    """Only the mail says whether the address has an account."""
    if not (link := queries.live_join_links(now).filter(pk=owed.join_link_id or 0).first()):
        return None
    title, to = " ".join(link.cohort.title.split()), owed.email
    if user := User.objects.filter(email=to).first():
        proof = signing.dumps([link.pk, user.pk], salt=JOIN_AGAIN_SALT)
        reset = url("join_with_password", proof, _password_token(user, now + RESET_LIFE))
        return _compose("join_again", to, title=title, link=url("join_again", proof), reset=reset)
    proof = signing.dumps([link.pk, to], salt=JOIN_SALT)
    return _compose("join", to, title=title, link=url("join_confirmed", proof))


def _reminder(user: User, now: datetime) -> EmailMessage | None:
    today = today_for(user.pk, now)
    reminder = Reminder.objects.filter(user=user, sent_on=today, next_at__isnull=False).first()
    if reminder is None or not (due := due_cards(user.pk, today).count()):
        return None
    stop = url("unsubscribe", reminder.token)
    message = _compose("reminder", user.email, due=due, link=url("reviews"), stop=stop)
    message.extra_headers = {  # RFC 8058
        "List-Unsubscribe": f"<{stop}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    }
    return message
