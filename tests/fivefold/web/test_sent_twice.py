import re
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from datetime import timedelta

import httpx
import pytest
from django.db.models import F

from courses.models import DataSet, Lesson
from courses.queries import data_files
from fivefold.models import SentForm, User
from tests.fivefold.authoring.forms import file
from tests.fivefold.web.helpers import token_on
from tests.harness.services import until
from tests.steps import PASSWORD

ADD = "/admin/courses/lesson/add/"


def test_a_repeat_gets_the_first_reply_and_a_new_page_is_no_repeat(author, lesson):
    fields = {"course": lesson.course_id, "title": "Twice"}
    form = token_on(author, ADD) | fields
    first, second = author.post(ADD, form), author.post(ADD, form, follow=True)
    assert second.redirect_chain == [(first.url, 302)]
    assert second.text.count("Saved in the draft.") == 1
    assert Lesson.objects.filter(title="Twice").count() == 1
    author.post(ADD, token_on(author, ADD) | fields)
    assert Lesson.objects.filter(title="Twice").count() == 2


def test_a_form_counts_again_after_another(author, instructor):
    form = token_on(author, "/account/") | {"time_zone": "UTC"}
    for name in ("Ann", "Anna", "Ann"):
        author.post("/account/profile/", form | {"name": name})
        assert User.objects.get(pk=instructor.user.pk).name == name


def test_files_tell_forms_apart(author, lesson):
    path = "/admin/courses/dataset/add/"
    form = token_on(author, path) | {"course": lesson.course_id, "credit": "Ours"}
    replies = [author.post(path, form | {"file": file("a.txt", text)}) for text in "xxy"]
    assert [reply.status_code for reply in replies] == [302, 302, 200]
    assert data_files({"a": DataSet.objects.get(name="a.txt").blob_id}) == {"a": b"x"}


def test_a_secret_is_repeated_to_its_browser_only_and_never_stored(author, student):
    form = token_on(author, "/account/") | {"purpose": "Notebook"}
    first, second = (author.post("/account/tokens/", form) for _ in range(2))
    secret = re.search(r'id="new-token">(\w+)', first.text)[1]
    assert secret in second.text
    assert secret.encode() not in bytes(SentForm.objects.get().reply)
    student.cookies["csrftoken"] = deepcopy(author.cookies["csrftoken"])
    assert secret not in student.post("/account/tokens/", form).text


def test_a_form_whose_process_died_can_be_sent_again(author, lesson):
    form = token_on(author, ADD) | {"course": lesson.course_id, "title": "Twice"}
    author.post(ADD, form)
    SentForm.objects.update(reply=b"", expires_at=F("expires_at") - timedelta(hours=1))
    assert author.post(ADD, form).status_code == 302
    assert SentForm.objects.get().reply


def at_once(browser, path, fields):
    """Returns the form, and where each of its requests led."""
    form = token_on(browser, path) | fields
    cookies = {"Cookie": "; ".join(f"{name}={value}" for name, value in browser.cookies.items())}
    with ThreadPoolExecutor(12) as pool:
        replies = pool.map(lambda _: browser.post(path, data=form, headers=cookies), range(12))
    return form, {
        (reply.headers.get("Location"), reply.cookies.get("sessionid")) for reply in replies
    }


@pytest.mark.parametrize("installation", ["site", "school"])
def test_requests_at_once_act_once_and_all_succeed(installation, request):
    site = request.getfixturevalue(installation)
    site.serve()
    first = until(lambda: re.search(r"/accounts/first/\S+", site.log))[0]
    with httpx.Client(base_url=site.url, timeout=60, trust_env=False) as browser:
        form, led_to = at_once(browser, first, {"email": "ann@example.org", "password": PASSWORD})
        assert led_to == {("/", browser.cookies["sessionid"])}
        # This one comes with the cookies of the new sign-in.
        assert browser.post(first, data=form).headers["Location"] == "/"
        _, led_to = at_once(browser, ADD, {"course": 1, "title": "Twice"})
        assert led_to == {("/admin/courses/lesson/3/change/", None)}
        assert browser.get("/admin/courses/lesson/4/change/").is_redirect
