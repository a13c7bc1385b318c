"""Numeric cards, a student's own cards, reports, practice and the export."""

import csv
import json

import pytest
from django.utils import timezone

from courses.models import CardVersion, Lesson
from reviews import actions
from reviews.models import CardReport, ReviewLog
from tests.reviews.helpers import NUMERIC, answer, day, due_ids, give, place, republish
from tests.steps import get, post


@pytest.fixture
def numeric(card):
    republish(card, NUMERIC)
    return card


def type_in(client, card, typed, **more):
    return post(client, f"reviews/{card.pk}/answer/", {"typed": typed, **more})


def test_a_numeric_cards_answer_is_never_sent_early(student, numeric):
    routes = [f"/api/v1/reviews/{name}/" for name in ("due", "practice", "cards", "anki")]
    for route in [*routes, "/reviews/cards/"]:
        text = student.get(route).text
        assert "What is" in text
        assert "0.14" not in text
        assert "Divide 1" not in text
    reply = type_in(student, numeric, "0.14").json()
    assert "2/7" in reply["front"]
    assert "0.28" not in json.dumps(reply)
    assert "Divide 2" not in json.dumps(reply)


@pytest.mark.parametrize(
    ("typed", "right"),
    [("0.14", True), ("0,14", True), ("1/7", True), ("14%", True), (".15", False)],
)
def test_the_server_marks_a_typed_number(student, numeric, typed, right):
    marked = type_in(student, numeric, typed, recalled=not right).json()["marked"]
    assert (marked["right"], marked["answer"]) == (right, "0.14")
    assert place(student, numeric) == ((1, 4) if right else (0, 2))


@pytest.mark.parametrize("typed", ["", "nan", "1,411", "1/0", "9" * 500])
def test_an_unreadable_entry_moves_nothing(student, numeric, typed):
    reply = type_in(student, numeric, typed, recalled=True)
    assert (reply.status_code, list(reply.json())) == (400, ["detail"])
    [shown] = get(student, "reviews/due/")["results"]
    assert (shown["rung"], shown["variant"]) == (0, 0)


def test_each_showing_has_other_numbers_and_a_retry_is_marked_alike(student, numeric):
    assert [type_in(student, numeric, "0").json()["variant"] for _ in range(4)] == [1, 2, 0, 1]
    first, retry = (type_in(student, numeric, "0.29", variant=1).json() for _ in range(2))
    assert first == retry
    assert first["marked"]["right"]


def test_a_number_is_marked_against_the_version_that_was_shown(student, numeric):
    shown = numeric.published_id
    republish(numeric, NUMERIC | {"variants": NUMERIC["variants"][::-1]})
    foreign = CardVersion.objects.exclude(card=numeric).first().pk
    for version in (foreign, 10**30):
        assert type_in(student, numeric, "0.14", version=version).status_code == 400
    assert type_in(student, numeric, "0.14", version=shown, variant=0).json()["marked"]["right"]


def test_an_own_card_is_written_reviewed_reworded_and_deleted(student, clock):
    sides = {"front": "<script>x</script> $x^2$", "back": "`code`"}
    made, retried = (post(student, "reviews/cards/", sides).json() for _ in range(2))
    assert made == retried
    assert "<script" not in made["front"]
    assert "<math" in made["front"]
    clock.move_to(day(1))
    post(student, f"reviews/{made['id']}/answer/", {"recalled": True})
    student.post(f"/reviews/cards/{made['id']}/", {"front": "Reworded", "back": "Yes"})
    [listed] = get(student, "reviews/cards/?own=true")["results"]
    assert (listed["rung"], listed["front"].strip()) == (1, "<p>Reworded</p>")
    assert student.delete(f"/api/v1/reviews/cards/{made['id']}/").status_code == 204
    assert get(student, "reviews/cards/")["count"] == 0
    assert not CardVersion.objects.filter(card=made["id"]).exists()
    assert ReviewLog.objects.count() == 2


@pytest.mark.parametrize("front", ["", "  ", "x" * 4001, "a\0b"])
def test_an_own_card_needs_usable_text(student, front):
    sides = {"front": front, "back": "Kept"}
    assert post(student, "reviews/cards/", sides).status_code == 400
    assert "Kept" in student.post("/reviews/cards/new/", sides).text
    assert get(student, "reviews/cards/")["count"] == 0


def test_another_students_cards_answer_404(student, outsider, card):
    own = actions.add_own_card(student.user.pk, "Private", "Yes", timezone.now()).card
    body = {"recalled": True, "suspended": True, "text": "x"}
    for pk in (card.pk, own.pk):
        for verb in ("answer", "undo", "suspension", "report"):
            assert post(outsider, f"reviews/{pk}/{verb}/", body).status_code == 404
        for tail in ("", "delete/", "suspension/"):
            assert outsider.post(f"/reviews/cards/{pk}/{tail}").status_code == 404
    for client, pk in ((outsider, own.pk), (student, card.pk)):
        for method in (client.get, client.put, client.delete):
            assert method(f"/api/v1/reviews/cards/{pk}/").status_code == 404
    assert get(student, f"reviews/cards/{own.pk}/") == {"front": "Private", "back": "Yes"}
    assert get(outsider, "reviews/cards/")["count"] == 0
    assert "Private" not in outsider.get("/api/v1/reviews/anki/").text


def test_a_report_pins_what_was_shown_and_a_second_adds_to_it(student, numeric):
    for text in ("Wrong sign.", "Wrong sign.", "And a typo."):
        reply = post(student, f"reviews/{numeric.pk}/report/", {"text": text, "variant": 2})
        assert reply.status_code == 204
    report = CardReport.objects.get()
    assert (report.version, report.variant) == (numeric.published, 2)
    assert report.text == "Wrong sign.\n\nAnd a typo."
    assert due_ids(student) == [numeric.pk]


def test_practice_draws_from_the_chosen_topics(student, lesson):
    first, suspended = give(student, lesson, 2)
    [second] = give(student, Lesson.objects.exclude(pk=lesson.pk).first())
    own = actions.add_own_card(student.user.pk, "Mine", "Yes", timezone.now()).card
    post(student, f"reviews/{suspended.pk}/suspension/", {"suspended": True})

    def drawn(query):
        return {row["id"] for row in get(student, f"reviews/practice/?{query}")["results"]}

    assert drawn(f"lesson={lesson.pk}") == {first.pk}
    assert drawn(f"lesson={second.lesson_id}&own=true") == {second.pk, own.pk}
    assert drawn("") == {first.pk, second.pk, own.pk}
    assert student.get("/api/v1/reviews/practice/?lesson=x").status_code == 400


def test_a_second_export_has_the_same_guids(student, lesson, card):
    def export():
        reply = student.get("/api/v1/reviews/anki/", headers={"Accept": "text/plain"})
        lines = reply.text.splitlines(keepends=True)
        assert {"#separator:Tab\n", "#html:true\n", "#guid column:1\n"} < set(lines[:6])
        return {guid: rest for guid, *rest in csv.reader(lines[6:], delimiter="\t")}

    [guid] = export()
    answer(student, card)
    republish(card, {"front": 'Is "$a<b$"\ttrue?', "back": "$$\nx^2\n$$\n\nIt costs $5 or $10."})
    give(student, lesson)
    notes = export()
    assert len(notes) == 2
    assert notes[guid] == [
        '<p>Is "\\(a&lt;b\\)"\ttrue?</p>',
        "\\[x^2\\]<p>It costs $5 or $10.</p>",
        "fivefold::centring",
    ]
