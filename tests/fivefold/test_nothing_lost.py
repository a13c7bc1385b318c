"""Real processes. `python -m benchmarks.faults` runs the same faults at full size."""

import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.harness import faults
from tests.harness.services import until
from tests.harness.site import graded, kill, result, submit
from tests.steps import RIGHT

pytestmark = pytest.mark.slow

LEASE_SECONDS = 3


def test_every_submission_gets_one_result_whatever_dies_in_a_school(school, postgres, redis):
    school.environment["FIVEFOLD_LEASE_SECONDS"] = str(LEASE_SECONDS)
    target = faults.School(school, LEASE_SECONDS, postgres, redis)
    report = faults.endure(target, submissions=120, rounds=1, seed=17)
    assert (report.accepted, report.broken) == (120, [])


def test_every_submission_gets_one_result_when_serve_alone_is_killed(site):
    site.environment["FIVEFOLD_LEASE_SECONDS"] = str(LEASE_SECONDS)
    report = faults.endure(faults.Embedded(site, LEASE_SECONDS), submissions=45, rounds=1, seed=17)
    assert (report.accepted, report.broken) == (45, [])


def test_a_frozen_or_absent_redis_stops_neither_submitting_nor_grading(school, redis):
    school.serve("--no-worker")
    school.start("worker")
    (student,) = school.students(1)
    assert graded(student, "centre", RIGHT)["verdict"] == "passed"
    redis.process.send_signal(signal.SIGSTOP)
    assert graded(student, "centre", RIGHT)["verdict"] == "passed"
    redis.close()
    assert graded(student, "centre", RIGHT)["verdict"] == "passed"


def test_the_same_key_sent_many_times_at_once_makes_one_submission(school):
    school.serve("--no-worker")
    (student,) = school.students(1)
    request = {"json": {"code": RIGHT}, "headers": {"Idempotency-Key": "once"}}
    with ThreadPoolExecutor(8) as pool:
        replies = pool.map(lambda _: student.post("labs/centre/submissions/", **request), range(8))
        assert len({reply.json()["id"] for reply in replies}) == 1


def test_stopping_a_worker_hands_its_run_to_the_next_at_no_cost(school):
    school.serve("--no-worker")
    worker, (student,) = school.start("worker"), school.students(1)
    graded(student, "centre", RIGHT)
    slow = submit(student, "centre", "import time; time.sleep(1.5)\n" + RIGHT)
    until(lambda: student.get(f"submissions/{slow}/").json()["status"] == "running")
    worker.terminate()
    assert worker.wait(20) == 0
    assert student.get(f"submissions/{slow}/").json()["status"] == "queued"
    successor = school.start("worker")
    assert result(student, slow)["verdict"] == "passed"
    kill(successor)
