"""Ways in that begin with a one-time link."""

from collections.abc import Callable

from django.conf import settings
from django.contrib.auth import login, update_session_auth_hash
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET

from courses.refusals import RefusedError
from fivefold.accounts import actions, limits, preferences, queries
from fivefold.accounts.forms import EmailForm, NewAccountForm, PasswordForm
from fivefold.accounts.mail import outbox
from fivefold.accounts.models import User

CAME_BY_LINK = "came_by_link"


@login_not_required
def first_account(request: HttpRequest, token: str) -> HttpResponse:
    now, form = timezone.now(), NewAccountForm(request.POST or None)
    if not actions.live_links(token, now).filter(user=None).exists():
        return spent(request)
    if not form.is_valid():
        return render(request, "accounts/first_account.html", {"form": form})
    data = form.cleaned_data
    user = actions.create_owner(token, data["email"], data["name"], data["password"], now)
    return welcome(request, user, form)


@login_not_required
@require_GET
def login_link(request: HttpRequest, token: str) -> HttpResponse:
    link = actions.live_links(token, timezone.now()).filter(kind=actions.Kind.COMMAND).first()
    if not link or not (user := actions.use_link(link)):
        return spent(request)
    login(request, user)
    request.session[CAME_BY_LINK] = True
    return redirect("choose_password")


def choose_password(request: HttpRequest) -> HttpResponse:
    user, form = queries.signed_in(request), PasswordForm(request.POST or None)
    if not request.session.get(CAME_BY_LINK):
        return redirect("account_change_password")
    if not form.is_valid():
        return render(request, "accounts/choose_password.html", {"form": form})
    actions.store_password(user, form.hashed())
    update_session_auth_hash(request, user)
    del request.session[CAME_BY_LINK]
    return welcome(request, user, form)


@login_not_required
@never_cache
def password_link(request: HttpRequest, token: str) -> HttpResponse:
    """Mail scanners and chat previews open links, so only saving the password uses this one up."""
    link = actions.live_links(token, timezone.now()).exclude(user=None).first()
    form = PasswordForm(request.POST or None)
    if link is None:
        return spent(request)
    if not form.is_valid():
        return render(request, "accounts/password_link.html", {"form": form, "holder": link.user})
    return welcome(request, actions.use_link(link, form.hashed()), form)


@login_not_required
def reset_password(request: HttpRequest) -> HttpResponse:
    form = EmailForm(request.POST or None)
    if settings.MAIL_IS_SET and mailed(
        request, form, lambda to: outbox.send_reset(to, timezone.now())
    ):
        context = {"email": form.cleaned_data["email"], "if_known": True}
        return render(request, "accounts/mail_sent.html", context)
    return render(request, "accounts/reset_password.html", {"form": form})


def mailed(request: HttpRequest, form: EmailForm, send: Callable[[str], None]) -> bool:
    """Send to the address that a stranger typed. If that cannot be, the form says why."""
    if not form.is_valid():
        return False
    email = form.cleaned_data["email"]
    try:
        limits.FORMS_FROM_NETWORK.spend(limits.network(request))
        limits.MAILS_TO_ADDRESS.spend(email)
        send(email)
    except RefusedError as refusal:
        form.add_error(None, str(refusal))
    return not form.errors


def welcome(request: HttpRequest, user: User | None, form: PasswordForm) -> HttpResponse:
    if user is None:
        return spent(request)
    login(request, user)
    preferences.adopt_time_zone(user, form.cleaned_data["time_zone"])
    return redirect("today")


def spent(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/link_spent.html", status=410)
