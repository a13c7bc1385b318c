"""Students in several zones live through 150 days, beside a model that shares no code with ours."""

import random
from collections import Counter
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from courses.models import Card
from reviews import actions, queries
from reviews.models import CardState
from tests.reviews.helpers import republish

START = date(2027, 2, 20)  # The clocks change in both hemispheres within 150 days.
WAIT_AFTER_RECALLS = {0: 1, 1: 3, 2: 7, 3: 14}


class Model:
    """Days are plain numbers. A card is its run of recalls, and the day that it last counted."""

    def __init__(self):
        self.cards, self.suspended, self.upkeep, self.away_until = {}, set(), False, 0

    def due_day(self, card):
        run, since = self.cards[card]
        return since + WAIT_AFTER_RECALLS.get(run, 30)

    def due(self, today):
        return {
            card
            for card, (run, _) in self.cards.items()
            if self.away_until <= today and self.due_day(card) <= today
            if card not in self.suspended and (run < 5 or self.upkeep)
        }

    def answer(self, card, recalled, today):
        if card in self.due(today):
            self.cards[card] = (self.cards[card][0] + 1 if recalled else 0, today)

    def holiday(self, today, days):
        self.away_until = today + days
        self.cards = {card: (run, since + days) for card, (run, since) in self.cards.items()}

    def rows(self):
        return {
            card: (min(run, 5), START + timedelta(self.due_day(card)), card in self.suspended)
            for card, (run, _) in self.cards.items()
        }


def an_instant_of(today, zone, rng):
    """From 04:00 on that date to 03:59 on the next, by the wall clock, and often at an edge."""
    hour, minute = rng.choice([(4, 0), (3, 59), (0, 30), (rng.randrange(24), rng.randrange(60))])
    on = START + timedelta(today + (hour < 4))
    return datetime.combine(on, time(hour, minute), ZoneInfo(zone)).astimezone(UTC)


def stored(user):
    states = CardState.objects.filter(user_id=user)
    return {state.card_id: (state.rung, state.due_on, state.suspended) for state in states}


def sit(user, model, today, now, rng, seen):
    """Most of what is due, and one card at random. Says whether an answer that stood cleared it."""
    due = sorted(model.due(today))
    for card in [*(card for card in due if rng.random() < 0.9), rng.choice(sorted(model.cards))]:
        state = CardState.objects.get(user_id=user, card_id=card)
        recalled, key, before = rng.random() < 0.88, str(rng.random()), model.cards[card]
        for _ in range(rng.choice([1, 1, 1, 2])):
            actions.answer(state, recalled=recalled, now=now, key=key)
        seen["answer"] += 1
        if rng.random() < 0.12:
            seen["undo"] += actions.undo(state, now=now, key=key)
        else:
            model.answer(card, recalled, today)
            seen["miss"] += not recalled and model.cards[card] != before
    return bool(due) and not model.due(today)


@pytest.mark.parametrize(
    "zone",
    ["Europe/London", "America/Los_Angeles", "Pacific/Kiritimati", "Australia/Lord_Howe"],
)
def test_150_days_agree_with_an_independent_model(student, lesson, zone):
    rng, user, model, seen = random.Random(zone), student.user.pk, Model(), Counter()
    actions.set_time_zone(user, zone, an_instant_of(0, zone, rng))
    gap_from, holiday_on, cleared = rng.randrange(20, 40), rng.randrange(65, 100), []
    for today in range(150):
        now = an_instant_of(today, zone, rng)
        if today < 60 and today % 3 == 0:
            card = Card.objects.create(lesson=lesson, key=f"day-{today}")
            republish(card, {"front": "Front", "back": "Back"})
            actions.introduce(user, [card.pk], now)
            model.cards[card.pk] = (0, today)
        due_at_dawn = model.due(today)
        card, chance = rng.choice(sorted(model.cards)), rng.random()
        if today == holiday_on:
            actions.pause(user, START + timedelta(today + 9), now)
            model.holiday(today, 9)
        elif chance < 0.02:
            actions.reset_card(card, now)
            model.cards[card] = (0, today)
        elif chance < 0.06:
            model.suspended ^= {card}
            state = CardState.objects.get(user_id=user, card_id=card)
            actions.set_suspended(state, card in model.suspended, now)
        elif chance < 0.09:
            model.upkeep = not model.upkeep
            actions.set_upkeep(user, model.upkeep, now)

        due = list(queries.due_cards(user, queries.today_for(user, now)))
        assert {state.card_id for state in due} == model.due(today), today
        assert [state.rung for state in due] == sorted(state.rung for state in due)
        studies = rng.random() < 0.85 and not gap_from <= today < gap_from + 21
        set_aside = {
            card for card in due_at_dawn - model.due(today) if model.due_day(card) <= today
        }
        if studies and sit(user, model, today, now, rng, seen) and not set_aside:
            cleared.append(START + timedelta(today))
        assert stored(user) == model.rows(), today
        seen["mastered"] += any(run >= 5 for run, _ in model.cards.values())

    assert all(seen[kind] > 3 for kind in ("answer", "miss", "undo", "mastered")), seen
    assert queries.cleared_days([user]) == {user: cleared}
    CardState.objects.all().delete()
    actions.rebuild(user)
    assert stored(user) == model.rows()
