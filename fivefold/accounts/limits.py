"""How often something may be tried. Limits by network address leave room for a lecture hall.

Counting takes no lock, so requests at the same instant may count as one, and none ever waits.
"""

import hashlib
import time
from dataclasses import dataclass
from datetime import datetime

from allauth.account.adapter import get_adapter
from django.core.cache import cache
from django.db import connection
from django.http import HttpRequest

from courses.refusals import RefusedError


@dataclass(frozen=True)
class Limit:
    name: str
    most: int
    seconds: int

    def is_reached(self, who: object) -> bool:
        return bool(cache.get(self._key(who), 0) >= self.most)

    def count(self, who: object) -> None:
        cache.set(self._key(who), cache.get(self._key(who), 0) + 1, self.seconds)

    def spend(self, who: object) -> None:
        if self.is_reached(who):
            minutes = self.seconds // 60
            raise RefusedError(f"That was tried too often. Try again in {minutes} minutes.")
        self.count(who)

    def _key(self, who: object) -> str:
        window = int(time.time() // self.seconds)
        return f"{self.name}:{window}:{_hashed(who)}"


WRONG_PASSWORDS_FROM_NETWORK = Limit("wrong-passwords", most=500, seconds=300)
FORMS_FROM_NETWORK = Limit("forms", most=1000, seconds=900)
MAILS_TO_ADDRESS = Limit("mails", most=5, seconds=900)
CONFIRMATIONS_BY_USER = Limit("confirmations", most=10, seconds=300)
DOWNLOADS_BY_USER = Limit("downloads", most=10, seconds=300)


def network(request: HttpRequest) -> str:
    return str(get_adapter().get_client_ip(request))


def forget(who: object) -> None:
    """Every count of theirs, in any window."""
    with connection.cursor() as cursor:
        cursor.execute("DELETE FROM cache WHERE cache_key LIKE %s", [f"%:{_hashed(who)}"])


def forget_expired(now: datetime) -> None:
    """Django deletes expired rows only once the table is full."""
    with connection.cursor() as cursor:
        moment = connection.ops.adapt_datetimefield_value(now)
        cursor.execute("DELETE FROM cache WHERE expires < %s", [moment])


def _hashed(who: object) -> str:
    return hashlib.sha256(str(who).encode()).hexdigest()
