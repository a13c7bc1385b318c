from playwright.sync_api import expect

from tests.browser.helpers import serious_findings
from tests.steps import PASSWORD


def test_a_student_is_invited_and_looks_after_their_account(site, owner):
    page = owner
    page.goto(f"{site.url}/admin/courses/enrolment/roster/")
    page.get_by_label("Or paste a list").fill("Ada Lovelace, ada@example.org")
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("button", name="Import and list the links").click()
    link = page.locator(".whole-link").inner_text()
    page.context.clear_cookies()

    page.goto(link)
    assert serious_findings(page) == []
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Save and sign in").click()
    page.wait_for_url(f"{site.url}/")

    page.goto(f"{site.url}/account/")
    expect(page.get_by_label("Time zone")).to_have_value("Pacific/Kiritimati")
    page.get_by_label("Time zone").select_option("Europe/Paris")
    page.get_by_role("button", name="Save", exact=True).click()
    page.get_by_role("button", name="Use that").click()
    expect(page.get_by_role("button", name="Use that")).to_be_hidden()
    expect(page.get_by_label("Time zone")).to_have_value("Pacific/Kiritimati")

    page.get_by_label("What is the new token for?").fill("Notebook")
    page.get_by_role("button", name="Create a token").click()
    api = site.client(page.locator("#new-token").inner_text())
    assert api.get("account/").json()["name"] == "Ada Lovelace"
    assert serious_findings(page) == []
    page.reload()
    expect(page.get_by_role("button", name="Revoke Notebook")).to_have_count(1)

    page.get_by_role("link", name="Delete your account").click()
    page.get_by_label("Your password").fill(PASSWORD)
    page.get_by_role("button", name="Delete my account").click()
    expect(page.get_by_role("heading", name="Your account is deleted")).to_be_visible()
    assert api.get("account/").status_code == 401
