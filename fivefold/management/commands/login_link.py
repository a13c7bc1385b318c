from argparse import ArgumentParser
from typing import Any

from django.core.management.base import CommandError
from django.urls import reverse
from django.utils import timezone

from fivefold.accounts.actions import issue_link
from fivefold.accounts.models import User
from fivefold.management.base import FivefoldCommand
from fivefold.web import address


class Command(FivefoldCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("email")

    def handle(self, *_: Any, email: str, **__: Any) -> None:
        user = User.objects.filter(email=email.strip().lower(), is_active=True).first()
        if user is None:
            raise CommandError(f"There is no active user {email}. `fivefold add_user` creates one.")
        token = issue_link(user, timezone.now())
        self.stdout.write(address.absolute(reverse("login_link", args=[token])))
