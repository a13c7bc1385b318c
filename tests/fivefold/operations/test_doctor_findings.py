import json
import socket
import sys
import threading
from contextlib import closing

import pytest

from fivefold.operations import doctor
from tests.harness.services import free_port, until
from tests.harness.site import FIVEFOLD, SMALL_COURSE, Site, submit
from tests.steps import RIGHT

# The command line as on a system without the sandbox: what only Linux has is taken away.
WITHOUT_LINUX = """
import os, runpy, signal, sys, types
for module, name in [(os, "pidfd_open"), (os, "memfd_create"), (os, "sched_getaffinity"),
                     (os, "O_PATH"), (signal, "pidfd_send_signal")]:
    delattr(module, name)
sys.modules["pyseccomp"] = sys.modules["sandbox.inside"] = None
sys.argv = sys.argv[1:]
sys.path.insert(0, os.path.dirname(sys.argv[0]))
import sandbox.supervisor
sandbox.supervisor.sys = types.SimpleNamespace(platform="darwin")
runpy.run_path(sys.argv[0], run_name="__main__")
"""


@pytest.fixture
def elsewhere(tmp_path):
    command = [sys.executable, "-c", WITHOUT_LINUX, FIVEFOLD[1]]
    with closing(Site(tmp_path / "home", command, FIVEFOLD_COURSE=str(SMALL_COURSE))) as site:
        yield site


def test_every_fault_is_named_with_its_fix(elsewhere):
    elsewhere.environment |= {
        "DATABASE_URL": f"postgres://fivefold:hunter2@127.0.0.1:{free_port()}/fivefold",
        "REDIS_URL": f"redis://:hunter2@127.0.0.1:{free_port()}/0",
        "EMAIL_URL": f"smtp+tls://fivefold:hunter2@127.0.0.1:{free_port()}",
    }
    done = elsewhere.run("doctor", "--json", check=False)
    found = {line["name"]: line for line in map(json.loads, done.stdout.splitlines())}
    assert done.returncode == 1
    assert "needs Linux" in found["sandbox"]["detail"]
    for name, variable in [("database", "DATABASE"), ("broker", "REDIS"), ("mail", "EMAIL")]:
        assert "refused" in found[name]["detail"]
        assert f"{variable}_URL" in found[name]["fix"]
    assert "hunter2" not in done.stdout + done.stderr


def test_the_site_serves_and_keeps_submissions_where_the_sandbox_cannot_run(elsewhere):
    staff = elsewhere.user("ada@example.org", "--instructor")
    elsewhere.serve()
    assert staff.get("lessons/").json()["count"] == 2
    sent = submit(staff, "centre", RIGHT)
    until(lambda: "needs Linux" in staff.get("status/").text)
    assert staff.get(f"submissions/{sent}/").json()["status"] == "queued"


@pytest.mark.parametrize(
    ("verdict", "sender", "fix"),
    [
        (b"235 Welcome", "course@example.org", ""),
        (b"235 Welcome", "Fivefold <fivefold@localhost>", "Set FIVEFOLD_FROM_EMAIL"),
        (b"535 No", "course@example.org", "Check the user and password"),
    ],
)
def test_mail_is_tried_without_sending_any(settings, verdict, sender, fix):
    replies = {b"EHLO": b"250-here\r\n250 AUTH PLAIN", b"AUTH": verdict, b"QUIT": b"221 Bye"}
    heard = []

    def answer():
        with server.accept()[0] as peer, peer.makefile("rb") as lines:
            peer.sendall(b"220 here\r\n")
            for line in lines:
                heard.append(line[:4].upper())
                peer.sendall(replies.get(heard[-1], b"500 What") + b"\r\n")

    with socket.create_server(("127.0.0.1", 0)) as server:
        threading.Thread(target=answer, daemon=True).start()
        settings.MAIL_IS_SET, settings.DEFAULT_FROM_EMAIL = True, sender
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = server.getsockname()
        settings.EMAIL_HOST_USER = settings.EMAIL_HOST_PASSWORD = "fivefold"
        finding = doctor.mail()
    assert (finding.ok, fix in finding.fix) == (not fix, True)
    assert {b"AUTH"} <= set(heard) <= set(replies)
