import shutil
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import serious_findings
from tests.harness.site import SMALL_COURSE, Site

PROMPT = """
:::write choice
Which would you pick?
:::
::::reveal
:::bars Errors
- Mean: 4
- Median: 2
:::
::::
"""


@pytest.fixture
def site(tmp_path):
    root = shutil.copytree(SMALL_COURSE, tmp_path / "course")
    lesson = root / "01-centring/lesson.md"
    lesson.write_text(lesson.read_text() + PROMPT)
    with closing(Site(tmp_path / "home", FIVEFOLD_COURSE=str(root))) as site:
        yield site


def test_a_marker_sees_the_lessons_answer_as_students_do(owner, site):
    page, student = owner, site.user("ada@example.org")
    lesson = student.get("lessons/").json()["results"][0]["id"]
    student.post(f"lessons/{lesson}/prompts/choice/", json={"answer": "The median."})
    page.goto(f"{site.url}/admin/courses/cohort/1/answers/")
    asked = page.frame_locator(".asked iframe")
    expect(asked.get_by_text("Which would you pick?")).to_be_visible()
    asked.get_by_text("own answer").click()
    expect(asked.locator(".chart svg").last).to_be_visible()
    assert asked.locator(".chart svg").last.bounding_box()["height"] < 20
    assert serious_findings(page) == []
    page.get_by_label("Score out of 100").fill("80")
    page.get_by_role("button", name="Save the marks").click()
    expect(page.get_by_text("Marks saved: 1")).to_be_visible()


COLLEAGUE_MARKS = """
from django.utils import timezone
from courses.models import Cohort
from fivefold.accounts.actions import add_user
from fivefold.gradebook import actions, work
cohort = Cohort.objects.get(pk=1)
answer = work.written_answers(cohort).get(user__email="bo@example.org")
by = add_user("colleague@example.org", instructor=True)
actions.mark(cohort, answer, 0.9, "By a colleague.", by, timezone.now(), replaces=None)
"""


def test_typed_marks_are_kept_and_ask_once_the_answer_or_its_mark_changes(owner, site):
    page, url = owner, f"{site.url}/admin/courses/cohort/1/answers/"
    ada, bo = site.user("ada@example.org"), site.user("bo@example.org")
    prompt = f"lessons/{ada.get('lessons/').json()['results'][0]['id']}/prompts/choice/"
    for student, answer in ((ada, "The median."), (bo, "The mean.")):
        student.post(prompt, json={"answer": answer})
    adas, bos = (page.locator(".box", has_text=text) for text in ("The median", "The mean"))
    save = page.get_by_role("button", name="Save the marks")
    page.goto(url)
    for box in (adas, bos):
        box.get_by_label("Score").fill("40")
        box.get_by_label("Comment").fill("Say why.")
        expect(box).to_contain_text("Your changes are kept")
    page.reload()
    for box in (adas, bos):
        expect(box.get_by_label("Score")).to_have_value("40")
        expect(box.get_by_label("Comment")).to_have_value("Say why.")

    ada.post(prompt, json={"answer": "The median, since it ignores outliers."}).raise_for_status()
    site.python(COLLEAGUE_MARKS)
    save.click()
    expect(adas).to_contain_text("The student revised this")
    expect(bos).to_contain_text("Someone else gave this 90%")
    for box in (adas, bos):
        expect(box).to_contain_text("Your changes are kept")

    page.goto(f"{url}?marked=1")
    expect(bos).to_contain_text("Which version do you want?")
    expect(bos.get_by_label("Score")).to_have_value("90")
    save.click()
    expect(bos.locator(".draft-question")).to_be_focused()
    assert serious_findings(page) == []
    bos.get_by_role("button", name="Keep this one").click()
    save.click()
    expect(page.get_by_text("No mark was new or changed.")).to_be_visible()
    expect(bos.get_by_label("Comment")).to_have_value("By a colleague.")

    page.goto(url)
    expect(adas).to_contain_text("Read the answer again.")
    expect(adas.get_by_label("Score")).to_have_value("")
    adas.get_by_role("button", name="Use the other").click()
    save.click()
    expect(page.get_by_text("Marks saved: 1")).to_be_visible()
    drafts = page.request.get(f"{site.url}/api/v1/drafts/?prefix=admin:mark:").json()
    assert [draft["text"] for draft in drafts] == [None, None]
