"""Signing in through the school's OpenID Connect provider.

It opens an account that exists, or creates one for someone who came by a class link. Either way
the provider must vouch for the address.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.providers.openid_connect import views as provider
from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone

from courses.classes.membership import enrol
from courses.refusals import RefusedError
from fivefold.accounts import actions, queries
from fivefold.accounts.adapter import BROWSER_ZONE
from fivefold.accounts.models import User

JOINING = "joining"
logger = logging.getLogger(__name__)


@login_not_required
def start(request: HttpRequest, provider_id: str) -> HttpResponse:
    if request.method != "POST":
        return redirect("account_login")
    for name in (BROWSER_ZONE, JOINING):
        request.session[name] = request.POST.get(name, "")[:64].replace("\0", "")
    try:
        response: HttpResponse = provider.login(request, provider_id)
    except OSError as error:
        logger.error("The OpenID Connect provider cannot be reached: %s", error)
        return _refusal(request, "failed", status=502)
    return response


class SocialAccountAdapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    def pre_social_login(self, request: HttpRequest, sociallogin: Any) -> None:
        # allauth can also attach a provider's account to whoever is signed in. We never do.
        sociallogin.state["process"] = "login"
        links = queries.live_join_links(timezone.now())
        link = links.filter(token=request.session.pop(JOINING, "")).first()
        with _showing_refusal(request), transaction.atomic():
            if not sociallogin.is_existing:
                claims = sociallogin.account.get_provider_account().get_user_data()
                if not (email := _vouched_address(claims)):
                    raise ImmediateHttpResponse(_refusal(request, "unverified"))
                if link:
                    actions.admit(email, link.cohort, str(claims.get("name") or "")[:200])
                if not (user := User.objects.filter(email=email).first()):
                    raise ImmediateHttpResponse(_refusal(request, "unknown", email=email))
                actions.settle_doubt(user)
                sociallogin.connect(request, user)
            if link:
                enrol(sociallogin.user.pk, link.cohort)
                sociallogin.state["next"] = reverse("today")

    def on_authentication_error(self, request: HttpRequest, *args: Any, **details: Any) -> None:
        if error := details.get("exception"):
            logger.error("Signing in through OpenID Connect failed: %s", error)
        raise ImmediateHttpResponse(_refusal(request, "failed", status=401))


@contextmanager
def _showing_refusal(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except RefusedError as refusal:
        raise ImmediateHttpResponse(_refusal(request, "class", reason=str(refusal))) from None


def _vouched_address(claims: dict[str, Any]) -> str | None:
    email = str(claims.get("email") or "")
    try:
        validate_email(email)
    except ValidationError:
        return None
    # Lower-casing folds some other letters into ASCII ones, and so into someone else's address.
    if not email.isascii() or len(email) > 254:
        return None
    is_trusted = email.lower().rpartition("@")[2] in settings.OIDC_TRUSTED_DOMAINS
    verified = claims.get("email_verified", is_trusted)
    return email.lower() if verified is True or verified == "true" else None


def _refusal(request: HttpRequest, cause: str, status: int = 403, **details: str) -> HttpResponse:
    context = {"cause": cause, **details}
    return render(request, "socialaccount/refused.html", context, status=status)
