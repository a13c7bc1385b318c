"""What a student reads and keeps in a lab: its page, drafts, hints, solution and history."""

import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.samples.lab_kinds import SQL, TYPED, publish_labs
from tests.steps import MEDIAN, RIGHT, get, graded, post, work_off

FIRST_HINT, SECOND_HINT = "Find the mean first.", "Then subtract it."


def save(client, text, revision):
    body = {"text": text, "revision": revision}
    return client.put("/api/v1/labs/centre/draft/", body, content_type="application/json")


def everything_readable(client):
    pages = [f"/labs/centre/{piece}" for piece in ("", "inputs/", "hints/", "record/")]
    routes = ("", "hints/", "draft/", "solution/", "submissions/", "notebook/")
    paths = [*pages, "/api/v1/labs/", *(f"/api/v1/labs/centre/{route}" for route in routes)]
    return "".join(client.get(path).text for path in paths)


def test_labs_are_listed_and_described(student, outsider):
    graded(student, RIGHT)
    listed = get(student, "labs/")["results"]
    assert [(lab["slug"], lab["kind"], lab["passed"]) for lab in listed] == [
        ("centre", "function", True)
    ]
    lab = get(student, "labs/centre/")
    assert lab["inputs"] == [{"name": "x", "text": "[1.0, 2.0, 3.0]", "table": None, "note": ""}]
    assert lab["starter"].startswith("def centre(x):")
    assert get(outsider, "labs/")["count"] == 0


def test_no_hint_solution_or_hidden_case_is_sent_early(student):
    seen = everything_readable(student)
    assert "subtracts the mean" in seen
    for secret in (FIRST_HINT, SECOND_HINT, "x.mean()", ">mean<", "median", "skewed", "long tail"):
        assert secret not in seen


def test_hints_come_one_at_a_time_and_are_remembered(student, classmate):
    def take(**body):
        return post(student, "labs/centre/hints/", body)

    assert take(number=2).status_code == 400
    assert take(number=1).json() == take(number=1).json() == {"hints": [FIRST_HINT], "total": 2}
    assert FIRST_HINT in student.get("/labs/centre/").text
    assert SECOND_HINT not in everything_readable(student)
    assert take().json()["hints"] == take(number=1).json()["hints"] == [FIRST_HINT, SECOND_HINT]
    assert take().status_code == 400
    assert get(classmate, "labs/centre/hints/")["hints"] == []


def test_the_solution_opens_only_to_whoever_passed(student, classmate):
    graded(student, MEDIAN)
    graded(student, RIGHT, route="runs")
    assert student.get("/api/v1/labs/centre/solution/").status_code == 403
    graded(student, RIGHT)
    assert get(student, "labs/centre/solution/") == {"code": RIGHT.strip()}
    assert "reference solution" in student.get("/labs/centre/").text
    assert classmate.get("/api/v1/labs/centre/solution/").status_code == 403
    assert "reference solution" not in classmate.get("/labs/centre/").text


def test_an_older_copy_never_overwrites_a_newer_draft(student, classmate):
    assert save(student, "on the laptop", 0).json()["revision"] == 1
    assert save(student, "on the laptop", 0).json()["revision"] == 1  # Its reply was lost.
    assert save(student, "  on the phone\n", 1).json()["revision"] == 2
    stale = save(student, "from the laptop's old tab", 1)
    assert (stale.status_code, stale.json()["text"]) == (409, "  on the phone\n")
    assert get(student, "labs/centre/draft/")["text"] == "  on the phone\n"
    assert get(classmate, "labs/centre/draft/") == {"text": "", "revision": 0, "saved_at": None}


@pytest.mark.parametrize("text", ["x" * 200_001, "a\0b", "\ud800"], ids=["long", "nul", "half"])
def test_a_draft_that_cannot_be_stored_is_refused(student, text):
    assert save(student, text, 0).status_code == 400


def test_a_students_text_stays_text(student):
    code = '# </textarea></script>"><img src=x>\n' + RIGHT
    save(student, code, 0)
    attempt = graded(student, code)["id"]
    for path in ("/labs/centre/", f"/submissions/{attempt}/attempt/"):
        page = student.get(path).text
        assert "&lt;img src=x&gt;" in page and "<img src=x>" not in page


def test_history_holds_attempts_with_their_code_and_feedback(student, classmate):
    wrong, _, right = (
        graded(student, MEDIAN),
        graded(student, RIGHT, route="runs"),
        graded(student, RIGHT),
    )
    history = get(student, "labs/centre/submissions/")["results"]
    assert history == [right | {"code": RIGHT}, wrong | {"code": MEDIAN}]
    assert "subtracts the median" in student.get(f"/submissions/{wrong['id']}/attempt/").text
    assert get(classmate, "labs/centre/submissions/")["count"] == 0
    for path in (
        "/api/v1/submissions/{}/",
        "/submissions/{}/feedback/",
        "/submissions/{}/attempt/",
    ):
        assert classmate.get(path.format(wrong["id"])).status_code == 404


def test_every_route_of_a_lab_is_closed_to_an_outsider(outsider, client):
    for piece in ("", "inputs/", "hints/", "record/"):
        assert outsider.get(f"/labs/centre/{piece}").status_code == 404
    for route in ("", "notebook/", "solution/", "draft/", "hints/", "submissions/"):
        assert outsider.get(f"/api/v1/labs/centre/{route}").status_code == 404
        assert client.get(f"/api/v1/labs/centre/{route}").status_code == 401
    for route in ("hints/", "read-file/", "read-answers/", "submissions/", "runs/"):
        assert post(outsider, f"labs/centre/{route}", {"code": RIGHT}).status_code == 404
    assert save(outsider, "text", 0).status_code == 404


def test_queries_do_not_grow_with_attempts_or_labs(student):
    def count():
        paths = ("/labs/centre/", "/api/v1/labs/", "/api/v1/labs/centre/submissions/")
        student.get(paths[0])  # Fills the caches of versions.
        with CaptureQueriesContext(connection) as queries:
            assert [student.get(path).status_code for path in paths] == [200] * 3
        return len(queries)

    graded(student, MEDIAN)
    few = count()
    for _ in range(3):
        graded(student, MEDIAN)
    publish_labs(SQL, TYPED)
    assert count() == few


def test_a_sql_lab_shows_its_tables(student):
    publish_labs(SQL)
    student.get("/labs/spend/")
    work_off()
    (orders,) = get(student, "labs/spend/")["inputs"]
    assert orders["table"]["columns"] == ["customer", "amount"]
    assert "<td>ada</td><td>32</td>" in student.get("/labs/spend/").text


def test_a_typed_lab_is_solved_from_the_numbers_that_it_shows(student):
    def submit(**answers):
        return post(student, "labs/by-hand/submissions/", {"answers": answers})

    def verdict(**answers):
        sent = submit(**answers).json()
        work_off()
        return get(student, f"submissions/{sent['id']}/")

    publish_labs(TYPED)
    assert "data-waiting" in student.get("/labs/by-hand/").text
    assert get(student, "labs/by-hand/")["inputs"] is None
    work_off()
    shown = get(student, "labs/by-hand/")["inputs"][0]["text"]
    values = json.loads(shown)
    assert len(values) == 25 and shown in student.get("/labs/by-hand/").text

    unclear = {"mean": "1,411", "extent": "−5/2"}
    read = post(student, "labs/by-hand/read-answers/", {"answers": unclear}).json()
    assert (read["read_as"], list(read["problems"])) == ({"extent": "-2.5"}, ["mean"])
    assert submit(**unclear).json() == {"mean": [read["problems"]["mean"]]}
    earlier = get(student, "labs/by-hand/")["version"] - 1
    stale = {"answers": {"mean": "1", "extent": "1"}, "version": earlier}
    assert "has been edited" in post(student, "labs/by-hand/submissions/", stale).text
    assert get(student, "labs/by-hand/")["attempts_left"] == 2

    mean, extent = f"{sum(values) / 25:.2f}".replace(".", ","), round(max(values) - min(values))
    partly = verdict(mean=mean, extent=0)
    assert partly["score"] == 0.75
    assert "The range" in student.get(f"/submissions/{partly['id']}/attempt/").text
    assert verdict(mean=mean, extent=extent)["verdict"] == "passed"
    assert get(student, "labs/by-hand/")["attempts_left"] == 0
    assert "used all your attempts" in submit(mean=mean, extent=extent).text
    assert student.get("/api/v1/labs/by-hand/notebook/").status_code == 404
