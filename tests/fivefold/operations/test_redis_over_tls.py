"""With rediss://, the password goes only to a server whose certificate is trusted and its own."""

import subprocess
from contextlib import closing

import pytest

from tests.harness import services
from tests.helpers import needs

# The broker as a sender and as a worker use it, and the client for announcements and `doctor`.
CONNECT = """
from fivefold.celery import app
from grading.queue.announcements import redis_client
for connect in (
    lambda: app.send_task("grading.work"),
    lambda: app.connection_for_read().default_channel,
    lambda: redis_client().ping(),
):
    try:
        connect()
        print("connected")
    except Exception as error:
        print("refused" if "CERTIFICATE_VERIFY_FAILED" in str(error) else repr(error))
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its certificate is self-signed, for 127.0.0.1 and not for localhost."""
    key, certificate = (tmp_path_factory.mktemp("tls") / name for name in ("key", "certificate"))
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    files = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
    openssl = needs(lambda: services.program("openssl"))
    subprocess.run([openssl, *request.split(), *files], check=True, capture_output=True)
    with closing(needs(lambda: services.Redis(tls=(certificate, key)))) as server:
        server.certificate = certificate
        yield server


@pytest.mark.parametrize(
    ("host", "options", "outcome"),
    [
        ("127.0.0.1", "", "refused"),
        ("127.0.0.1", "?ssl_ca_certs={}", "connected"),
        ("localhost", "?ssl_ca_certs={}", "refused"),
    ],
)
def test_every_connection_verifies_the_server(site, server, host, options, outcome):
    url = f"rediss://{host}:{server.port}/0{options.format(server.certificate)}"
    site.environment["REDIS_URL"] = url
    assert site.python(CONNECT).splitlines() == [outcome] * 3


def test_a_misspelt_option_does_not_switch_verification_off(site, server):
    site.environment["REDIS_URL"] = f"rediss://127.0.0.1:{server.port}/0?ssl_cert_reqs=require"
    done = site.run("doctor", check=False)
    assert done.returncode and "ssl_cert_reqs must be" in done.stderr
