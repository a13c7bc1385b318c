from playwright.sync_api import expect

from tests.browser.helpers import serious_findings
from tests.browser.shared_site import ANN, BOB, sign_in, sign_in_elsewhere
from tests.steps import RIGHT

BODY = '## Idea (5 min)\n\n  Kept <b>"whole"</b>, é.'


def test_a_double_click_creates_one_lesson(ann, shared_site):
    ann.goto(f"{shared_site.url}/admin/courses/lesson/add/")
    ann.get_by_label("Title").fill("Twice")
    sign_in_elsewhere(ann, shared_site, ANN)
    click_often = "button => [0, 5, 30, 60].map(ms => setTimeout(() => button.click(), ms))"
    ann.get_by_role("button", name="Create the lesson").evaluate(click_often)
    expect(ann.get_by_text("Saved in the draft.")).to_be_visible()
    ann.goto(f"{shared_site.url}/admin/courses/lesson/")
    expect(ann.get_by_role("link", name="Twice")).to_have_count(1)


def test_a_lesson_saved_after_the_sign_in_ended_is_stored(ann, shared_site):
    ann.goto(f"{shared_site.url}/admin/courses/lesson/2/change/")
    ann.context.clear_cookies()
    ann.locator("#id_body-editor").fill(f"{BODY}\n")
    ann.get_by_role("button", name="Save", exact=True).click()
    ann.get_by_label("Email").fill(ANN)
    ann.get_by_label("Password").fill("wrong")
    ann.get_by_role("button", name="Sign in and send").click()
    expect(ann.get_by_role("alert")).to_contain_text("not correct")
    assert serious_findings(ann) == []
    sign_in(ann, ANN, "Sign in and send")
    expect(ann.get_by_text("Saved in the draft.")).to_be_visible()
    expect(ann.locator("#id_body")).to_have_value(BODY)
    with ann.expect_navigation():  # No question about an older draft is in the way.
        ann.get_by_role("button", name="Save", exact=True).click()


def test_a_form_is_not_sent_as_someone_else_unasked(ann, shared_site):
    ann.goto(f"{shared_site.url}/account/")
    ann.get_by_label("Name").fill("Annie")
    sign_in_elsewhere(ann, shared_site, BOB)
    ann.get_by_role("button", name="Save", exact=True).click()
    expect(ann.get_by_text(f"will be sent as {BOB}")).to_be_visible()
    sign_in_elsewhere(ann, shared_site, ANN)
    ann.get_by_role("button", name="Send it again").click()
    expect(ann.get_by_text(f"will be sent as {ANN}")).to_be_visible()
    ann.get_by_role("button", name="Send it again").click()
    expect(ann.get_by_label("Name")).to_have_value("Annie")


def test_a_submission_waits_for_its_own_student(ann, shared_site):
    ann.goto(f"{shared_site.url}/labs/centre/")
    ann.get_by_label("Your code").fill(RIGHT)
    expect(ann.get_by_text("Draft saved")).to_be_visible()
    sign_in_elsewhere(ann, shared_site, BOB)
    ann.get_by_role("button", name="Submit").click()
    notice = ann.get_by_role("alert").filter(has_text="You are signed out")
    expect(notice).to_contain_text(ANN)
    sign_in_elsewhere(ann, shared_site, ANN)
    expect(ann.locator("#feedback [data-verdict=passed]")).to_be_visible()
    expect(notice).to_have_count(0)
    ann.reload()
    expect(ann.locator("#record [data-attempt]")).to_have_count(1)
