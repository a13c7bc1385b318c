import socket
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from fivefold.accounts.actions import issue_link
from fivefold.accounts.models import User
from fivefold.management.base import FivefoldCommand
from fivefold.runtime.server import Server
from fivefold.web import address


class Command(FivefoldCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--no-worker", action="store_true", help="leave grading to `worker`")
        parser.add_argument(
            "--processes", type=int, default=1, help="web processes, with --no-worker"
        )

    def handle(
        self, *_: Any, host: str, port: int, no_worker: bool, processes: int, **__: Any
    ) -> None:
        if no_worker and not settings.REDIS_URL:
            raise CommandError("--no-worker needs REDIS_URL, through which workers are woken.")
        if processes != 1 and not (no_worker and processes > 1):
            raise CommandError("--processes takes a number above 1, together with --no-worker.")
        _check_address(host, port)
        bracketed = f"[{host}]" if ":" in host else host
        if host in ("0.0.0.0", "::"):
            # The operator has opened the site to the network without saying what it is called.
            settings.ALLOWED_HOSTS += [] if settings.SITE_URL else ["*"]
            address.remember(f"http://127.0.0.1:{port}")
        else:
            settings.ALLOWED_HOSTS.append(bracketed)
            address.remember(f"http://{bracketed}:{port}")

        lines = [f"Fivefold is at {address.absolute('/')} with its data in {settings.HOME}"]
        if not User.objects.filter(is_superuser=True).exists():
            link = reverse("first_account", args=[issue_link(None, timezone.now())])
            lines += ["Create the first account with this one-time link:", address.absolute(link)]
        # Neither a connection nor a pool's threads survive the server's fork.
        connection.close()
        getattr(connection, "close_pool", lambda: None)()
        Server(
            f"{bracketed}:{port}",
            processes=processes,
            grades=not no_worker,
            on_ready=lambda: print(*lines, sep="\n", flush=True),
        ).run()


def _check_address(host: str, port: int) -> None:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except (OSError, OverflowError) as error:
        raise CommandError(
            f"Cannot listen on {host}:{port}: {error}. Try another --port."
        ) from None
