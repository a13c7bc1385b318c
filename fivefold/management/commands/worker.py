import signal
import threading
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError

from courses.sandboxes import shared_sandbox
from fivefold.management.base import FivefoldCommand
from fivefold.runtime.worker import Grading


class Command(FivefoldCommand):
    def handle(self, *_: Any, **__: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError("`worker` needs REDIS_URL. Without Redis, `serve` does the grading.")
        stopping, grading = threading.Event(), Grading()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: stopping.set())
        shared_sandbox().start()
        grading.start()
        print(f"Grading with {settings.WORKER_SLOTS} slots.", flush=True)
        stopping.wait()
        grading.stop()
