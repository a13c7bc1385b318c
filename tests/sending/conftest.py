import re

import pytest
from django.test import Client

AS_A_BROWSER = {"Accept": "text/html,application/xhtml+xml,*/*;q=0.8"}


def token_on(client, path):
    found = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', client.get(path).text)
    return {"csrfmiddlewaretoken": found[1]}


@pytest.fixture
def visitor(db):
    return Client(enforce_csrf_checks=True, headers=AS_A_BROWSER)


@pytest.fixture
def author(visitor, instructor):
    visitor.force_login(instructor.user)
    return visitor
