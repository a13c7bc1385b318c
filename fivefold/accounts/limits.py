"""The accounts' rate limits. Those by network address leave room for a lecture hall.

Wrong passwords for one account are limited by allauth, under `ACCOUNT_RATE_LIMITS`.
"""

from allauth.account.adapter import get_adapter
from django.http import HttpRequest

from courses.rate_limits import RateLimit
from courses.refusals import RefusedError


def _limit(name: str, *, most: int, minutes: int) -> RateLimit:
    message = f"That was tried too often. Try again in {minutes} minutes."
    return RateLimit(name, most, seconds=60 * minutes, refusal=lambda _: RefusedError(message))


WRONG_PASSWORDS_FROM_NETWORK = _limit("wrong-passwords", most=500, minutes=5)
FORMS_FROM_NETWORK = _limit("forms", most=1000, minutes=15)
MAILS_TO_ADDRESS = _limit("mails", most=5, minutes=15)
CONFIRMATIONS_BY_USER = _limit("confirmations", most=10, minutes=5)
DOWNLOADS_BY_USER = _limit("downloads", most=10, minutes=5)


def network(request: HttpRequest) -> str:
    return str(get_adapter().get_client_ip(request))
