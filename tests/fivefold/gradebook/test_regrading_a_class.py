from courses.models import AssessmentAttempt, Completion, Option
from fivefold.accounts.actions import add_author
from tests.fivefold.gradebook.helpers import agreed, at, cell, member
from tests.steps import RIGHT, complete, get, graded, publish, swap_right_and_wrong, work_off

OTHER_CHOICE = {"sum": ["0"], "mean": ["0.77"]}


def regrade_lab(author, lab, reason=""):
    swap_right_and_wrong(author, lab)
    page = author.post(f"/admin/grading/regrade/start/{lab.pk}/").url
    work_off()
    author.post(page, {"reason": reason})


def swap_the_key(author, lesson):
    for option in Option.objects.filter(question__key="sum")[:2]:
        option.right = not option.right
        option.save()
    publish(author, lesson)
    lesson.refresh_from_db()
    return f"/admin/grading/regrade/assessment/{lesson.pk}/"


def test_a_student_who_loses_a_pass_is_told_why(teacher, ada, spring, lab, clock):
    clock(1)
    attempt = graded(ada, RIGHT)["id"]
    add_author(teacher.user, spring.course)
    regrade_lab(teacher, lab, "The <b>median</b> was meant.")
    assert cell(ada) == ("scored", 0)
    assert "No longer passed after a regrade" in ada.get("/").text
    assert "from 100% to 0%. The reason given: “The &lt;b&gt;" in ada.get("/labs/centre/").text
    assert "graded again on 1 March 2027" in get(ada, f"submissions/{attempt}/")["feedback"]
    assert "1 of the attempts get their new scores" in teacher.get(at(spring, "trail/")).text


def test_another_authors_regrade_waits_for_the_classs_instructor(
    instructor, teacher, assistant, ada, student, spring, lab, clock
):
    clock(1)
    for client in (ada, student):
        graded(client, RIGHT)
    regrade_lab(instructor, lab)
    assert cell(ada) == ("scored", 1) and get(student, "grades/")[0]["final"] == 0
    assert "A regrade of 1 item waits" in teacher.get(at(spring, "gradebook/")).text
    form = {"do": "accept", "item": f"lab:{lab.pk}"}
    assert assistant.post(at(spring, "items/"), form).status_code == 403
    assert "100% → 0%" in teacher.post(at(spring, "items/"), form).text
    agreed(teacher, at(spring, "items/"), form)
    assert cell(ada) == ("scored", 0)


def test_a_regrade_can_be_declined_and_reopening_does_not_apply_it(
    teacher, ada, spring, lab, clock
):
    clock(1)
    graded(ada, RIGHT)
    teacher.post(at(spring, "gradebook/freeze/"), {"do": "freeze"})
    add_author(teacher.user, spring.course)
    regrade_lab(teacher, lab)
    agreed(teacher, at(spring, "gradebook/freeze/"), {"do": "reopen", "reason": "An appeal"})
    assert cell(ada) == ("scored", 1)
    teacher.post(at(spring, "items/"), {"do": "decline", "item": f"lab:{lab.pk}"})
    assert cell(ada) == ("scored", 1)
    assert "waits" not in teacher.get(at(spring, "gradebook/")).text
    assert "Your grade in Spring term still uses 100%" in ada.get("/labs/centre/").text
    assert "after all" in teacher.get(at(spring, "items/")).text
    agreed(teacher, at(spring, "items/"), {"do": "accept", "item": f"lab:{lab.pk}"})
    assert cell(ada) == ("scored", 0) and "still uses" not in ada.get("/labs/centre/").text


def test_a_wrong_answer_key_is_regraded_after_a_preview(teacher, ada, spring, lesson, clock):
    bo = member("bo@example.org", spring)
    add_author(teacher.user, spring.course)
    clock(1)
    complete(ada, lesson)
    complete(bo, lesson, OTHER_CHOICE)
    page = swap_the_key(teacher, lesson)
    for offer in ("/admin/grading/regrade/", f"/admin/courses/lesson/{lesson.pk}/change/"):
        assert "2 attempts marked by an earlier key" in teacher.get(offer).text
    assert "2 attempts would change" in teacher.get(page).text
    assert "published again" in teacher.post(page, {"version": 1}, follow=True).text
    assert cell(bo, "assessment") == ("scored", 0.5)
    for _ in range(2):
        teacher.post(page, {"version": lesson.published_id, "reason": "Our slip."})
    assert [cell(client, "assessment")[1] for client in (ada, bo)] == [0.5, 1]
    assert Completion.objects.filter(user=bo.user).exists()
    assert (
        "from 100% to 50%. The reason given: “Our slip.”" in ada.get(lesson.get_absolute_url()).text
    )
    assert [len(attempt.regrades) for attempt in AssessmentAttempt.objects.all()] == [1, 1]
    assert "marked by the present key" in teacher.get(page).text
    assert bo.get(page).status_code == 302


def test_a_question_that_asks_something_else_now_keeps_its_mark(instructor, student, lesson):
    complete(student, lesson)
    lesson.questions.filter(key="sum").update(prompt="What do they not add up to?")
    assert "marked by the present key" in instructor.get(swap_the_key(instructor, lesson)).text


def test_an_attempt_shows_for_as_long_as_its_questions_are_unchanged(instructor, student, lesson):
    complete(student, lesson)
    lesson.body = lesson.body.replace("\n\n## More", "\n\nOne more sentence.\n\n## More")
    lesson.save()
    publish(instructor, lesson)
    assert get(student, f"lessons/{lesson.pk}/assessment/")["score"] == 1
    assert "Day completed" in student.get(lesson.get_absolute_url()).text
    lesson.questions.filter(key="sum").update(prompt="Something else?")
    publish(instructor, lesson)
    assert "which scored 100%" in student.get(lesson.get_absolute_url()).text
    assert "not taken" in get(student, f"lessons/{lesson.pk}/assessment/")["detail"]
