import pytest
from django.utils import timezone

from courses.authoring import copies
from courses.models import Cohort, DataSet, Lesson
from fivefold.accounts.actions import add_teacher
from tests.fivefold.authoring.forms import add, file, list_url, save


def refusals(client, row):
    """The pages for deleting it by itself, and from its list."""
    chosen = {"action": "delete_selected", "_selected_action": row.pk, "post": "yes"}
    one = client.post(f"{list_url(row)}{row.pk}/delete/", {"post": "yes"}).text
    pages = [one] if isinstance(row, Cohort) else [one, client.post(list_url(row), chosen).text]
    assert type(row).objects.filter(pk=row.pk).exists()
    assert not any("permission" in page for page in pages)
    return pages


@pytest.mark.parametrize("kind", ["lesson", "lab", "card"])
def test_what_was_published_says_how_to_retire_it(instructor, lesson, lab, kind):
    row = {"lesson": lesson, "lab": lab, "card": lesson.cards.filter(origin="lesson")[0]}[kind]
    for page in refusals(instructor, row):
        assert "It has been published" in page
        assert "Retire" in page


def test_what_is_in_use_names_its_users(instructor, lesson, lab):
    add(instructor, "dataset", course=lesson.course_id, file=file("a.txt", "a"), credit="Ours")
    data = DataSet.objects.get(name="a.txt")
    save(instructor, lab, data_sets=[data.pk])
    assert all(f"in use by “{lab}”" in page for page in refusals(instructor, data))
    assert all("1 class and 2 lessons" in page for page in refusals(instructor, lesson.course))


def test_a_class_says_what_keeps_it(instructor, lesson):
    cohort = Cohort.objects.create(course=lesson.course, slug="spring", title="Spring")
    add_teacher(instructor.user, cohort)
    cohort.enrolments.create(user=instructor.user)
    assert "in use by 1 enrolment" in refusals(instructor, cohort)[0]
    Cohort.objects.filter(pk=cohort.pk).update(frozen_at=timezone.now())
    assert f"grades of {cohort} are frozen" in refusals(instructor, cohort)[0]
    assert (
        f"grades of {cohort} are frozen"
        in instructor.post(f"{list_url(cohort)}{cohort.pk}/change/").text
    )


def test_a_day_that_was_never_published_goes_with_its_parts(instructor, lesson):
    copies.of_lesson(lesson, instructor.user.pk)
    draft = Lesson.objects.get(published=None)
    instructor.post(f"{list_url(draft)}{draft.pk}/delete/", {"post": "yes"})
    assert not Lesson.objects.filter(pk=draft.pk).exists()
