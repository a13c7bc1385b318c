import shutil

import pytest

from courses.authoring import actions
from courses.files import bundled
from courses.models import AssessmentAttempt, Lab, Lesson, LessonVersion
from fivefold.authoring import publishing
from tests.fivefold.authoring.forms import add, save
from tests.harness.site import SMALL_COURSE
from tests.steps import RIGHT, complete, get, graded, publish, work_off


@pytest.fixture
def release(db, tmp_path):
    """Load the small course with some of its folders renamed, or removed by a name of None."""

    def load(moves):
        shutil.rmtree(root := tmp_path / "release", ignore_errors=True)
        shutil.copytree(SMALL_COURSE, root)
        for old, new in moves.items():
            shutil.move(root / old, root / new) if new else shutil.rmtree(root / old)
        bundled.load(root)
        return root

    return load


def live():
    days = Lesson.objects.exclude(published=None).order_by("published__day")
    return list(days.values_list("published__day", "key"))


def test_a_renamed_day_is_retired_and_its_lab_moves_with_the_work(release, student, lesson, lab):
    complete(student, lesson)
    submission = graded(student, RIGHT)
    release({"01-centring": "01-means"})
    assert live() == [(1, "means"), (2, "spread")]
    moved = Lab.objects.get(pk=lab.pk)
    assert (moved.lesson.key, moved.published_id) == ("means", lab.published_id)
    assert get(student, f"submissions/{submission['id']}/")["verdict"] == "passed"
    assert AssessmentAttempt.objects.get().version.lesson == lesson
    release({})
    assert live() == [(1, "centring"), (2, "spread")]
    assert Lab.objects.get(lesson=lesson).published_id == lab.published_id


def test_a_lab_that_moves_to_a_later_day_keeps_its_version(release, lab):
    release({"01-centring/labs": "02-spread/labs"})
    assert Lab.objects.get(lesson__key="spread").published_id == lab.published_id


def test_a_removed_day_is_retired_until_an_instructor_wants_it(release, instructor, lesson):
    release({"01-centring": None})
    assert live() == [(2, "spread")] and Lab.objects.get().published is None
    publish(instructor, lesson)
    release({"01-centring": None, "02-spread": "03-spread"})
    assert live() == [(1, "centring"), (3, "spread")]


def test_an_edited_day_stays_and_its_successor_is_a_draft(release, instructor, lesson, lab):
    save(instructor, lab, prompt="My own words.")
    release({"01-centring": "01-means"})
    assert live() == [(1, "centring"), (2, "spread")]
    assert lesson.labs.get().prompt == "My own words."
    assert Lesson.objects.get(key="means").labs.get().slug == "centre-small"


def test_a_day_that_an_instructor_retired_does_not_come_back(release, lesson):
    actions.retire(lesson.pk)
    release({"02-spread": "03-spread"})
    release({"01-centring": "01-means"})
    assert live() == [(2, "spread")]


def test_days_wait_for_the_number_of_an_added_day(release, instructor):
    add(instructor, "lesson", title="Mine")
    publish(instructor, mine := Lesson.objects.get(key="mine"))
    root = release({"02-spread": "03-spread", "01-centring": "02-means"})
    assert live() == [(1, "centring"), (2, "spread"), (3, "mine")]
    save(instructor, mine, day=4)
    publish(instructor, mine)
    bundled.load(root)
    assert live() == [(2, "means"), (3, "spread"), (4, "mine")]
    assert Lab.objects.get(slug="centre", lesson__key="means").published


def test_nothing_is_retired_for_a_day_that_cannot_be_loaded(release):
    release({"01-centring/built": None, "01-centring": "01-means"})
    assert live() == [(1, "centring"), (2, "spread")]


def test_publishing_one_of_two_swapped_days_moves_only_the_others_number(instructor, lesson):
    spread = Lesson.objects.get(key="spread")
    save(instructor, spread, day=1, body="Not ready: [[nothing]]")
    save(instructor, lesson, day=2)
    publishing.request(lesson, instructor.user.pk, publishes=False)
    work_off()
    assert live() == [(1, "centring"), (2, "spread")]
    publish(instructor, lesson)
    assert live() == [(1, "spread"), (2, "centring")]
    assert "Not ready" not in Lesson.objects.get(key="spread").published.source["body"]


def test_a_day_cannot_be_pushed_onto_a_third(instructor, lesson):
    add(instructor, "lesson", title="Third")
    publish(instructor, third := Lesson.objects.get(key="third"))
    save(instructor, Lesson.objects.get(key="spread"), day=3)
    save(instructor, lesson, day=2, _publish="")
    work_off()
    assert "“Third” is day 3 already" in lesson.checks.get().problems[0]
    assert LessonVersion.objects.count() == 3
    save(instructor, third, day=1)
    publish(instructor, lesson)
    assert live() == [(1, "third"), (2, "centring"), (3, "spread")]
