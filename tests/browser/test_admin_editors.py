from playwright.sync_api import expect

from tests.browser.helpers import serious_findings
from tests.browser.shared_site import ANN, sign_in_elsewhere

LESSON, LAB = "/admin/courses/lesson/2/change/", "/admin/courses/lab/1/change/"
COURSE = "/admin/courses/course/1/change/"
KEPT, QUESTION = "Your changes are kept", "Which version do you want?"


def write(page, name, text):
    page.locator(f"#id_{name}-editor").fill(text)


def shows(page, name, text):
    """In the editor, and in the field behind it, which is what is sent."""
    expect(page.locator(f"#id_{name} + .editor .ace_text-layer")).to_have_text(text)
    expect(page.locator(f"#id_{name}")).to_have_value(text)


def save(page):
    with page.expect_navigation():
        page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("Saved in the draft.")).to_be_visible()


def test_back_and_save_stores_what_the_editor_shows(ann, bob, shared_site):
    ann.goto(shared_site.url + LESSON)
    write(ann, "body", "By Ann.")
    save(ann)
    bob.goto(shared_site.url + LESSON)
    write(bob, "body", "By Ann. And Bob.")
    save(bob)
    ann.go_back()
    shows(ann, "body", "By Ann. And Bob.")
    save(ann)
    shows(ann, "body", "By Ann. And Bob.")

    ann.goto(shared_site.url + LAB)
    write(ann, "hints", "FIRST")
    save(ann)
    write(ann, "hints", "FIRST SECOND")
    ann.get_by_role("button", name="Try a solution").click()
    ann.wait_for_url("**/try/")
    ann.go_back()
    ann.go_back()
    shows(ann, "hints", "FIRST SECOND")
    save(ann)
    shows(ann, "hints", "FIRST SECOND")


def test_unsaved_text_is_kept_and_asks_once_a_colleague_has_saved(ann, bob, shared_site):
    ann.goto(shared_site.url + LESSON)
    sign_in_elsewhere(ann, shared_site, ANN)
    write(ann, "body", "Unsaved.")
    expect(ann.get_by_text(KEPT)).to_be_visible()
    ann.evaluate("localStorage.clear()")  # As on another device.
    ann.reload()
    shows(ann, "body", "Unsaved.")
    expect(
        ann.frame_locator("[title='Preview of the body']").get_by_text("Unsaved.")
    ).to_be_visible()
    bob.goto(shared_site.url + LESSON)
    write(bob, "body", "Saved by Bob.")
    save(bob)
    ann.reload()
    shows(ann, "body", "Saved by Bob.")
    ann.get_by_text("The other version").click()
    assert serious_findings(ann) == []
    ann.get_by_role("button", name="Use the other").click()
    save(ann)
    shows(ann, "body", "Unsaved.")
    expect(ann.locator(".draft-question")).to_have_count(0)


def test_a_refused_save_is_offered_beside_the_colleagues_text(ann, bob, shared_site):
    for page, text in ((ann, "Second."), (bob, "First.")):
        page.goto(shared_site.url + LESSON)
        write(page, "body", text)
    save(bob)
    ann.get_by_role("button", name="Save", exact=True).click()
    expect(ann.get_by_text("saved this while you were editing")).to_be_visible()
    expect(ann.get_by_text(KEPT)).to_be_visible()
    ann.evaluate("localStorage.clear()")  # As on another device.
    ann.goto(shared_site.url + LESSON)
    expect(ann.get_by_text(QUESTION)).to_be_visible()
    shows(ann, "body", "First.")
    ann.get_by_role("button", name="Use the other").click()
    shows(ann, "body", "Second.")
    ann.once("dialog", lambda dialog: dialog.accept())
    ann.get_by_role("button", name="Discard the changes").click()
    shows(ann, "body", "First.")
    save(ann)


def test_saving_again_after_a_collision_replaces_the_colleagues_text(ann, bob, shared_site):
    for page, text in ((ann, "Ann insists."), (bob, "Bob was first.")):
        page.goto(shared_site.url + LESSON)
        write(page, "body", text)
    save(bob)
    ann.get_by_role("button", name="Save", exact=True).click()
    expect(ann.get_by_text("saved this while you were editing")).to_be_visible()
    expect(ann.get_by_text(KEPT)).to_be_visible()
    save(ann)
    shows(ann, "body", "Ann insists.")
    expect(ann.get_by_text(QUESTION)).to_have_count(0)


def test_the_course_editor_keeps_its_text_and_a_colleagues(ann, bob, shared_site):
    def save_course(page):
        with page.expect_navigation():
            page.get_by_role("button", name="Save and continue editing").click()

    ann.goto(shared_site.url + COURSE)
    ann.get_by_label("Title").fill("By Ann")
    expect(ann.get_by_text(KEPT)).to_be_visible()
    ann.reload()
    expect(ann.get_by_label("Title")).to_have_value("By Ann")
    bob.goto(shared_site.url + COURSE)
    bob.get_by_label("Title").fill("By Bob")
    save_course(bob)
    save_course(ann)
    expect(ann.get_by_text("Someone set this to “By Bob”")).to_be_visible()
    expect(ann.get_by_text(KEPT)).to_be_visible()
    ann.goto(shared_site.url + COURSE)
    expect(ann.get_by_text(QUESTION)).to_be_visible()
    expect(ann.get_by_label("Title")).to_have_value("By Bob")
    ann.get_by_role("button", name="Use the other").click()
    save_course(ann)
    expect(ann.get_by_text("was changed successfully")).to_be_visible()
    expect(ann.get_by_label("Title")).to_have_value("By Ann")
    assert (
        ann.request.get(f"{shared_site.url}/api/v1/drafts/admin:course:1/").json()["text"] is None
    )


def test_added_rows_keep_their_text_through_a_removal_and_a_reload(ann, shared_site):
    ann.goto(shared_site.url + LAB)
    for number, key in enumerate(("dropped", "kept"), start=1):
        ann.locator("#solutions-group .add-row").click()
        ann.locator(f"#id_solutions-{number}-key").fill(key)
        write(ann, f"solutions-{number}-code", f"{key} = 1")
    ann.locator("#solutions-group .delete-template").first.click()
    shows(ann, "solutions-1-code", "kept = 1")
    ann.reload()
    shows(ann, "solutions-1-code", "kept = 1")
    save(ann)
    keys = ann.locator("#solutions-group [name$=-key]:not([name*=prefix])")
    assert sorted(key.input_value() for key in keys.all()) == ["kept", "median"]


def test_two_tabs_of_one_author_do_not_collide(ann, shared_site):
    other = ann.context.new_page()
    for page in (ann, other):
        page.goto(shared_site.url + LAB, wait_until="networkidle")
    write(other, "hints", "From tab 2.")
    save(other)
    ann.evaluate("dispatchEvent(new Event('focus'))")
    shows(ann, "hints", "From tab 2.")
    write(ann, "hints", "From tab 1.")
    save(ann)

    other.reload()
    ann.wait_for_load_state("networkidle")
    row = f"solutions-{other.locator('#id_solutions-TOTAL_FORMS').input_value()}"
    other.locator("#solutions-group .add-row").click()
    other.locator(f"#id_{row}-key").fill("once")
    write(other, f"{row}-code", "once = 1")
    save(other)
    with ann.expect_navigation():
        ann.evaluate("dispatchEvent(new Event('focus'))")
    shows(ann, "hints", "From tab 1.")
    save(ann)
    expect(ann.locator("#solutions-group [name$=-key][value=once]")).to_have_count(1)


def test_a_list_left_open_keeps_a_colleagues_days(ann, bob, shared_site):
    for page, number, day in ((ann, 0, "5"), (bob, 1, "20")):
        page.goto(f"{shared_site.url}/admin/courses/lesson/")
        page.locator(f"[name=form-{number}-day]").fill(day)
    for page in (bob, ann):
        page.get_by_role("button", name="Save").click()
        expect(page.get_by_text("1 lesson was changed")).to_be_visible()
    assert [day.input_value() for day in ann.get_by_role("spinbutton").all()] == ["5", "20"]
