from tests.steps import get, post, work_off


def send(client, lesson, code, number=2, **fields):
    return post(client, f"lessons/{lesson.pk}/scripts/{number}/runs/", {"code": code, **fields})


def run(client, lesson, code, **fields):
    run_id = send(client, lesson, code, **fields).json()["id"]
    work_off()
    return get(client, f"script-runs/{run_id}/?wait=1")["result"]
