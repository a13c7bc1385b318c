from playwright.sync_api import expect

from tests.browser.helpers import serious_findings
from tests.steps import RIGHT

ADD_TYPED = "from tests.samples.lab_kinds import TYPED, publish_labs; publish_labs(TYPED)"

# Playwright's routing lets through the save that a page sends as it closes.
DROP_SAVES = """
const realFetch = fetch;
window.fetch = (url, options) =>
  options?.method === "PUT" && !window.isBack ? Promise.reject() : realFetch(url, options);
"""


def press(page, name):
    page.get_by_role("button", name=name).click()


def test_labs_are_worked_by_keyboard_and_no_draft_is_lost(owner, site):
    page, address = owner, f"{site.url}/labs/centre/"
    code, feedback, saved = (page.locator(f"#{name}") for name in ("code", "feedback", "saved"))
    page.goto(address)

    # From wrong to right, in the editor.
    expect(page.locator(".ace_keyword").first).to_have_text("def")
    page.locator(".editor").click()
    page.keyboard.press("Control+a")
    page.keyboard.type("def centre(x):\nreturn x - sorted(x)[len(x) // 2]")
    expect(code).to_have_value("def centre(x):\n    return x - sorted(x)[len(x) // 2]")
    page.keyboard.press("Control+Enter")
    expect(feedback).to_contain_text("Right on the example")
    page.keyboard.press("Control+Shift+Enter")
    expect(feedback).to_contain_text("That subtracts the median.")
    expect(feedback.get_by_role("heading")).to_be_in_viewport()
    for key in ("Escape", "Tab", "Tab"):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="Run the example")).to_be_focused()
    press(page, "Show hint 1 of 2")
    expect(page.get_by_text("Find the mean first.")).to_be_visible()
    file = {"name": "mine.py", "mimeType": "text/plain", "buffer": RIGHT.encode()}
    page.locator("#file").set_input_files(file)
    expect(code).to_have_value(RIGHT)
    page.get_by_role("button", name="Submit").dblclick()
    expect(page.get_by_text("Compare with the reference solution")).to_be_visible()
    expect(page.locator("[data-attempt]")).to_have_count(2)
    assert serious_findings(page) == []

    # A draft outlives a reload while its saves fail, and meets newer work from another device.
    expect(saved).to_have_text("Draft saved")
    page.add_init_script(DROP_SAVES)
    page.reload()
    expect(page.locator(".editor")).to_be_visible()
    page.get_by_label("Your code").fill("# offline")
    expect(saved).to_contain_text("Offline")
    page.reload()
    expect(code).to_have_value("# offline")
    cookies = {"cookies": page.context.cookies()}
    with page.context.browser.new_context(storage_state=cookies) as device:
        phone = device.new_page()
        phone.goto(address)
        expect(phone.locator(".editor")).to_contain_text("x.mean()")
        phone.get_by_label("Your code").fill("# newer")
        expect(phone.locator("#saved")).to_have_text("Draft saved")
    page.evaluate("window.isBack = true")
    press(page, "Use the other")
    expect(code).to_have_value("# newer")
    press(page, "Undo")
    expect(saved).to_have_text("Draft saved")
    assert page.request.get(f"{site.url}/api/v1/labs/centre/draft/").json()["text"] == "# offline"

    # A typed lab is built while its page is open.
    site.python(ADD_TYPED)
    page.goto(f"{site.url}/labs/by-hand/")
    page.get_by_label("The mean").fill("1,411")
    page.get_by_label("The range").fill("5/2")
    press(page, "Submit")
    expect(page.locator("#read-mean")).to_contain_text("1.411 or 1411")
    expect(page.locator("#read-extent")).to_have_text("Read as 2.5")
    page.get_by_label("The mean").fill("1,4")
    page.keyboard.press("Enter")
    expect(page.get_by_text("1 attempt left")).to_be_visible()
    page.reload()
    expect(page.get_by_label("The mean")).to_have_value("1,4")
    # Another device's numbers are offered by their titles.
    token = page.locator("meta[name=csrf-token]").get_attribute("content")
    other = {"text": '{"mean": "7"}', "revision": 0}
    draft = f"{site.url}/api/v1/labs/by-hand/draft/"
    assert page.request.put(draft, data=other, headers={"X-CSRFToken": token}).ok
    page.reload()
    expect(page.locator("#conflict pre")).to_contain_text("The mean: 7")
    assert serious_findings(page) == []
