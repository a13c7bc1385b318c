"""Delete the bytes of data sets that are gone, with the cases that labs drew from them."""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.db import transaction

from courses.models import Blob, Check, DataSet, Lab, Lesson, ScriptRun, Trial
from grading import build_cleanup
from grading.models import Regrade, Submission

# A check of a folder or an import stores its files long before any row refers to them.
GRACE = timedelta(hours=6)


def delete_forgotten(now: datetime) -> None:
    files = Blob.objects.filter(kind=Blob.Kind.DATA, stored_at__lt=now - GRACE)
    delete(list(files.values_list("pk", flat=True)))


def delete(digests: Collection[str]) -> None:
    """Those that are still needed stay, for `delete_forgotten` to find later."""
    for digest in set(digests) - _needed():
        with transaction.atomic():
            build_cleanup.forget_data(digest)
            Trial.objects.filter(source__data__icontains=digest).delete()
            Blob.objects.filter(pk=digest, kind=Blob.Kind.DATA).only("pk").delete()


def _needed() -> set[str]:
    """By a data set, a draft, what students see now, or work that is still to be run."""
    version = "version__source__data"
    pinned = [
        *Lesson.objects.values_list("data", "published__source__data"),
        *Lab.objects.values_list("data", "published__source__data"),
        *Submission.objects.filter(result=None).values_list(version),
        *Regrade.objects.filter(previewed_at=None).values_list(version),
        *ScriptRun.objects.filter(result__isnull=True).values_list(version),
        *Trial.objects.filter(html="").values_list("source__data"),
    ]
    for day in Check.objects.filter(finished_at=None).values_list("source", flat=True):
        pinned += [(reader.get("data"),) for reader in (day, *day.get("labs", ()))]
    digests = {digest for row in pinned for data in row for digest in (data or {}).values()}
    return digests | set(DataSet.objects.values_list("blob", flat=True))
