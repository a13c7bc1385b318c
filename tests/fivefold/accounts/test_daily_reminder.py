from datetime import UTC, date, datetime, timedelta

import pytest
from django.test import Client
from django.utils import timezone

from fivefold.accounts import preferences
from fivefold.accounts.actions import add_user
from fivefold.accounts.mail import reminder_time, reminders
from fivefold.accounts.models import Reminder
from grading.models import Job
from reviews.actions import introduce
from tests import steps
from tests.fivefold.accounts.helpers import paths_in
from tests.harness.services import free_port

# 08:00 on the third in Tokyo, two study days after the cards were introduced.
EIGHT = datetime(2027, 3, 2, 23, tzinfo=UTC)


@pytest.fixture
def subscribe(lesson, outbox, time_machine):
    def subscribe(email, *, cards=True):
        user, earlier = add_user(email), EIGHT - timedelta(hours=5)
        preferences.change_time_zone(user, "Asia/Tokyo", earlier)
        if cards:
            introduce(user.pk, [lesson.cards.first().pk], EIGHT - timedelta(days=2))
        preferences.set_reminder(user, 8, earlier)
        return user

    time_machine.move_to(EIGHT)
    return subscribe


def mail_round():
    reminders.start_round()
    steps.work_off()


def test_one_mail_a_day_at_the_students_hour_and_only_if_cards_are_due(subscribe, outbox):
    subscribe("due@example.org")
    subscribe("done@example.org", cards=False)
    counts = []
    for minutes in (-1, 0, 1, 600, 24 * 60):
        reminders.send_some(EIGHT + timedelta(minutes=minutes))
        counts.append(len(outbox))
    assert counts == [0, 1, 1, 1, 2]
    assert (outbox[0].to, outbox[0].subject) == (["due@example.org"], "1 card is due today")


def test_two_workers_that_read_the_same_row_send_once(subscribe, outbox):
    subscribe("due@example.org")
    for reminder in [Reminder.objects.get(), Reminder.objects.get()]:
        reminders._remind(reminder, EIGHT)
        mail_round()
    assert len(outbox) == 1


def test_a_later_hour_brings_no_second_mail_that_day(subscribe, outbox):
    user = subscribe("due@example.org")
    mail_round()
    preferences.set_reminder(user, 9, EIGHT)
    reminders.send_some(EIGHT + timedelta(hours=1))
    assert len(outbox) == 1


def test_a_long_round_is_cut_into_short_jobs(subscribe, outbox, monkeypatch):
    for n in range(3):
        subscribe(f"s{n}@example.org")
    monkeypatch.setattr(reminders, "ROUND_SECONDS", -1)
    assert (reminders.send_some(timezone.now()), len(outbox)) == (True, 0)
    mail_round()
    assert len(outbox) == 3


def test_a_mail_server_that_is_down_loses_nothing(subscribe, outbox, settings, monkeypatch):
    subscribe("due@example.org")
    working, settings.EMAIL_HOST, settings.EMAIL_PORT = (
        settings.EMAIL_BACKEND,
        "127.0.0.1",
        free_port(),
    )
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    mail_round()
    assert not Job.objects.filter(kind="remind").exists()
    settings.EMAIL_BACKEND = working
    mail_round()
    assert len(outbox) == 1


def test_one_click_unsubscribes_and_a_scanner_does_not(subscribe, outbox):
    user = subscribe("due@example.org")
    mail_round()
    [stop] = paths_in(outbox[0].extra_headers["List-Unsubscribe"].strip("<>"))
    program = Client(enforce_csrf_checks=True)
    program.get(stop)
    assert preferences.reminder_hour(user) == 8
    program.post(stop, {"List-Unsubscribe": "One-Click"})
    reminders.send_some(EIGHT + timedelta(days=1))
    assert len(outbox) == 1


@pytest.mark.parametrize("hour", [0, 2, 3, 4, 23])
@pytest.mark.parametrize("start", [date(2027, 3, 25), date(2027, 10, 28)])
def test_the_hour_comes_once_a_day_when_the_clocks_change(hour, start):
    moment = reminder_time.on(start, "Europe/Berlin", hour)
    for days in range(1, 6):
        moment = reminder_time.next_after(moment, "Europe/Berlin", hour)
        assert reminder_time.study_day(moment, "Europe/Berlin") == start + timedelta(days)
