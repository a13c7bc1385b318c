import json
import logging
import secrets

import pytest
from django.test import Client

from fivefold.operations import logs

EMIT = """
import logging
from gunicorn.config import Config
from gunicorn.glogging import Logger
job = {"job_kind": "grade", "job_subject": "7", "tries": 1, "seconds": 0.25}
logging.getLogger("grading.queue.worker").info("Finished\\\\n%s", "it", extra=job)
Logger(Config()).warning("Error handling request /accounts/link/%s/", "aB3-_" * 9)
"""


def test_jobs_and_the_web_server_log_one_json_object_a_line(site):
    site.environment["FIVEFOLD_LOG_FORMAT"] = "json"
    lines = site.run("shell", "--no-imports", "--command", EMIT).stderr.splitlines()
    job, server = map(json.loads, lines)
    assert [job[name] for name in ("level", "job_kind", "seconds")] == ["INFO", "grade", 0.25]
    assert server["message"] == "Error handling request /accounts/link/[hidden]/"


@pytest.mark.parametrize("formatter", [logs.Plain(), logs.Json()])
def test_a_failed_request_leaves_no_secret_in_the_log(db, caplog, formatter):
    path = "/accounts/link/short-one/"
    request = Client().get(path).wsgi_request
    hidden = [secrets.token_hex(32), "x-_Z" * 11, "hunter2"]
    fault = ValueError("Token {} at /accounts/first/{}/ from redis://:{}@cache".format(*hidden))
    logging.getLogger("django.request").error(
        "Internal Server Error: %s", path, exc_info=fault, extra={"request": request}
    )
    line = formatter.format(caplog.records[-1])
    assert "/accounts/link/<str:token>/" in line
    assert "ValueError" in line
    assert [secret for secret in [*hidden, "short-one"] if secret in line] == []
