from html import escape

import pytest

from tests.fivefold.authoring.forms import file
from tests.fivefold.web.helpers import token_on

TEXT = 'Ünïcode <b>"quoted"</b>\r\n  second line'


@pytest.mark.parametrize(
    "path", ["/account/profile/", "/reviews/cards/new/", "/admin/courses/lesson/add/"]
)
@pytest.mark.parametrize("lost", ["sessionid", "csrftoken"])
def test_a_form_is_handed_back_without_its_passwords(author, path, lost):
    form = token_on(author, "/account/") | {"name": TEXT, "oldpassword": "hunter22"}
    del author.cookies[lost]
    page = author.post(path, form | {"file": file("notes.ipynb", "{}")})
    assert page.status_code == 403
    assert f'name="name" value="{escape(TEXT)}"' in page.text
    assert "hunter22" not in page.text
    assert "Choose notes.ipynb again" in page.text
    assert ("Sign in and send" in page.text) == (lost == "sessionid")
    assert "no-store" in page["Cache-Control"]


def test_a_form_from_another_site_is_not_offered_again(author):
    form = {"csrfmiddlewaretoken": "x" * 64, "name": "Planted"}
    page = author.post("/account/profile/", form, headers={"Origin": "https://elsewhere.example"})
    assert page.status_code == 403
    assert "Planted" not in page.text


def test_an_old_sign_in_page_leads_on_once_signed_in(visitor, student):
    visitor.force_login(student.user)
    form = {"csrfmiddlewaretoken": "x" * 64, "login": "a@example.org", "password": "secret"}
    page = visitor.post("/accounts/login/?next=/course/", form, follow=True)
    assert page.request["PATH_INFO"] == "/course/"


def test_a_download_asks_to_sign_in_and_programs_still_get_json(visitor):
    path = "/api/v1/account/data/"
    led = visitor.get(path, headers={"Referer": "/account/"})
    assert led.url == "/accounts/login/?next=/account/"
    assert "detail" in visitor.get(path, headers={"Accept": "text/html, */*"}).json()


def test_refusals_are_pages(author, settings):
    assert "only receives a form" in author.get("/account/profile/").text
    assert author.get("/api/v1/labs/none/")["Content-Type"].startswith("text/html")
    settings.MOST_UPLOAD_BYTES = 10
    page = author.post("/admin/courses/dataset/add/", {"file": file("a.csv", "x" * 20)})
    assert page.status_code == 413
    assert "<p>The request is larger than the limit" in page.text
