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
