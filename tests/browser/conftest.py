import re

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.shared_site import ann, bob, shared_site  # noqa: F401
from tests.harness.services import program, until
from tests.helpers import needs
from tests.steps import PASSWORD

expect.set_options(timeout=30_000)


@pytest.fixture(scope="package")
def browser():
    """Playwright runs an event loop, which Django's ORM refuses, so it ends with this package."""
    chromium = needs(lambda: program("chromium"))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        yield browser
        browser.close()


@pytest.fixture
def page(browser):
    """Fails the test on any script error, and on anything that the page's policy blocks."""
    context, faults = browser.new_context(timezone_id="Pacific/Kiritimati"), []
    page = context.new_page()
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", lambda m: "Content Security Policy" in m.text and faults.append(m.text))
    yield page
    context.close()
    assert faults == []


@pytest.fixture
def owner(site, page):
    """The page of someone who has started the site and followed its first link."""
    site.serve()
    page.goto(until(lambda: re.search(r"http\S+/first/\S+", site.log))[0])
    page.get_by_label("Email").fill("Owner@Example.org")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Create the account").click()
    expect(page.get_by_role("heading", name="Today")).to_be_visible()
    return page
