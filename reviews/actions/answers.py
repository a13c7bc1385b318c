"""Answer a card, and take the answer back."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from datetime import date, datetime, timedelta
from itertools import dropwhile, takewhile

from django.db import transaction

from courses.answers.numbers import UnreadableNumberError
from courses.refusals import RefusedError
from reviews import faces, ladder, queries
from reviews.actions.days import GRACE, settle_day
from reviews.actions.states import entry, locked_learner, rebuild
from reviews.history import ANSWERS, Event
from reviews.models import CardState, Learner, ReviewLog


@transaction.atomic
def answer(
    state: CardState, *, recalled: bool, now: datetime, key: str = "", age: timedelta = timedelta()
) -> bool:
    """Move a due card, and say whether it moved.

    `age` is how long the answer waited on a device. It counts for the day on which it was given,
    whatever another device has done in the meantime, but it is never a second step.
    """
    learner = locked_learner(state.user_id)
    day = learner.day_at(now - age)
    _lock(state)
    sent_before = ReviewLog.objects.filter(user_id=state.user_id, card_id=state.card_id, key=key)
    if key and sent_before.exists():
        return False
    before = state.place
    given = entry(state, Event.RECALLED if recalled else Event.MISSED, day, now, key=key)
    if queries.due_cards(state.user_id, day).filter(pk=state.pk).exists():
        after = ladder.after_review(before, recalled=recalled, today=day)
        CardState.objects.filter(pk=state.pk).update(**asdict(after))
        state.rung, state.due_on = after.rung, after.due_on
        given.save()
    elif age:
        _record_late(learner, state, given)
    if age <= GRACE:
        settle_day(learner, day)
    return state.place != before


def _record_late(learner: Learner, state: CardState, given: ReviewLog) -> None:
    """For a card that was due then, and has since been postponed, suspended or answered.

    After a later day's answer this one moves nothing, but it still counts for its own day.
    """
    day = given.studied_on
    holidays = _holidays_since(state, day)
    was_away = learner.paused_until(day) and not holidays
    if not was_away and queries.awaits_answer(learner, state.card_id, day):
        with _behind(holidays, state, given.logged_at):
            given.save()


def _holidays_since(state: CardState, day: date) -> list[ReviewLog]:
    """The card's latest moves, in order, if they are of holidays begun on that day or later."""
    latest = takewhile(
        lambda move: move.event == Event.POSTPONED and move.studied_on >= day,
        queries.moves_of(state).reverse(),
    )
    return list(dropwhile(lambda move: move.days_postponed < 0, reversed(list(latest))))


@contextmanager
def _behind(postponements: list[ReviewLog], state: CardState, now: datetime) -> Iterator[None]:
    """Log something as if before these moves. The log only grows, so they are undone and redone."""
    for move in reversed(postponements):
        entry(state, Event.UNDONE, move.studied_on, now, undoes=move).save()
    yield
    for move in postponements:
        days = move.days_postponed
        entry(state, Event.POSTPONED, move.studied_on, now, days_postponed=days).save()
    rebuild(state.user_id, state.card_id)
    _lock(state)


def mark_typed(state: CardState, shown: faces.Face, typed: str) -> faces.Marked:
    """Mark an entry, and line up another variant. What is no number is refused."""
    try:
        marked = faces.mark(shown, typed)
    except UnreadableNumberError as error:
        raise RefusedError(str(error)) from None
    state.showing = shown.variant + 1
    state.save(update_fields=["showing"])
    return marked


@transaction.atomic
def undo(state: CardState, *, now: datetime, key: str = "", age: timedelta = timedelta()) -> bool:
    """Take back the card's latest answer, and say whether there was one.

    With a key, only that answer is taken back, so a retry never takes back a second.
    """
    learner = locked_learner(state.user_id)
    day = learner.day_at(now - age)
    _lock(state)
    moves = queries.moves_of(state)
    meant = (moves.filter(key=key) if key else moves.filter(event__in=ANSWERS)).last()
    if meant is None or (not key and meant.studied_on != day):
        return False
    later = list(moves.filter(pk__gt=meant.pk))
    if now - meant.logged_at > GRACE or any(move.event != Event.POSTPONED for move in later):
        raise RefusedError("That answer can no longer be undone.")
    day = max(day, meant.studied_on)
    with _behind(later, state, now):
        entry(state, Event.UNDONE, day, now, undoes=meant).save()
    # A day that was over stays cleared, since the card cannot be answered for it again.
    if day == meant.studied_on:
        settle_day(learner, day, after_undo=True)
    return True


def _lock(state: CardState) -> None:
    """An instructor's reset locks cards and not students, so the row is locked and read again."""
    state.refresh_from_db(
        fields=["rung", "due_on", "suspended"], from_queryset=CardState.objects.select_for_update()
    )
