from dataclasses import replace
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from courses.classes.membership import enrol
from courses.models import Cohort
from fivefold.accounts import actions, limits, queries
from fivefold.accounts.models import JoinLink, User
from tests.fivefold.accounts.helpers import give_password, links_for, paths_in, sign_in, squat, who
from tests.harness.services import free_port
from tests.steps import PASSWORD

RESET = "/accounts/password/reset/"
NEW = {"password": "another long phrase"}


def test_there_is_no_open_sign_up(db, client):
    assert client.post("/accounts/signup/").status_code == 404
    assert client.get("/join/guess/").status_code == 410


def test_without_mail_a_class_link_makes_the_account_at_once(join_link, client):
    form = {"email": "Ada@Example.org", "password": PASSWORD, "time_zone": "Asia/Tokyo"}
    client.post(join_link.path, form)
    account = client.get("/api/v1/account/").json()
    assert (account["email"], account["classes"]) == ("ada@example.org", ["spring"])
    assert account["time_zone"] == "Asia/Tokyo"


def test_joining_with_a_taken_address_gives_nothing(join_link, student):
    intruder = squat(join_link, "STUDENT@example.org")
    assert "has an account already" in intruder.reply.text
    assert who(intruder) is None
    assert who(sign_in("student@example.org")) is None
    assert not join_link.cohort.enrolments.exists()


def test_with_mail_no_account_exists_until_its_address_is_confirmed(join_link, outbox, client):
    client.post(join_link.path, {"email": "ada@example.org", "password": PASSWORD})
    assert not User.objects.filter(email="ada@example.org").exists()
    assert outbox[0].subject == "Join Spring & Summer on Fivefold"
    [path] = paths_in(outbox[0].body)
    assert Client().get(path).status_code == 200
    client.post(path, {"email": "other@example.org", **NEW})
    assert who(client) == "ada@example.org"
    assert Client().post(path, NEW).status_code == 410


def test_the_join_page_does_not_tell_who_has_an_account(join_link, outbox, student, client):
    known, unknown = (
        client.post(join_link.path, {"email": email}).text.replace(email, "")
        for email in ("student@example.org", "nobody@example.org")
    )
    assert known == unknown
    assert "has an account already" in outbox[0].body


@pytest.mark.parametrize("end", [{"revoked": True}, {"expires_at": "2020-01-01T00:00Z"}])
def test_an_ended_class_link_admits_nobody(join_link, outbox, outsider, client, end):
    client.post(join_link.path, {"email": "ada@example.org"})
    JoinLink.objects.update(**end)
    assert client.post(paths_in(outbox[0].body)[0], NEW).status_code == 410
    assert outsider.post(join_link.path).status_code == 410
    assert outsider.post(f"/api/v1{join_link.path}").status_code == 404
    assert not join_link.cohort.enrolments.exists()


def test_a_signed_in_user_joins_by_a_button_or_the_api(join_link, student, outsider):
    student.get(join_link.path)
    assert not join_link.cohort.enrolments.exists()
    student.post(join_link.path)
    outsider.post(f"/api/v1{join_link.path}")
    assert join_link.cohort.enrolments.count() == 2


def test_a_reset_link_survives_scanners_works_once_and_ignores_the_host(student, outbox, client):
    client.post(RESET, {"email": "Student@example.org"}, headers={"Host": "localhost:1"})
    assert "https://learn.example.org/accounts/" in outbox[0].body
    [path], scanner = paths_in(outbox[0].body), Client()
    assert scanner.get(path).status_code == 200
    assert scanner.get(path.replace("/password/link/", "/link/")).status_code == 410
    assert who(scanner) is None
    client.post(path, NEW)
    assert (who(client), who(student)) == ("student@example.org", None)
    assert Client().post(path, NEW).status_code == 410


def test_a_reset_link_expires(student, outbox, client, time_machine):
    client.post(RESET, {"email": "student@example.org"})
    time_machine.move_to(timezone.now() + timedelta(hours=4))
    assert client.post(paths_in(outbox[0].body)[0], NEW).status_code == 410


def test_resets_cannot_flood_an_inbox(student, outbox, client, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    replies = [client.post(RESET, {"email": "student@example.org"}) for _ in range(7)]
    assert len(outbox) == 5
    assert "too often" in replies[-1].text


def test_without_working_mail_the_reset_page_says_what_to_do(db, client, settings):
    assert "Ask your instructor" in client.get(RESET).text
    settings.MAIL_IS_SET, settings.EMAIL_HOST, settings.EMAIL_PORT = True, "127.0.0.1", free_port()
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    assert "could not be sent" in client.post(RESET, {"email": "a@example.org"}).text


def test_the_real_owner_of_an_address_shuts_a_squatter_out(join_link, request, client):
    squatter = squat(join_link, "ada@example.org")
    token = actions.issue_token(User.objects.get(email="ada@example.org"))
    outbox = request.getfixturevalue("outbox")
    client.post(RESET, {"email": "ada@example.org"})
    client.post(paths_in(outbox[0].body)[0], NEW)
    assert (who(client), who(squatter)) == ("ada@example.org", None)
    assert who(Client(headers={"Authorization": f"Token {token}"})) is None


@pytest.mark.parametrize("in_admin", [False, True])
def test_a_squatter_does_not_inherit_a_promotion(join_link, site_owner, in_admin):
    squatter = squat(join_link, "prof@example.org")
    user = User.objects.get(email="prof@example.org")
    if in_admin:
        form = {"email": user.email, "is_active": "on", "is_staff": "on"}
        site_owner.post(f"/admin/fivefold/user/{user.pk}/change/", form)
    else:
        actions.add_user(user.email, instructor=True)
    assert User.objects.get(pk=user.pk).is_staff
    assert who(squatter) is None
    assert who(sign_in(user.email)) is None


def test_an_instructor_gets_a_link_for_their_student(instructor, student, client):
    [path] = links_for(instructor, student.user)
    client.post(path, NEW)
    assert who(client) == "student@example.org"
    assert links_for(student, student.user) == []


def test_only_the_owner_gets_links_for_staff(instructor, site_owner):
    colleague = actions.add_user("colleague@example.org", instructor=True)
    assert links_for(instructor, colleague, site_owner.user) == []
    assert len(links_for(site_owner, colleague)) == 1


def test_enrolling_someone_gives_no_link_for_them(
    instructor, student, outsider, cohort, monkeypatch
):
    enrol(outsider.user.pk, cohort)
    assert links_for(instructor, outsider.user) == []
    monkeypatch.setattr(queries, "managed_classes", lambda _: Cohort.objects.filter(pk=cohort.pk))
    enrol(student.user.pk, cohort)
    assert links_for(instructor, student.user) == []


def test_an_enrolment_cannot_be_pointed_at_someone_else(instructor, student, outsider):
    enrolment = student.user.enrolments.get()
    form = {"user": outsider.user.pk, "cohort": enrolment.cohort_id}
    form |= {"roster_entry-TOTAL_FORMS": 0, "roster_entry-INITIAL_FORMS": 0}
    reply = instructor.post(f"/admin/courses/enrolment/{enrolment.pk}/change/", form)
    assert reply.status_code == 302
    assert not outsider.user.enrolments.exists()


def test_an_instructors_link_is_worthless_once_the_student_is_staff(instructor, student, client):
    client.post(links_for(instructor, student.user)[0], NEW)
    [unused] = links_for(instructor, student.user)
    actions.add_user("student@example.org", instructor=True)
    assert who(client) is None
    assert client.post(unused, NEW).status_code == 410


def test_the_commands_link_signs_in_when_opened_and_only_once(student, client):
    path = f"/accounts/link/{actions.issue_link(student.user, timezone.now())}/"
    client.post(client.get(path).url, NEW)
    assert who(sign_in("student@example.org", **NEW)) == "student@example.org"
    assert Client().get(path).status_code == 410


def test_guessing_locks_one_account_and_not_the_classroom(student):
    give_password(student)
    for n in range(60):
        sign_in(f"classmate{n}@example.org", "a typo")
    assert who(sign_in("student@example.org")) == "student@example.org"
    for _ in range(10):
        sign_in("student@example.org", "a guess")
    assert "Too many failed" in sign_in("student@example.org").reply.text


def test_guessing_across_accounts_is_stopped(student, monkeypatch, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    few = replace(limits.WRONG_PASSWORDS_FROM_NETWORK, most=3)
    monkeypatch.setattr(limits, "WRONG_PASSWORDS_FROM_NETWORK", few)
    replies = [sign_in(f"n{n}@example.org", "a guess").reply.text for n in range(4)]
    assert ["Too many failed" in reply for reply in replies] == [False, False, False, True]


def test_only_the_first_browser_sets_the_time_zone(student):
    give_password(student)
    for zone in ("Mars/Olympus", "Asia/Tokyo", "Europe/Paris"):
        sign_in("student@example.org", time_zone=zone)
    assert queries.time_zone_of(student.user.pk) == "Asia/Tokyo"
