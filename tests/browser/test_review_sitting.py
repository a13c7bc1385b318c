"""A sitting as a student has it: keys, taps, a dropped connection and a closed tab."""

from playwright.sync_api import expect

from tests.browser.helpers import serious_findings
from tests.harness.services import until

THREE_DUE = """
from datetime import timedelta
from django.contrib.auth import get_user_model
from django.utils import timezone
from courses.models import Card, Lesson
from reviews import actions
card = Card.objects.create(lesson=Lesson.objects.get(key="centring"), key="halve")
variants = [{"front": f"Halve {n}.", "back": "Divide.", "answer": n / 2} for n in (3, 5, 7)]
card.published = card.versions.create(source=dict(kind="numeric", decimals=1, variants=variants))
card.save()
ids = [Card.objects.get(key=key, origin="lesson").pk for key in ("halve", "what", "spread")]
actions.introduce(get_user_model().objects.get().pk, ids, timezone.now() - timedelta(days=3))
from reviews.models import CardState, Learner
Learner.objects.update(time_zone="UTC", zone_is_known=False)
"""


def test_a_sitting_loses_nothing_and_counts_nothing_twice(owner, site):
    page, keys = owner, owner.keyboard

    def api(path):
        return page.request.get(f"{site.url}/api/v1/reviews/{path}/").json()

    def rungs():
        return [card["rung"] for card in reversed(api("cards")["results"])]

    def sees(text):
        expect(page.get_by_text(text)).to_be_visible()

    site.python(THREE_DUE)
    page.evaluate("sessionStorage.clear()")
    page.goto(f"{site.url}/reviews/")
    until(lambda: api("settings")["time_zone"] == "Pacific/Kiritimati")

    sees("Halve 3.")
    keys.type("one\n")
    sees("is not a number")
    page.get_by_label("To 1 decimal place").fill("2")
    keys.press("Enter")
    sees("Not 2. The answer is 1.5.")
    keys.press("Space")

    sees("subtract?")
    for _ in range(5):  # All but the first are the repeats of a held key.
        keys.down("Space")
    keys.up("Space")
    sees("The mean.")
    expect(page.get_by_role("button", name="I missed it")).to_contain_text("Next in 1 day")
    expect(page.get_by_role("button", name="I recalled it")).to_contain_text("Next in 3 days")
    assert serious_findings(page) == []
    keys.press("r")
    page.get_by_label("What is wrong with it?").fill("Too easy, 1 or 2 seconds.")
    page.get_by_role("button", name="Send the report").click()
    sees("Your instructors have the report.")
    keys.press("2")

    sees("the spread?")
    keys.press("s")
    sees("Halve 5.")
    page.get_by_role("button", name="Undo").click()
    sees("the spread?")
    page.wait_for_timeout(350)
    page.get_by_role("button", name="Show the answer").dblclick(position={"x": 20, "y": 20})
    sees("It does not.")
    keys.press("1")

    sees("Halve 5.")
    keys.type("2,5\n")
    sees("Right: 2.5.")
    keys.press("Enter")
    keys.press("Space")
    keys.press("2")
    sees("You recalled 1 of 3 cards")
    assert rungs() == [0, 1, 0]

    for undo in ("u", "u", "Control+z"):  # From the end of the sitting, back to the miss.
        keys.press(undo)
    sees("the spread?")
    until(lambda: api("due")["count"] == 1)

    page.context.set_offline(True)
    keys.press("Space")
    keys.press("2")
    sees("Halve 7.")
    sees("kept on this device")
    context = page.context
    page.close()
    context.set_offline(False)
    page = context.new_page()
    assert rungs() == [0, 1, 0]
    page.goto(site.url)
    sees("Nothing is due")
    assert rungs() == [0, 1, 1]
