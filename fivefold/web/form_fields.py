"""What a browser sent in a form."""

import re

from django.http import HttpRequest
from django.middleware.csrf import CSRF_SECRET_LENGTH

TOKEN = "csrfmiddlewaretoken"
_BOOKKEEPING = re.compile(
    rf"{TOKEN}|stamp|time_zone|_.*|initial-.*|.*_FORMS|.*-(id|lesson|question|lab|seen|shown)"
)
_SECRET = re.compile(r".*password.*|confirmation")
_SECRET_LABELS = {
    "oldpassword": "Current password",
    "password1": "New password",
    "password2": "New password (again)",
    "confirmation": "Confirmation",
}


def is_form(request: HttpRequest) -> bool:
    """Scripts send their token in a header, so a token among the fields marks a page's form."""
    if request.method != "POST" or request.path.startswith("/api/"):
        return False
    return len(request.POST.get(TOKEN, "")) >= CSRF_SECRET_LENGTH


def label(name: str) -> str:
    return _SECRET_LABELS.get(name) or re.sub("[-_]", " ", name).capitalize()


def secrets(request: HttpRequest) -> list[str]:
    """The fields that are never written back into a page."""
    return [name for name in request.POST if _SECRET.fullmatch(name)]


def to_send_again(request: HttpRequest) -> list[tuple[str, str]]:
    left_out = {TOKEN, *secrets(request)}
    sent = request.POST.lists()
    return [(name, text) for name, texts in sent if name not in left_out for text in texts]


def typed(request: HttpRequest) -> list[tuple[str, str]]:
    """The filled fields with their labels, without the bookkeeping."""
    return [
        (label(name), text)
        for name, text in to_send_again(request)
        if text.strip() and not _BOOKKEEPING.fullmatch(name)
    ]
