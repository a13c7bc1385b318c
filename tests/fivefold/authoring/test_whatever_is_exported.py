"""Whatever state instructors leave a course in, its export imports, here and on another site."""

import io
import random

import pytest
import yaml
from django.core.management import call_command
from django.db import transaction

from courses import queries
from courses.authoring import actions, drafts, history
from courses.files import archives, exporting, import_plans
from courses.models import Course, CourseImport, DataSet, Lesson
from courses.spec.data_files import DataFile
from courses.spec.plain_files import ContentError
from fivefold.authoring import publishing
from fivefold.authoring.folder_check import FolderCheck
from sandbox.limits import MB
from tests.fivefold.authoring.forms import add, file, save, write_out
from tests.steps import publish, work_off

IMPORT = "/admin/courses/course/import/"
TERMS = ["Drift", "Смещение", "no", "1: x"]
NAMES = ["Häuser 2024.csv", "данные.txt", "2024", "a #1.csv"]
TEXTS = ["Plain", "a: b\n---\n- c", "## Данные\n\n## Данные\n\n## Exercise\n\n## Exercise", "null"]


def run(*arguments):
    call_command(*map(str, arguments), stdout=(out := io.StringIO()))
    return out.getvalue()


class Author:
    """Each step is something that the admin allows, whether or not it makes sense."""

    def __init__(self, seed, course, user):
        self.random, self.course, self.user = random.Random(seed), course, user

    def work(self, steps):
        kinds = [self.add_day, self.write, self.define, self.upload, self.leave_unfinished]
        kinds += [self.renumber, self.retire, self.delete, self.restore, self.delete_data]
        for step in self.random.choices(kinds, [3, 4, 3, 3, 1, 2, 2, 2, 1, 2], k=steps):
            lesson = self.random.choice(self.course.lessons.all())
            history.before_editing(lesson.pk)
            if step(lesson) and self.random.random() < 0.7:
                publishing.request(lesson, self.user.pk)
                work_off()

    def add_day(self, _):
        key, day = f"day-{self.random.randrange(10**6)}", self.random.randint(1, 7)
        self.course.lessons.create(key=key, day=day, title=self.random.choice(TERMS), body="New")

    def write(self, lesson):
        terms = list(self.course.lessons.exclude(terms=None).values_list("terms__name", flat=True))
        links = [f"[[{term}]]" for term in terms if term[0].isalpha()]
        links.append(f"[[day {self.course.lessons.last().day}]]")
        lesson.body = "\n\n".join([self.random.choice(TEXTS), *links])
        lesson.data = dict(self.course.data_sets.values_list("name", "blob_id"))
        lesson.labs.update(section="")
        lesson.save()
        return True

    def define(self, lesson):
        if not lesson.terms.all().delete()[0]:
            lesson.terms.create(name=self.random.choice(TERMS), definition="One\r\nTwo")
        return True

    def upload(self, _):
        """Under a name that is taken, this is what an import or a newer release does."""
        data = DataFile(self.random.choice(NAMES), "Ours", self.random.randbytes(20))
        actions.replace_data_set(self.course, data)

    def leave_unfinished(self, lesson):
        question = lesson.questions.create(key=f"q{self.random.randrange(10**6)}", prompt="Why?")
        question.options.create(text=self.random.choice(TEXTS), why="")
        lesson.cards.get_or_create(key="half", front="No back", kind="numeric")
        for lab in lesson.labs.all():
            lab.parts.create(name="not a name", weight=0)
            lab.solutions.create(key="median", code="pass")

    def renumber(self, lesson):
        other = self.random.choice(self.course.lessons.all())
        Lesson.objects.filter(pk=other.pk).update(day=lesson.day)
        Lesson.objects.filter(pk=lesson.pk).update(day=other.day)
        return True

    def retire(self, lesson):
        actions.retire(lesson.pk)

    def delete(self, _):
        if draft := self.course.lessons.filter(versions=None).last():
            draft.delete()

    def restore(self, lesson):
        history.restore(self.random.choice(lesson.revisions.order_by("id")), self.user.pk)
        return True

    def delete_data(self, _):
        if data_set := self.course.data_sets.last():
            data_set.delete()


def state(course):
    days = {
        lesson.key: (
            lesson.published and lesson.published.digest,
            drafts.if_complete(source := drafts.source_of(lesson)) or source,
        )
        for lesson in course.lessons.all()
    }
    pinned = {d for lesson in course.lessons.all() for d in lesson.data.values()}
    data = list(course.data_sets.values_list("name", "credit", "blob_id"))
    return days, data, queries.data_files({digest: digest for digest in pinned})


def import_in_admin(client, content, **fields):
    page = client.post(IMPORT, {"archive": file("c.zip", content), **fields}, follow=True)
    assert not page.context["problems"]
    client.post(page.request["PATH_INFO"], {"agreed": page.context["plan"].digest})
    work_off()
    assert CourseImport.objects.get().problems == []


def exported(client, course):
    return client.get(f"/admin/courses/course/{course.pk}/export/").content


@pytest.mark.parametrize("seed", range(8))
def test_any_course_imports_as_it_was_exported(instructor, lesson, tmp_path, seed):
    with transaction.atomic():
        Author(seed, course := lesson.course, instructor.user).work(steps=30)
        before, content = state(course), exported(instructor, course)
        run("export_course", tmp_path)
        assert run("import_course", tmp_path) == "Nothing changes.\n"
        transaction.set_rollback(True)  # What is left is a site as it was installed.
    for cached in (queries.day_spec, queries.day_built, queries.lab_spec):
        cached.cache_clear()
    import_in_admin(instructor, content) if seed % 2 else run("import_course", tmp_path)
    assert state(course) == before


def linking(instructor, lesson, words):
    add(instructor, "lesson", title="Later")
    later = Lesson.objects.get(key="later")
    save(instructor, later, body="Soon.")
    later.terms.create(name="Drift", definition="Slow change.")
    publish(instructor, later)
    spread = lesson.course.lessons.get(key="spread")
    save(instructor, spread, body=words)
    publish(instructor, spread)
    actions.retire(later.pk)
    return later


def test_links_and_terms_may_lead_to_a_draft_with_no_list_of_exceptions(
    instructor, lesson, tmp_path
):
    linking(instructor, lesson, "See [[drift]] on [[day 3]].")
    files = exporting.files_of(lesson.course)
    del files["exceptions.yaml"]  # As release 0.1.0 wrote it.
    run("import_course", root := write_out(files, tmp_path), "--slug", "again")
    assert Lesson.objects.get(course__slug="again", key="spread").published
    assert FolderCheck(root).day(2, root / "02-spread", update=False)["problems"] == []


def test_only_the_problems_that_the_site_had_are_accepted(instructor, lesson, tmp_path):
    later = linking(instructor, lesson, "See [[drift]] on [[day 3]].")
    later.terms.all().delete()
    save(instructor, later, day=1)
    root = write_out(exporting.files_of(lesson.course), tmp_path)
    accepted = yaml.safe_load((root / "exceptions.yaml").read_text())["accepted"]
    assert accepted == {"spread": ["missing term drift", "missing day 3"]}
    assert FolderCheck(root).day(2, root / "02-spread", update=False)["problems"] == []
    run("import_course", root, "--slug", "again")
    with (root / "02-spread/lesson.md").open("a") as text:
        text.write("And [[a typo]].")
    assert FolderCheck(root).day(2, root / "02-spread", update=False)["problems"] == [
        "The term [[a typo]] is not defined by any day."
    ]


def test_a_link_to_a_lab_follows_it_into_another_course(instructor, lesson):
    save(instructor, lesson, body=lesson.body + "\n\n[Try it](/labs/centre/)")
    publish(instructor, lesson)
    import_in_admin(instructor, exported(instructor, lesson.course), slug="again")
    copy = Lesson.objects.get(course__slug="again", key="centring")
    assert copy.published.source["body"].endswith("(/labs/centre-again/)")


def test_data_sets_past_the_limit_of_other_uploads_travel_in_a_zip(instructor, student, lesson):
    for name in ("one.bin", "two.bin"):
        content = random.Random(name).randbytes(11 * MB)
        actions.replace_data_set(lesson.course, DataFile(name, "Ours", content))
    content, before = exported(instructor, lesson.course), state(lesson.course)
    assert student.post(IMPORT, {"archive": file("c.zip", content)}).status_code == 413
    DataSet.objects.all().delete()
    import_in_admin(instructor, content)
    assert state(lesson.course) == before


def test_no_zip_is_made_that_could_not_be_imported(instructor, lesson, monkeypatch):
    monkeypatch.setattr(archives, "MOST_BYTES", 100)
    page = instructor.get(f"/admin/courses/course/{lesson.course_id}/export/", follow=True)
    assert "Nothing was exported" in page.text and "export_course" in page.text


def test_a_restore_says_that_a_data_set_has_gone(instructor, tmp_path):
    spread = Lesson.objects.get(key="spread")
    add(instructor, "dataset", file=file("ages.csv", "age\n7\n"), credit="Ours")
    save(instructor, spread, data_sets=(data_set := DataSet.objects.get()).pk)
    reading = spread.revisions.last()
    save(instructor, spread, data_sets=[])
    instructor.post(f"/admin/courses/dataset/{data_set.pk}/delete/", {"post": "yes"})
    path = f"/admin/courses/lesson/{spread.pk}/revisions/"
    page = instructor.post(path, {"revision": reading.pk}, follow=True)
    assert "ages.csv has been deleted" in page.text
    assert Lesson.objects.get(pk=spread.pk).data == {}


def test_a_draft_that_reads_lost_bytes_is_told_so_and_exports(instructor, lab):
    lab.data = {"gone.csv": "0" * 64}
    lab.save()
    check = publishing.request(lab.lesson, instructor.user.pk)
    work_off()
    check.refresh_from_db()
    assert check.problems[0].startswith("Lab centre: the data set gone.csv has been deleted")
    assert not any(b"gone.csv" in text for text in exporting.files_of(lab.lesson.course).values())


def test_a_master_that_was_published_travels_as_a_draft(lesson, tmp_path):
    day = queries.day_spec(lesson.published_id)
    day = day.model_copy(update={"body": day.body + "\n\nx = 1 # SOLUTION"})
    drafts.overwrite(lesson.course, day)
    actions.publish(lesson.pk, day, queries.day_built(lesson.published_id), {})
    run("export_course", tmp_path)
    run("import_course", tmp_path, "--slug", "again")
    assert Course.objects.get(slug="again").lessons.get(key="centring").published is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("title: [", "unfinished.yaml"),
        ("published_id: 1", "no such field"),
        ("pass_percent: -1", "pass_percent"),
        ("pass_percent:", "pass_percent"),
        ("verified_on: 3", "verified_on"),
        ("questions: 3", "must be a list"),
        ("questions: [3]", "questions → 1"),
        ("questions: [{key: a}, {key: a}]", "two questions"),
        ("questions: [{key: a, answer: .nan}]", "answer"),
        ("cards: [{key: a, kind: odd}]", "kind"),
        ("labs: [{slug: ../a}]", "slug"),
        ("labs: [{title: No slug}]", "slug"),
        ("data: [earlier-data/0000000000000000/../../course.yaml]", "no file"),
    ],
)
def test_a_faulty_unfinished_draft_is_named(lesson, tmp_path, text, cause):
    files = exporting.files_of(lesson.course) | {"drafts/03-new/unfinished.yaml": text.encode()}
    with pytest.raises(ContentError, match=f"drafts/03-new.*{cause}"):
        import_plans.plan(write_out(files, tmp_path))
