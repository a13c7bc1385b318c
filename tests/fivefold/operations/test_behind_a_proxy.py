import json

import pytest

URL = "https://learn.example.org"
# Nothing is sent anywhere: Django's test client plays the proxy.
SIGN_IN = """
import json
from dataclasses import replace
from django.conf import settings
from django.test import Client
from fivefold.runtime import startup; startup.prepare()
from fivefold.accounts import limits
from fivefold.accounts.actions import add_user
settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
limits.WRONG_PASSWORDS_FROM_NETWORK = replace(limits.WRONG_PASSWORDS_FROM_NETWORK, most=3)
user = add_user("ada@example.org"); user.set_password("right"); user.save()
site = {"Host": "learn.example.org", "Origin": "https://learn.example.org"}

def sign_in(forwarded, email, password):
    proxied = site | {"X-Forwarded-Proto": "https", "X-Forwarded-For": forwarded}
    client = Client(enforce_csrf_checks=True, headers=proxied)
    token = client.get("/accounts/login/").cookies["csrftoken"].value
    form = {"login": email, "password": password, "csrfmiddlewaretoken": token}
    return client.post("/accounts/login/", form)

for n in range(3):
    sign_in(f"198.51.100.{n}, 192.0.2.1", f"nobody{n}@example.org", "wrong")
same, other = (sign_in(ip, user.email, "right") for ip in ("192.0.2.1", "192.0.2.2"))
print(json.dumps({
    "signed in": ["sessionid" in reply.cookies for reply in (same, other)],
    "secure cookie": other.cookies["sessionid"]["secure"],
    "hsts": other.headers["Strict-Transport-Security"],
    "plain": Client(headers=site).get("/").headers["Location"],
    "health": Client(SERVER_NAME="127.0.0.1").get("/healthz").status_code,
}))
"""


def test_the_deployment_check_is_clean(site):
    site.environment["FIVEFOLD_URL"] = URL
    assert "no issues" in site.run("check", "--deploy", "--fail-level", "WARNING").stdout


def test_sign_in_limits_count_by_the_address_that_the_proxy_saw(site):
    site.environment["FIVEFOLD_URL"] = "HTTPS://Learn.Example.org/"
    assert json.loads(site.python(SIGN_IN)) == {
        "signed in": [False, True],
        "secure cookie": True,
        "hsts": "max-age=31536000",
        "plain": f"{URL}/",
        "health": 200,
    }


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("FIVEFOLD_URL", "learn.example.org"),
        ("FIVEFOLD_URL", f"{URL}/course"),
        ("FIVEFOLD_LOG_FORMAT", "xml"),
        ("FIVEFOLD_WORKER_SLOTS", "many"),
        ("DATABASE_URL", "fivefold.sqlite3"),
        ("DATABASE_URL", "postgres://fivefold:pass/word@127.0.0.1/fivefold"),
        ("FIVEFOLD_HOME", f"{__file__}/home"),
    ],
)
def test_a_wrong_variable_is_named(site, name, value):
    site.environment[name] = value
    done = site.run("doctor", check=False)
    assert (done.returncode, name in done.stderr, "Traceback" in done.stderr) == (1, True, False)
