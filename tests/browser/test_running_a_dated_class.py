from playwright.sync_api import expect

from tests.browser.helpers import serious_findings


def test_an_instructor_starts_a_dated_class_and_changes_a_grade(site, owner):
    page = owner
    page.goto(f"{site.url}/admin/courses/cohort/add/")
    page.get_by_label("Title").fill("Spring term")
    page.get_by_label("Short name").fill("spring")
    page.locator("#id_course").select_option(index=1)
    page.locator("#id_starts_on").fill("2021-03-01")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_role("cell", name="Wed 3 Mar, 23:59")).to_be_visible()

    page.get_by_role("link", name="Overview").click()
    page.get_by_role("link", name="Add students").click()
    page.get_by_label("Or paste a list").fill("Ada Lovelace, ada@example.org")
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("button", name="Import and list the links").click()
    expect(page.locator(".whole-link")).to_be_visible()

    page.goto(f"{site.url}/admin/courses/cohort/")
    page.get_by_role("link", name="Spring term").click()
    expect(page.get_by_role("img", name="Students who have completed")).to_be_visible()
    page.get_by_role("link", name="Gradebook", exact=True).click()
    assert serious_findings(page) == []
    page.get_by_role("link", name="Ada Lovelace").click()
    page.get_by_role("link", name="Day 1: Centre a column").click()
    page.get_by_label("Score out of 100").fill("80")
    page.get_by_label("Reason").fill("Shown on paper")
    page.get_by_role("button", name="Change the grade").click()
    expect(page.get_by_role("cell", name="Centre a column: 0% → 80%")).to_be_visible()
    assert serious_findings(page) == []
    page.get_by_role("button", name="Make the change").click()
    page.get_by_role("link", name="Items").click()
    assert serious_findings(page) == []
    page.get_by_role("link", name="Gradebook").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Export CSV").click()
    assert "ada@example.org,Ada Lovelace,80,0,0,0,48,48" in download.value.path().read_text()
