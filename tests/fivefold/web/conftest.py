import pytest
from django.test import Client

AS_A_BROWSER = {"Accept": "text/html,application/xhtml+xml,*/*;q=0.8"}


@pytest.fixture
def visitor(db):
    return Client(enforce_csrf_checks=True, headers=AS_A_BROWSER)


@pytest.fixture
def author(visitor, instructor):
    visitor.force_login(instructor.user)
    return visitor
