"""Every write to card states. Each one also appends to the log, in the same transaction."""

from reviews.actions.answers import answer, mark_typed, undo
from reviews.actions.cards import add_own_card, edit_own_card, remove_own_card, report_card
from reviews.actions.days import finish_day
from reviews.actions.learners import adopt_time_zone, pause, resume, set_time_zone, set_upkeep
from reviews.actions.states import introduce, rebuild, reset_card, set_suspended

__all__ = [
    "add_own_card",
    "adopt_time_zone",
    "answer",
    "edit_own_card",
    "finish_day",
    "introduce",
    "mark_typed",
    "pause",
    "rebuild",
    "remove_own_card",
    "report_card",
    "reset_card",
    "resume",
    "set_suspended",
    "set_time_zone",
    "set_upkeep",
    "undo",
]
