"""Keep labs' builds in the database, and queue the ones that are missing."""

import hashlib
import platform
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.metadata import version

from django.conf import settings

from courses.authoring import actions as course_actions
from courses.models import Blob, Lab
from courses.queries import lab_spec
from courses.sandboxes import shared_sandbox
from courses.scripts.outputs import library_versions
from courses.spec import LabSpec, digest
from grading.engine.build import building, vetting
from grading.engine.build.build_runs import BuildError, BuildRuns
from grading.engine.plan import Plan
from grading.engine.run.lab_sandbox import LabSandbox
from grading.models import Computation, Installation, Job, LabBuild
from grading.queue import jobs

JOB = "build"


@dataclass(frozen=True)
class Ready:
    build_id: int
    plan: Plan


@cache
def libraries() -> dict[str, str]:
    python = ".".join(platform.python_version_tuple()[:2])
    return library_versions() | {"cloudpickle": version("cloudpickle"), "python": python}


def environment() -> str:
    return digest(libraries())


@cache
def installation_secret() -> str:
    return Installation.objects.get_or_create(pk=1)[0].secret


def sandbox_for(lab: LabSpec) -> LabSandbox:
    return LabSandbox(shared_sandbox(), lab, settings.SANDBOX_CEILING, _blob)


def build(lab: LabSpec, between_steps: Callable[[], None] = lambda: None) -> Ready:
    """The lab's build, made now if there is none. Raises BuildError."""
    keys = {"fingerprint": building.fingerprint(lab), "environment": environment()}
    row = LabBuild.objects.filter(**keys).first()
    if row is None:
        plan = building.build(_build_runs(lab, between_steps))
        fields = {"lab_slug": lab.slug, "libraries": libraries(), "plan": plan.model_dump_json()}
        fields["data"] = _data_of(lab)
        earlier = LabBuild.objects.filter(fingerprint=keys["fingerprint"]).order_by("id").last()
        moved = plan.kinds_moved_since(Plan.model_validate_json(earlier.plan)) if earlier else []
        row, _ = LabBuild.objects.get_or_create(**keys, defaults=fields | {"moved": moved})
    return Ready(row.pk, Plan.model_validate_json(row.plan))


def check(lab: LabSpec, between_steps: Callable[[], None]) -> Plan:
    """Build the lab and hold it to the rules for publishing. Raises BuildError."""
    plan = build(lab, between_steps).plan
    vetting.vet(_build_runs(lab, between_steps), plan)
    return plan


def _build_runs(lab: LabSpec, between_steps: Callable[[], None]) -> BuildRuns:
    return BuildRuns(sandbox_for(lab), _Store(between_steps, _data_of(lab)), installation_secret())


def _data_of(lab: LabSpec) -> str:
    return " ".join(lab.data.values())


def find(version_id: int) -> Ready | None:
    try:
        return _find(version_id)
    except LabBuild.DoesNotExist:
        return None


@lru_cache(maxsize=128)
def _find(version_id: int) -> Ready:
    fingerprint = building.fingerprint(lab_spec(version_id))
    row = LabBuild.objects.get(fingerprint=fingerprint, environment=environment())
    return Ready(row.pk, Plan.model_validate_json(row.plan))


def request_now(version_id: int) -> Job | None:
    """Queue the build ahead of background work. None if it has just finished."""
    jobs.enqueue(JOB, version_id, priority=Job.Priority.SOMEONE_WAITS)
    job = Job.objects.filter(kind=JOB, subject=version_id).first()
    if job:
        jobs.hurry(job)
    return job


def request_missing() -> None:
    """After a first start or a library upgrade, in the order of the course."""
    built = set(
        LabBuild.objects.filter(environment=environment()).values_list("fingerprint", flat=True)
    )
    labs = Lab.objects.filter(published__isnull=False).order_by("lesson__day", "position")
    for version_id in labs.values_list("published_id", flat=True):
        if building.fingerprint(lab_spec(version_id)) not in built:
            jobs.enqueue(JOB, version_id, priority=Job.Priority.WHEN_IDLE)
    jobs.try_again(Job.objects.filter(kind=JOB))


def abandon_failed() -> None:
    """Free the submissions that wait for a version which cannot be built and has been replaced."""
    published = Lab.objects.filter(published__isnull=False).values_list("published_id", flat=True)
    Job.objects.filter(kind=JOB, set_aside=True).exclude(
        subject__in=list(map(str, published))
    ).delete()


def run_job(claim: jobs.Claim) -> None:
    try:
        build(lab_spec(int(claim.job.subject)), claim.give_way)
    except BuildError as error:
        claim.set_aside(str(error))
    else:
        with claim.finishing():
            pass


@lru_cache(maxsize=128)
def _blob(blob_digest: str) -> bytes:
    return bytes(Blob.objects.get(digest=blob_digest).data)


@dataclass(frozen=True)
class _Store:
    between_steps: Callable[[], None]
    data: str

    def recall(self, key: str) -> str | None:
        return Computation.objects.filter(key=self._own(key)).values_list("text", flat=True).first()

    def remember(self, key: str, text: str) -> None:
        row = Computation(self._own(key), text, self.data)
        Computation.objects.bulk_create([row], ignore_conflicts=True)
        self.between_steps()

    def keep_blob(self, data: bytes) -> str:
        blob_digest = hashlib.sha256(data).hexdigest()
        course_actions.store_blobs(Blob.Kind.CASE, {blob_digest: data})
        return blob_digest

    def _own(self, key: str) -> str:
        return digest(building.ENGINE, environment(), key)
