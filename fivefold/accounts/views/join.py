"""What a class link opens."""

from functools import partial

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.utils import timezone

from courses.classes.membership import enrol
from courses.refusals import RefusedError
from fivefold.accounts import joining, limits, queries
from fivefold.accounts.forms import EmailForm, NameAndPasswordForm, NewAccountForm
from fivefold.accounts.models import JoinLink
from fivefold.accounts.views.entry import mailed, password_link, spent, welcome


@login_not_required
def join(request: HttpRequest, token: str) -> HttpResponse:
    now = timezone.now()
    if not (link := queries.live_join_links(now).filter(token=token).first()):
        return spent(request)
    if request.user.is_authenticated:
        return _join_signed_in(request, link)
    if not settings.MAIL_IS_SET:
        return _create_account(request, link, NewAccountForm(request.POST or None))
    form = EmailForm(request.POST or None)
    if mailed(request, form, partial(joining.send_confirmation, link, now=now)):
        email = form.cleaned_data["email"]
        context = {"email": email, "is_late": joining.unsent_confirmation(link, email).exists()}
        return render(request, "accounts/mail_sent.html", context)
    return render(request, "accounts/join.html", {"link": link, "form": form})


@login_not_required
def join_confirmed(request: HttpRequest, proof: str) -> HttpResponse:
    if not (confirmed := joining.confirmed(proof, timezone.now())):
        return spent(request)
    link, email = confirmed
    return _create_account(request, link, NameAndPasswordForm(request.POST or None), email)


@login_not_required
def join_again(request: HttpRequest, proof: str) -> HttpResponse:
    """The mailed link of an account that asked to join. Signing in to it is the only step."""
    if not (confirmed := joining.confirmed_again(proof, timezone.now())):
        return spent(request)
    link, user_id = confirmed
    if not request.user.is_authenticated:
        return redirect_to_login(request.path)
    return _enter(request, link) if request.user.pk == user_id else redirect(link.path)


@login_not_required
def join_with_password(request: HttpRequest, proof: str, token: str) -> HttpResponse:
    """The same, for someone who chooses a password first."""
    response = password_link(request, token)
    if isinstance(response, HttpResponseRedirect):
        return join_again(request, proof)
    return response


def _join_signed_in(request: HttpRequest, link: JoinLink) -> HttpResponse:
    user = queries.signed_in(request)
    if request.method != "POST" and not user.enrolments.filter(cohort=link.cohort).exists():
        return render(request, "accounts/join.html", {"link": link})
    return _enter(request, link)


def _enter(request: HttpRequest, link: JoinLink) -> HttpResponse:
    try:
        enrol(queries.signed_in(request).pk, link.cohort)
        messages.success(request, f"You are in {link.cohort}.")
    except RefusedError as refusal:
        messages.error(request, f"You cannot join {link.cohort}. {refusal}")
    return redirect("today")


def _create_account(
    request: HttpRequest, link: JoinLink, form: NameAndPasswordForm, confirmed_email: str = ""
) -> HttpResponse:
    if form.is_valid():
        email, name = confirmed_email or form.cleaned_data["email"], form.cleaned_data["name"]
        try:
            limits.FORMS_FROM_NETWORK.spend(limits.network(request))
            user = joining.create_account(
                link, email, name, form.hashed(), in_doubt=not confirmed_email
            )
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
        else:
            return welcome(request, user, form)
    context = {"link": link, "form": form, "confirmed_email": confirmed_email}
    return render(request, "accounts/join.html", context)
