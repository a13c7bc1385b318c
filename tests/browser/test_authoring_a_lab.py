from playwright.sync_api import expect

from tests.browser.helpers import serious_findings

WRONG_REFERENCE = "def rescale(x):\n    return (x - x.min()) / (x.max() - x.min()) * 2"
RIGHT = "def rescale(x):\n    return (x - x.min()) / (x.max() - x.min())"


def test_a_lab_is_written_published_passed_fixed_and_regraded(owner, site):
    page = owner
    page.get_by_role("link", name="Admin").click()
    page.get_by_role("link", name="Write a lesson").click()
    page.get_by_label("Title").fill("Scaling")
    page.get_by_role("button", name="Create the lesson").click()
    page.locator("#id_body-editor").fill("## Idea (5 min)\n\nA **range** is {{ 1 / 0 }}.")
    preview = page.frame_locator("[title='Preview of the body']")
    expect(preview.locator("strong")).to_have_text("range")
    page.get_by_role("button", name="Save and publish").click()
    page.get_by_role("link", name="Lesson, line 3").click()
    expect(page.locator("#id_body-editor")).to_be_focused()
    page.keyboard.insert_text("A range is {{ 10 - 2 }}.")
    expect(page.locator("#id_body")).to_have_value("## Idea (5 min)\n\nA range is {{ 10 - 2 }}.")
    page.get_by_role("button", name="Save and check").click()
    expect(preview.get_by_text("A range is 8.")).to_be_visible()

    page.get_by_role("link", name="Add a lab").click()
    page.get_by_label("Title").fill("Rescale")
    page.get_by_role("button", name="Create the lab").click()
    page.locator("#id_reference-editor").fill(WRONG_REFERENCE)
    page.locator("#id_solutions-0-code-editor").fill(WRONG_REFERENCE)
    page.locator("#id_solutions-0-DELETE").press("Space")
    expect(page.get_by_text("This item will be deleted.").filter(visible=True)).to_be_visible()
    page.locator("#id_solutions-0-DELETE").press("Space")
    page.get_by_role("button", name="Try a solution").click()
    page.get_by_role("button", name="Wrong: divided-by-largest").click()
    page.get_by_role("button", name="Grade it").click()
    told = page.frame_locator("[title='What a student would see']")
    expect(told.get_by_text("divide by the range")).to_be_visible()
    assert [rule for rule, _ in serious_findings(page)] == []
    page.get_by_role("link", name="Back to the lab").click()
    editing = page.url
    page.get_by_role("button", name="Save and publish").click()
    expect(page.get_by_text("Published, version 1")).to_be_visible()

    page.goto(f"{site.url}/labs/rescale/")
    for code, verdict in ((RIGHT, "failed"), (WRONG_REFERENCE, "passed")):
        page.get_by_label("Your code").fill(code)
        page.get_by_role("button", name="Submit").click()
        expect(page.locator(f"#feedback [data-verdict={verdict}]")).to_be_visible()

    page.goto(editing)
    page.locator("#id_reference-editor").fill(RIGHT)
    page.locator("#id_solutions-0-code-editor").fill(RIGHT)
    page.get_by_role("button", name="Save and publish").click()
    page.get_by_role("button", name="Preview a regrade").click()
    expect(page.get_by_text("2 of 2 scores would change")).to_be_visible()
    page.get_by_role("button", name="Apply the regrade").click()
    expect(page.get_by_text("2 of 2 scores changed")).to_be_visible()
