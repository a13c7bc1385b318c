import os

import pytest
from django.test import Client

from fivefold.accounts.actions import add_user
from tests.harness import services


def needs(start):
    """Call something that needs a program. Without it, skip; in CI, fail."""
    try:
        return start()
    except services.MissingProgramError as missing:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(str(missing))


def signed_in(email, **role):
    client = Client()
    client.user = add_user(email, **role)
    client.force_login(client.user)
    return client
