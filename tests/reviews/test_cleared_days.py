"""Cleared days earn marks, so only answering the cards that were due makes one."""

from datetime import timedelta

import pytest
from django.utils import timezone

from reviews import actions, queries
from reviews.models import CardState
from tests.reviews.helpers import NOON, answer, choose, day, due_ids, give, place, republish
from tests.steps import post

HOUR = 3600


@pytest.fixture
def cards(student, lesson, clock):
    """Nine, all due now, at noon on day 1."""
    given = give(student, lesson, 9)
    clock.move_to(day(1))
    return given


def cleared(student):
    days = queries.cleared_days([student.user.pk])[student.user.pk]
    return [(each - NOON.date()).days for each in days]


def answer_all(student, cards, **more):
    return [answer(student, card, **more).json()["moved"] for card in cards]


def suspend(student, cards, suspended=True):
    for card in cards:
        post(student, f"reviews/{card.pk}/suspension/", {"suspended": suspended})


def undo(student, card, **sent):
    return post(student, f"reviews/{card.pk}/undo/", sent).json()["moved"]


def pause(student, until):
    assert choose(student, resumes_on=until and str(day(until).date())).status_code == 200


def assert_the_log_agrees(student):
    states = CardState.objects.order_by("card").values_list("rung", "due_on", "suspended")
    before = list(states)
    actions.rebuild(student.user.pk)
    assert list(states.all()) == before


def test_a_holiday_and_a_suspension_do_not_clear_a_day(student, cards):
    answer(student, cards[0])
    pause(student, 5)
    suspend(student, cards[1:2])
    suspend(student, cards[1:2], False)
    answer(student, cards[0])
    student.post("/reviews/finish/")
    pause(student, None)
    assert (cleared(student), len(due_ids(student))) == ([], 8)
    answer_all(student, cards[1:])
    assert cleared(student) == [1]


@pytest.mark.parametrize("answers_first", [True, False])
def test_a_card_suspended_today_still_counts_for_today(student, cards, clock, answers_first):
    if answers_first:
        answer(student, cards[0])
    suspend(student, cards[1:])
    answer(student, cards[0], recalled=False)
    student.post("/reviews/finish/")
    assert cleared(student) == []
    assert "Today does not count as cleared" in student.get("/").text
    clock.move_to(day(4))
    answer(student, cards[0])
    assert cleared(student) == [4]


def test_restoring_a_card_takes_no_day_away(student, cards, clock):
    suspend(student, cards[1:])
    clock.move_to(day(2))
    answer(student, cards[0])
    suspend(student, cards[1:], False)
    answer(student, cards[1])
    assert cleared(student) == [2]


def test_deleting_a_due_card_does_not_clear_the_day(student, lesson, clock):
    [card] = give(student, lesson)
    own = actions.add_own_card(student.user.pk, "Mine", "Yes", timezone.now()).card
    assert "is due today" not in student.get(f"/reviews/cards/{own.pk}/").text
    clock.move_to(day(1))
    assert "is due today" in student.get(f"/reviews/cards/{own.pk}/").text
    student.delete(f"/api/v1/reviews/cards/{own.pk}/")
    answer(student, card, recalled=False)
    clock.move_to(day(2))
    pause(student, 9)
    pause(student, None)
    answer(student, card)
    assert cleared(student) == [2]


def test_turning_upkeep_off_does_not_clear_the_day(student, lesson, clock):
    [mastered] = give(student, lesson)
    for number in (1, 4, 11, 25, 55):
        clock.move_to(day(number))
        answer(student, mastered)
    [card] = give(student, lesson)
    choose(student, upkeep=True)
    clock.move_to(day(85))
    choose(student, upkeep=False)
    answer(student, card, recalled=False)
    clock.move_to(day(86))
    answer(student, card)
    assert cleared(student)[5:] == [86]


def test_a_full_sitting_does_not_clear_a_day_with_more_due(student, cards, monkeypatch):
    monkeypatch.setattr("reviews.api.sitting.OneSitting.page_size", 8)
    assert len(due_ids(student)) == 8
    answer_all(student, cards[:8])
    assert cleared(student) == []


def test_an_undo_reopens_its_own_day_and_no_earlier_one(student, cards, clock):
    answer_all(student, cards, key="first")
    undo(student, cards[0], key="first")
    assert cleared(student) == []
    answer(student, cards[0], key="second")
    clock.move_to(day(1) + timedelta(hours=17))
    assert undo(student, cards[0], key="second")
    assert cleared(student) == [1]
    assert undo(student, cards[1], key="first", age_seconds=16 * HOUR)
    assert cleared(student) == []


def test_todays_answers_do_not_help_a_late_one_to_clear_yesterday(student, cards, clock):
    clock.move_to(day(2))
    answer_all(student, cards[1:])
    assert answer_all(student, cards[:1], age_seconds=20 * HOUR) == [True]
    assert 1 not in cleared(student)


def test_late_answers_clear_their_day_though_another_device_came_first(student, cards, clock):
    clock.move_to(day(2))
    answer_all(student, cards)
    assert not any(answer_all(student, cards, age_seconds=20 * HOUR))
    assert (cleared(student), place(student, cards[0])) == ([1, 2], (1, 5))
    assert_the_log_agrees(student)


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_a_change_of_zone_leaves_late_answers_on_their_day(student, cards, clock, zone):
    clock.move_to(day(2))
    actions.set_time_zone(student.user.pk, zone, timezone.now())
    answer_all(student, cards, age_seconds=20 * HOUR)
    assert (cleared(student), place(student, cards[0])) == ([1], (1, 4))


def test_changing_zone_to_and_fro_gives_each_day_once(student, cards, clock):
    clock.move_to(day(1) + timedelta(hours=3))
    for zone in ("UTC", "Pacific/Kiritimati", "Pacific/Pago_Pago", "Pacific/Kiritimati"):
        actions.set_time_zone(student.user.pk, zone, timezone.now())
        answer_all(student, cards, recalled=False)
    assert cleared(student) == [1, 2]


@pytest.fixture(params=["retired", "reset"])
def withdraw(request):
    if request.param == "retired":
        return lambda card: republish(card, None)
    return lambda card: actions.reset_card(card.pk, timezone.now())


def test_an_author_changes_no_day(student, cards, clock, withdraw):
    answer_all(student, cards, recalled=False)
    clock.move_to(day(2))
    answer_all(student, cards[1:])
    clock.move_to(day(3))
    for card in cards:
        withdraw(card)
    student.post("/reviews/finish/")
    assert cleared(student) == [1]


def test_an_answer_to_a_card_that_was_withdrawn_meanwhile_ends_the_day(student, cards, withdraw):
    answer_all(student, cards[1:])
    withdraw(cards[0])
    assert cleared(student) == []
    answer(student, cards[0])
    assert cleared(student) == [1]


def test_a_student_whose_last_card_was_withdrawn_can_finish_the_day(student, cards, withdraw):
    answer_all(student, cards[1:])
    withdraw(cards[0])
    assert "/reviews/finish/" in student.get("/").text
    student.post("/reviews/finish/")
    assert cleared(student) == [1]
    assert "/reviews/finish/" not in student.get("/").text


@pytest.mark.parametrize(("hours", "resumes_on"), [(2, 11), (20, 12)])
def test_offline_answers_outlast_a_holiday_begun_elsewhere(
    student, cards, clock, hours, resumes_on
):
    clock.move_to(day(1) + timedelta(hours=hours - 1))
    pause(student, resumes_on)
    clock.move_to(day(1) + timedelta(hours=hours))
    assert all(answer_all(student, cards, key="phone", age_seconds=hours * HOUR))
    assert not any(answer_all(student, cards, key="tablet", age_seconds=hours * HOUR))
    assert (cleared(student), place(student, cards[0])) == ([1], (1, 14))
    assert undo(student, cards[1], key="phone", age_seconds=hours * HOUR)
    assert (cleared(student), place(student, cards[1])) == ([], (0, 11))
    clock.move_to(day(resumes_on - 4))
    pause(student, None)
    assert (place(student, cards[0]), place(student, cards[1])) == ((1, 10), (0, 7))
    assert_the_log_agrees(student)


def test_an_offline_answer_counts_after_an_early_return_but_not_on_holiday(student, cards, clock):
    pause(student, 11)
    clock.move_to(day(3))
    assert answer_all(student, cards[:1], age_seconds=HOUR) == [False]
    pause(student, None)
    assert all(answer_all(student, cards, age_seconds=60))
    assert (cleared(student), place(student, cards[0])) == ([3], (1, 6))


def test_an_offline_answer_outlasts_a_suspension_made_elsewhere(student, cards):
    suspend(student, cards[:1])
    assert all(answer_all(student, cards, age_seconds=HOUR))
    assert cleared(student) == [1]
    assert_the_log_agrees(student)
