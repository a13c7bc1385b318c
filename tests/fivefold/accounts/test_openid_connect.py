import json
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qs, urlsplit

import jwt
import pytest
from django.test import Client

from fivefold.accounts import queries
from fivefold.accounts.models import User
from tests.fivefold.accounts.helpers import sign_in, squat, who
from tests.harness.services import free_port

LOGIN = "/accounts/oidc/school/login/"


class Provider(BaseHTTPRequestHandler):
    def do_GET(self):
        url, claims = self.server.url, self.server.claims
        identity = {"iss": url, "aud": "fivefold", "exp": time.time() + 60, **claims}
        replies = {
            "/.well-known/openid-configuration": {
                "issuer": url,
                "jwks_uri": f"{url}/keys",
                **{f"{n}_endpoint": f"{url}/{n}" for n in ("authorization", "token", "userinfo")},
            },
            "/token": {"access_token": "a", "id_token": jwt.encode(identity, "k" * 32)},
            "/userinfo": claims,
        }
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(replies[self.path]).encode())

    do_POST = do_GET

    def log_message(self, *_):
        pass


def configure(settings, url):
    settings.OIDC_ISSUER = url
    app = {"provider_id": "school", "client_id": "fivefold", "settings": {"server_url": url}}
    settings.SOCIALACCOUNT_PROVIDERS = {"openid_connect": {"APP": app}}


@pytest.fixture
def arrive(db, settings, monkeypatch):
    """Go to the provider and come back with these claims."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    server = HTTPServer(("127.0.0.1", 0), Provider)
    server.url = f"http://127.0.0.1:{server.server_port}"
    threading.Thread(target=server.serve_forever, args=[0.01]).start()
    configure(settings, server.url)

    def arrive(email, form=None, client=None, **claims):
        client, server.claims = client or Client(), {"sub": "1", "email": email, **claims}
        [state] = parse_qs(urlsplit(client.post(LOGIN, form).url).query)["state"]
        client.reply = client.get(f"{LOGIN}callback/", {"code": "c", "state": state})
        return client

    yield arrive
    server.shutdown()
    server.server_close()


def test_a_verified_address_opens_its_account(arrive, student, client):
    assert LOGIN in client.get("/accounts/login/").text
    first = arrive("Student@Example.org", {"time_zone": "Asia/Tokyo"}, email_verified=True)
    assert who(first) == "student@example.org"
    assert queries.time_zone_of(student.user.pk) == "Asia/Tokyo"
    assert who(arrive("renamed@example.org")) == "student@example.org"


@pytest.mark.parametrize("claims", [{}, {"email_verified": False}, {"email_verified": "false"}])
def test_an_unverified_address_opens_and_makes_nothing(arrive, student, join_link, claims):
    assert who(arrive("student@example.org", **claims)) is None
    newcomer = arrive("new@example.org", {"joining": join_link.token}, **claims)
    assert "did not confirm" in newcomer.reply.text
    assert User.objects.count() == 1


def test_a_trusted_domain_needs_no_claim(arrive, student, settings):
    settings.OIDC_TRUSTED_DOMAINS = ["example.org"]
    assert who(arrive("student@example.org", email_verified=False)) is None
    assert who(arrive("student@example.org")) == "student@example.org"


def test_a_stranger_needs_a_class_link(arrive, join_link):
    assert "no account here" in arrive("new@example.org", email_verified=True).reply.text
    assert not User.objects.exists()
    joined = arrive("new@example.org", {"joining": join_link.token}, email_verified=True, name="N")
    account = joined.get("/api/v1/account/").json()
    assert (account["name"], account["classes"]) == ("N", ["spring"])


def test_a_verified_owner_shuts_a_squatter_out(arrive, join_link):
    squatter = squat(join_link, "ada@example.org")
    assert who(arrive("ada@example.org", email_verified=True)) == "ada@example.org"
    assert (who(squatter), who(sign_in("ada@example.org"))) == (None, None)


def test_a_provider_account_is_never_attached_to_whoever_is_signed_in(arrive, student, outsider):
    arrive("outsider@example.org", {"process": "connect"}, student, email_verified=True)
    assert who(arrive("outsider@example.org")) == "outsider@example.org"


def test_a_deactivated_account_stays_shut(arrive, student):
    User.objects.update(is_active=False)
    client = arrive("student@example.org", email_verified=True)
    assert who(client) is None
    assert "switched off" in client.get(client.reply.url).text


def test_failures_get_a_page(db, client, settings):
    assert client.post(LOGIN).status_code == 404
    configure(settings, f"http://127.0.0.1:{free_port()}")
    assert "did not work" in client.post(LOGIN).text
    assert "did not work" in client.get(f"{LOGIN}callback/?code=c&state=forged").text
