import pytest
from django.contrib.auth.models import Group
from django.utils import timezone

from courses.files import archives, exporting
from courses.models import Card, Check, Course, CourseImport, Lab, Lesson
from fivefold.accounts import roles
from fivefold.accounts.actions import add_teacher
from fivefold.admin.authoring.publication import edit_url
from reviews.actions import add_own_card
from tests.fivefold.authoring.forms import add, arrange, copy, file, save
from tests.steps import work_off

KINDS = ("course", "lesson", "lab", "question", "card", "term", "dataset")
MARKUP = '<img src=x onerror=alert(1) x-init="alert(1)">'


@pytest.fixture
def pages(instructor, lesson, lab):
    add(instructor, "dataset", file=file("heights.csv", "cm\n170\n"), credit="Ours.")
    course = lesson.course
    rows = [course, lesson, lab, lesson.questions.first(), course.data_sets.get()]
    add(instructor, "term", lesson=lesson.pk, name="offset", definition="What is subtracted.")
    rows += [lesson.cards.filter(origin="lesson").first(), lesson.terms.get(name="offset")]
    return [
        *map(edit_url, rows),
        *(edit_url(row).replace("change", "history") for row in rows),
        *(f"/admin/courses/lesson/{lesson.pk}/{p}/" for p in ("standing", "revisions", "retire")),
        f"/admin/courses/lab/{lab.pk}/try/",
        f"/admin/courses/course/{course.pk}/export/",
    ]


def test_another_instructor_reaches_nothing_of_a_course(instructor, stranger, pages, lesson, lab):
    add(stranger, "course", title="Theirs", slug="theirs")
    add(stranger, "lesson", title="Their day")
    for path in pages:
        assert instructor.get(path, follow=True).status_code == 200, path
        for reply in (stranger.get(path), stranger.post(path)):
            assert reply.status_code == 404 or reply.headers["Location"] == "/admin/", path
    preview = f"/admin/courses/lesson/{lesson.pk}/preview/"
    assert [client.post(preview).status_code for client in (instructor, stranger)] == [200, 404]
    lists = [f"/admin/courses/{kind}/{rest}" for kind in KINDS for rest in ("", "?q=e", "add/")]
    for path in (*lists, "/admin/", "/admin/courses/card/import/"):
        page = stranger.get(path, follow=True).text
        for secret in (
            lesson.title,
            lab.title,
            lesson.course.title,
            "heights.csv",
            "is subtracted",
        ):
            assert secret not in page, path
    assert "Select a valid choice" in add(stranger, "lab", lesson=lesson.pk, title="In").text
    assert "Select a valid" in add(stranger, "lesson", course=lesson.course_id, title="In").text
    cards = {"lesson": lesson.pk, "file": file("c.csv", "Front,Back\na,b")}
    assert "Select a valid choice" in stranger.post("/admin/courses/card/import/", cards).text
    for action in ("publish", "copy", "retire"):
        stranger.post("/admin/courses/lesson/", {"action": action, "_selected_action": lesson.pk})
    arrange(stranger, {lesson: 9}, by="day")
    assert not Check.objects.exists() and lesson.course.lessons.exclude(published=None).count() == 2
    assert Lesson.objects.get(pk=lesson.pk).day == 1


def test_an_assistant_neither_publishes_nor_deletes(student, pages, lesson):
    user = student.user
    user.is_staff = True
    user.save()
    user.groups.add(Group.objects.get(name=roles.ASSISTANTS))
    add_teacher(user, lesson.course.cohorts.get(), "assistant")
    deleting = f"/admin/courses/question/{lesson.questions.first().pk}/delete/"
    for path in (*pages, deleting, "/admin/courses/course/import/"):
        reply = student.post(path, {"_publish": "", "post": "y"})
        assert reply.status_code in (403, 404) or reply.headers["Location"] == "/admin/", path
    assert "Start here" not in student.get("/admin/").text
    assert not Check.objects.exists() and lesson.questions.count() == 2


def test_students_own_cards_never_show(instructor, student):
    instructor.user.is_superuser = True
    instructor.user.save()
    add_own_card(student.user.pk, "A private front", "back", timezone.now())
    assert "A private front" not in instructor.get("/admin/courses/card/?q=private").text
    assert instructor.get(edit_url(Card.objects.get(origin="own"))).status_code == 302


def test_an_import_cannot_touch_anothers_course_or_lab(instructor, stranger, lesson, lab):
    def preview(files, **fields):
        upload = {"archive": file("c.zip", archives.pack(files))} | fields
        return stranger.post("/admin/courses/course/import/", upload, follow=True)

    files = exporting.files_of(lesson.course)
    assert "is not one of yours" in preview(files).text
    page = preview(files | {"course.yaml": b"slug: other\ntitle: Other"})
    assert "Lab centre: another course has a lab of that name" in page.text
    stranger.post(page.request["PATH_INFO"], {"agreed": "anything"})
    work_off()
    assert CourseImport.objects.get().problems and Course.objects.count() == 1
    page = preview(files, slug="other")
    assert instructor.get(page.request["PATH_INFO"]).status_code == 404
    stranger.post(page.request["PATH_INFO"], {"agreed": page.context["plan"].digest})
    work_off()
    assert dict(Lab.objects.values_list("slug", "lesson__course__slug")) == {
        "centre": lesson.course.slug,
        "centre-other": "other",
    }
    assert stranger.get("/labs/centre-other/").status_code == 200


def test_what_an_instructor_writes_stays_text(instructor, student, pages, lesson, lab):
    save(instructor, lesson.course, title=MARKUP)
    save(instructor, lab, title=MARKUP, prompt=MARKUP, **{"parts-0-title": MARKUP})
    save(instructor, lesson.questions.first(), prompt=MARKUP, **{"options-0-text": MARKUP})
    save(instructor, lesson.cards.filter(origin="lesson").first(), front=MARKUP)
    save(instructor, term := lesson.terms.get(name="offset"), name=MARKUP, definition=MARKUP)
    body = f"### The mean\n{MARKUP}"
    save(instructor, lesson, title=MARKUP, body=body, _publish="")
    work_off()
    assert Check.objects.get().problems == []
    instructor.post(f"/admin/courses/lab/{lab.pk}/try/", {"code": f"print('{MARKUP}')"})
    work_off()
    cell = MARKUP.replace('"', "")
    texts = [
        add(instructor, "dataset", file=file("a.csv", f"{cell}\n{cell}1"), credit=MARKUP).text,
        instructor.post(f"/admin/courses/lesson/{lesson.pk}/preview/", {"text": body}).text,
        instructor.post("/admin/courses/lesson/markdown/", {"text": body}).text,
        lab.trials.get().html,
        copy(instructor, term).text,
        copy(instructor, term, to=lesson.pk).text,
        student.get(lesson.get_absolute_url()).text,
    ]
    lists = [f"/admin/courses/{kind}/{rest}" for kind in KINDS for rest in ("", "add/")]
    deleting = f"/admin/courses/question/{lesson.questions.first().pk}/delete/"
    texts += [
        instructor.get(p, follow=True).text for p in (*pages[:-1], *lists, deleting, "/admin/")
    ]
    assert [
        text[text.find("<img src=x") - 200 :][:300] for text in texts if "<img src=x" in text
    ] == []
