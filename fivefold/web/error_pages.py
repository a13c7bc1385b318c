"""Someone who follows a link or sends a form gets a page, never raw JSON or an empty reply."""

import json

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from fivefold.web.middleware import Handler

ONLY_FOR_FORMS = "This address only receives a form. Open the form's page and send it from there."


def show_refusals_as_pages(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.status_code < 400 or not _wants_page(request):
            return response
        if response.status_code == 401:
            # These addresses are downloads, which would leave the sign-in page on the screen.
            return redirect_to_login(request.headers.get("Referer") or request.get_full_path())
        if response.status_code == 405:
            reason = ONLY_FOR_FORMS
        elif response.get("Content-Type") == "application/json":
            reason = _detail(json.loads(response.content))
        else:
            return response
        return render(request, "refused.html", {"reason": reason}, status=response.status_code)

    return middleware


def _wants_page(request: HttpRequest) -> bool:
    """Some HTTP libraries ask for HTML too, but only browsers ask for XHTML."""
    return "application/xhtml+xml" in request.headers.get("Accept", "")


def _detail(body: object) -> str:
    detail = body.get("detail") if isinstance(body, dict) else None
    return str(detail or "The site could not do what this address asks.")
