"""Against a real SMTP server: no mail is dropped without a retry or a word to staff."""

from contextlib import closing
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from fivefold.accounts import actions
from fivefold.accounts.mail import outbox, reminders
from fivefold.accounts.models import OneTimeLink, OwedMail
from fivefold.accounts.rosters import roster_import
from tests import steps
from tests.fivefold.accounts.helpers import give_password, paths_in
from tests.harness.smtp import Smtp
from tests.helpers import signed_in

LIST = "/admin/fivefold/owedmail/"
BOTH = ["ada@example.org", "bo@example.org"]


@pytest.fixture
def smtp(db, settings):
    with closing(Smtp()) as server:
        settings.MAIL_IS_SET, settings.SITE_URL = True, "https://learn.example.org"
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
        yield server


@pytest.fixture
def later(time_machine):
    def later(**span):
        time_machine.move_to(timezone.now() + timedelta(**span))
        reminders.start_round()
        steps.work_off()

    return later


@pytest.fixture
def invited(smtp, cohort):
    for email in BOTH:
        actions.admit(email, cohort)
    roster_import.invite_by_mail(cohort.enrolments.order_by("pk"))


def recipients(smtp):
    return sorted(mail["To"] for mail in smtp.inbox)


@pytest.mark.parametrize(
    ("step", "reply"),
    [
        ("GREETING", "421 4.3.2 Too busy"),
        ("MAIL", "421 4.7.0 Closing the connection"),
        ("MAIL", "550 Not today"),
        ("RCPT", "450 4.2.0 Greylisted"),
        ("RCPT", "550 5.4.5 Daily sending quota exceeded"),
        ("RCPT", "550 5.1.0 Sender address rejected"),
        ("RCPT", "554 5.7.1 Relay access denied"),
        ("RCPT", "552 Not so many"),
        ("DATA", "451 4.3.0 Try later"),
        (".", "550 Daily user sending limit exceeded"),
    ],
)
def test_an_invitation_outlasts_a_refusal(smtp, invited, later, instructor, step, reply):
    smtp.refusals[step] = reply
    for _ in range(2):
        later(minutes=1)
    page = instructor.get(LIST).text
    assert reply in page and page.count("Will be tried again") == 2
    assert "2 mails have not been delivered" in instructor.get("/admin/").text
    smtp.refusals.clear()
    for _ in range(2):
        later(minutes=2)
    assert recipients(smtp) == BOTH
    assert not OwedMail.objects.exists()
    assert Client().get(paths_in(smtp.inbox[0].get_content())[0]).status_code == 200


def test_an_unknown_mailbox_is_shown_to_its_own_staff_alone(smtp, invited, later, instructor):
    smtp.refusals["RCPT TO:<ADA"] = "550 5.1.1 <b>No such user</b> in relay recipient table"
    later(minutes=1)
    smtp.refusals.clear()
    later(days=1)
    assert recipients(smtp) == ["bo@example.org"]
    assert OneTimeLink.objects.count() == 1
    page = instructor.get(LIST).text
    assert "ada@example.org" in page and "Given up" in page and "&lt;b&gt;No such" in page
    assert "1 mail has not been delivered" in instructor.get("/admin/courses/enrolment/").text
    form = {"action": "try_again", "_selected_action": OwedMail.objects.get().pk}
    other = signed_in("other@example.org", instructor=True)
    assert "ada@" not in other.get(LIST).text
    other.post(LIST, form | {"action": "dismiss"})
    instructor.post(LIST, form)
    steps.work_off()
    assert recipients(smtp) == BOTH


def test_tries_grow_rarer_and_end_after_five_days(smtp, invited, later, instructor):
    smtp.refusals["RCPT"] = "450 4.2.2 Mailbox full"
    for _ in range(10):
        later(minutes=1)
    assert {owed.tries for owed in OwedMail.objects.all()} == {5}
    later(days=5)
    assert instructor.get(LIST).text.count("Given up") == 2
    roster_import.invite_by_mail([owed.enrolment for owed in OwedMail.objects.all()])
    smtp.refusals.clear()
    later(minutes=1)
    assert recipients(smtp) == BOTH


def test_a_refused_invitation_leaves_the_link_of_a_delivered_one(smtp, cohort):
    other = cohort.course.cohorts.create(title="Evening class")
    for each in (cohort, other):
        actions.admit("ada@example.org", each)
        roster_import.invite_by_mail(each.enrolments.all())
    for _ in outbox.send_due(timezone.now()):
        smtp.refusals["DATA"] = "451 4.3.0 Try later"
    (mail,) = smtp.inbox
    assert OwedMail.objects.get().problem.startswith("451")
    assert OneTimeLink.objects.count() == 1
    assert Client().get(paths_in(mail.get_content())[0]).status_code == 200


def test_of_two_workers_with_the_same_row_one_sends(smtp, invited):
    outbox.send_now([OwedMail.objects.first(), OwedMail.objects.first()], timezone.now())
    assert len(smtp.inbox) == 1


def test_a_refused_reset_is_sent_later_and_tells_nothing(smtp, student, client, later):
    smtp.refusals["RCPT"] = "450 4.2.0 Greylisted"
    known, unknown = (
        Client().post("/accounts/password/reset/", {"email": email}).text.replace(email, "")
        for email in ("student@example.org", "nobody@example.org")
    )
    assert known == unknown
    smtp.refusals.clear()
    later(hours=4)
    assert client.get(paths_in(smtp.inbox[0].get_content())[0]).status_code == 200


@pytest.mark.parametrize(
    ("reply", "told", "arrives"),
    [("450 4.2.0 Greylisted", "will be late", 1), ("550 No such user", "Check its spelling", 0)],
)
def test_the_join_page_says_what_became_of_its_mail(smtp, join_link, later, reply, told, arrives):
    smtp.refusals["RCPT"] = reply
    page = Client().post(join_link.path, {"email": "ada@example.org"}).text
    assert told in page and "on its way" not in page
    smtp.refusals.clear()
    later(minutes=1)
    assert len(smtp.inbox) == arrives


@pytest.mark.parametrize("knows_password", [True, False])
def test_the_join_mail_of_an_existing_account_ends_in_the_class(
    smtp, join_link, student, classmate, client, knows_password
):
    give_password(student)
    client.post(join_link.path, {"email": student.user.email})
    sign_in, choose = paths_in(smtp.inbox[0].get_content())
    for stranger in (Client(), classmate):
        for path in (sign_in, choose):
            stranger.get(path, follow=True)
    assert not join_link.cohort.enrolments.exists()
    form = {"login": student.user.email, "password": steps.PASSWORD}
    page = client.post(client.get(sign_in).url if knows_password else choose, form, follow=True)
    assert "You are in Spring" in page.text
    assert join_link.cohort.enrolments.get().user == student.user
