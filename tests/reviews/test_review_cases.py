"""The ladder's rules, and the situations in which review tools go wrong."""

from datetime import date, datetime, timedelta

import pytest
from django.utils import timezone

from courses.models import Card
from reviews import actions, queries
from reviews.models import AppendOnlyError, CardState, ReviewLog
from tests.reviews.helpers import answer, choose, day, due_ids, give, place, republish
from tests.steps import complete, get, post


def master(student, card, clock):
    for number in (1, 4, 11, 25, 55):
        clock.move_to(day(number))
        answer(student, card)


def test_a_completed_day_is_reviewed_on_days_1_4_11_25_and_55(student, lesson, clock):
    complete(student, lesson)
    card, seen = Card.objects.get(key="what"), []
    for number in range(90):
        if queries.due_cards(student.user.pk, day(number).date()).filter(card=card).exists():
            clock.move_to(day(number))
            seen.append(number)
            reply = answer(student, card).json()
    assert seen == [1, 4, 11, 25, 55]
    assert (reply["rung"], reply["due_on"]) == (5, None)


def test_a_late_recall_counts_from_its_own_day_and_a_miss_starts_again(student, card, clock):
    clock.move_to(day(6))
    answer(student, card)
    assert place(student, card) == (1, 9)
    clock.move_to(day(9))
    [shown] = get(student, "reviews/due/")["results"]
    assert (shown["days_if_missed"], shown["days_if_recalled"]) == (1, 7)
    answer(student, card, recalled=False)
    assert answer(student, card).json()["moved"] is False  # Its second showing.
    assert place(student, card) == (0, 10)


def test_practice_moves_nothing(student, card, clock):
    answer(student, card, practice=True)
    assert place(student, card) == (0, 1)
    answer(student, card)
    clock.move_to(day(3))
    answer(student, card, recalled=False)
    assert place(student, card) == (1, 4)


def test_upkeep_brings_a_mastered_card_back_every_30_days(student, card, clock):
    master(student, card, clock)
    clock.move_to(day(85))
    assert due_ids(student) == []
    assert answer(student, card, recalled=False).json()["moved"] is False
    choose(student, upkeep=True)
    assert due_ids(student) == [card.pk]
    answer(student, card)
    assert place(student, card) == (5, 115)
    clock.move_to(day(115))
    answer(student, card, recalled=False)
    assert place(student, card) == (0, 116)


@pytest.mark.parametrize(
    ("zone", "instant", "studied_on"),
    [
        ("Europe/London", "2027-03-10T00:30+00:00", "2027-03-09"),
        ("Europe/London", "2027-03-28T03:59+01:00", "2027-03-27"),  # The clocks went forward.
        ("Europe/London", "2027-03-28T04:00+01:00", "2027-03-28"),
        ("America/New_York", "2027-11-07T01:30-05:00", "2027-11-06"),  # The second 01:30.
        ("America/New_York", "2027-11-07T03:59-05:00", "2027-11-06"),
        ("America/New_York", "2027-11-07T04:00-05:00", "2027-11-07"),
        ("Pacific/Kiritimati", "2027-03-09T13:59+00:00", "2027-03-09"),
        ("Pacific/Kiritimati", "2027-03-09T14:00+00:00", "2027-03-10"),
    ],
)
def test_a_review_counts_on_the_students_study_day(student, card, clock, zone, instant, studied_on):
    actions.set_time_zone(student.user.pk, zone, timezone.now())
    clock.move_to(datetime.fromisoformat(instant))
    studied_on = date.fromisoformat(studied_on)
    assert answer(student, card).json()["due_on"] == str(studied_on + timedelta(days=3))
    assert ReviewLog.objects.get(event="recalled").studied_on == studied_on


def test_a_change_of_zone_never_moves_the_day_backwards(student, card):
    now = day(1) + timedelta(hours=2)
    actions.set_time_zone(student.user.pk, "Pacific/Kiritimati", now)
    for zone in ("Pacific/Pago_Pago", "UTC"):
        actions.set_time_zone(student.user.pk, zone, now)
        assert queries.today_for(student.user.pk, now) == day(2).date()


def test_the_browsers_zone_is_taken_only_by_a_student_who_has_none(student):
    def offer(zone):
        return post(student, "reviews/browser-zone/", {"time_zone": zone})

    choose(student, upkeep=True)
    assert offer("../etc/Nowhere").status_code == 400
    assert offer("Pacific/Pago_Pago").json() == {
        "time_zone": "Pacific/Pago_Pago",
        "day_changed": True,
    }
    assert offer("Asia/Tokyo").json() == {"time_zone": "Pacific/Pago_Pago", "day_changed": False}


@pytest.mark.parametrize("keys", [("", ""), ("retried", "retried"), ("phone", "laptop")])
def test_two_answers_make_one_step(student, card, keys):
    for key in keys:
        assert answer(student, card, **({"key": key} if key else {})).status_code == 200
    assert place(student, card) == (1, 4)
    assert ReviewLog.objects.filter(event="recalled").count() == 1


def test_an_answer_that_waited_offline_counts_for_the_day_it_was_given(student, card, clock):
    clock.move_to(day(3))
    answer(student, card, age_seconds=2 * 86400)
    assert place(student, card) == (1, 4)
    clock.move_to(day(4))  # Due again, when another device's answer from day 1 arrives.
    answer(student, card, age_seconds=3 * 86400)
    assert place(student, card) == (1, 4)
    assert queries.cleared_days([student.user.pk]) == {student.user.pk: []}


def test_undo_works_on_the_last_card_and_is_safe_to_repeat(student, card):
    answer(student, card, key="a")
    assert due_ids(student) == []
    post(student, f"reviews/{card.pk}/undo/", {"key": "a"})
    assert due_ids(student) == [card.pk]
    answer(student, card, key="a")  # A late copy of the answer that was undone.
    assert place(student, card) == (0, 1)
    answer(student, card, recalled=False, key="b")
    post(student, f"reviews/{card.pk}/undo/", {"key": "a"})
    assert place(student, card) == (0, 2)


def test_undo_does_not_reach_behind_a_reset_or_into_the_past(student, card, clock):
    answer(student, card, key="a")
    actions.reset_card(card.pk, timezone.now())
    assert post(student, f"reviews/{card.pk}/undo/", {"key": "a"}).status_code == 400
    clock.move_to(day(2))
    answer(student, card, key="b")
    clock.move_to(day(4))
    assert post(student, f"reviews/{card.pk}/undo/", {"key": "b"}).status_code == 400
    assert post(student, f"reviews/{card.pk}/undo/", {}).json()["moved"] is False
    assert place(student, card) == (1, 5)


def test_after_three_weeks_the_first_sitting_is_bounded_and_nothing_is_dropped(
    student, lesson, clock
):
    higher = give(student, lesson, 10)
    clock.move_to(day(1))
    for card in higher:
        answer(student, card)
    clock.move_to(day(5))
    lower = give(student, lesson, queries.SITTING_CARDS - 3)
    clock.move_to(day(26))
    first = get(student, "reviews/due/")
    assert first["count"] == len(higher + lower)
    assert [row["id"] for row in first["results"]] == [card.pk for card in lower + higher[:3]]
    assert "The rest will wait" in student.get("/").text
    for card in lower + higher[:3]:
        answer(student, card)
    assert due_ids(student) == [card.pk for card in higher[3:]]


def test_a_reworded_card_keeps_its_progress_until_it_is_reset(student, outsider, card, clock):
    actions.introduce(outsider.user.pk, [card.pk], timezone.now())
    actions.set_time_zone(outsider.user.pk, "Pacific/Pago_Pago", timezone.now())
    answer(student, card)
    republish(card, {"front": "Reworded", "back": "Same"})
    clock.move_to(day(4))
    [shown] = get(student, "reviews/due/")["results"]
    assert (shown["rung"], shown["front"].strip()) == (1, "<p>Reworded</p>")
    assert actions.reset_card(card.pk, timezone.now()) == 2
    assert (place(student, card), place(outsider, card)) == ((0, 5), (0, 4))


def test_a_removed_card_leaves_the_queue_and_keeps_its_history(student, card, clock):
    answer(student, card)
    republish(card, None)
    clock.move_to(day(4))
    assert due_ids(student) == []
    assert answer(student, card).status_code == 404
    assert [entry.event for entry in ReviewLog.objects.order_by("id")] == ["introduced", "recalled"]
    republish(card, {"front": "Back again", "back": "Yes"})
    assert (due_ids(student), place(student, card)) == ([card.pk], (1, 4))


def test_a_suspended_card_keeps_its_place(student, card):
    post(student, f"reviews/{card.pk}/suspension/", {"suspended": True})
    assert due_ids(student) == []
    assert answer(student, card).json()["moved"] is False
    student.post(f"/reviews/cards/{card.pk}/suspension/", {"restore": ""})
    assert (due_ids(student), place(student, card)) == ([card.pk], (0, 1))


def test_a_holiday_postpones_every_card_and_an_early_return_gives_days_back(
    student, lesson, card, clock
):
    for _ in range(2):
        choose(student, resumes_on=str(day(11).date()))
    assert (due_ids(student), place(student, card)) == ([], (0, 11))
    clock.move_to(day(3))
    [new] = give(student, lesson)
    clock.move_to(day(5))
    assert due_ids(student) == []
    assert "On holiday" in student.get("/").text
    student.post("/reviews/options/", {"change": "resume"})
    assert (place(student, card), place(student, new)) == ((0, 5), (0, 4))
    assert len(due_ids(student)) == 2


@pytest.mark.parametrize("resumes_on", ["2027-03-02", "2020-01-01", "9999-12-31", "soon"])
def test_a_holiday_must_end_on_a_day_to_come(student, card, resumes_on):
    assert choose(student, resumes_on=resumes_on).status_code == 400
    page = student.post("/reviews/options/", {"change": "pause", "resumes_on": resumes_on})
    assert page.context["form"].errors
    assert due_ids(student) == [card.pk]


def test_a_day_is_cleared_once_nothing_is_due(student, outsider, lesson, clock):
    first, second = give(student, lesson, 2)
    clock.move_to(day(1))

    def cleared():
        days = queries.cleared_days([student.user.pk, outsider.user.pk])
        assert days[outsider.user.pk] == []
        return days[student.user.pk]

    answer(student, first)
    assert cleared() == []
    answer(student, second, recalled=False)
    assert cleared() == [day(1).date()]
    post(student, f"reviews/{second.pk}/undo/", {})
    assert cleared() == []
    clock.move_to(day(2))
    post(student, f"reviews/{second.pk}/suspension/", {"suspended": True})
    assert cleared() == []  # Nothing was answered.


def test_the_log_refuses_changes(card):
    entry = ReviewLog.objects.get()
    entries = ReviewLog.objects.all()
    for change in (entry.save, entry.delete, entries.delete, lambda: entries.update(key="x")):
        with pytest.raises(AppendOnlyError):
            change()


def test_deleting_a_user_deletes_their_cards_states_and_log(student, outsider, card, clock):
    actions.introduce(outsider.user.pk, [card.pk], timezone.now())
    own = actions.add_own_card(student.user.pk, "Mine", "Yes", timezone.now()).card
    clock.move_to(day(2))
    for each in (card, own):
        answer(student, each)
        post(student, f"reviews/{each.pk}/undo/", {})
    post(student, f"reviews/{card.pk}/report/", {"text": "A typo."})
    student.user.delete()
    assert not Card.objects.filter(origin="own").exists()
    assert not card.reports.exists()
    for model in (CardState, ReviewLog):
        assert [row.user_id for row in model.objects.all()] == [outsider.user.pk]
