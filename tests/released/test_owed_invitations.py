import sqlite3
import tarfile
from contextlib import closing

import pytest

from tests.harness.site import SMALL_COURSE, Site
from tests.released.make_files import FILES

pytestmark = pytest.mark.slow

OWED = """
from fivefold.runtime import startup; startup.prepare()
from django.utils import timezone
from fivefold.accounts.models import OwedMail
owed = OwedMail.objects.get(enrolment=1, next_at__lte=timezone.now())
print(owed.kind, owed.user == owed.enrolment.user)
"""


def test_an_invitation_that_release_0_1_0_owed_is_still_sent(tmp_path):
    with tarfile.open(FILES / "data.tar.gz") as packed:
        packed.extractall(tmp_path, filter="data")
    with closing(sqlite3.connect(tmp_path / "home/fivefold.sqlite3")) as database, database:
        database.execute("INSERT OR IGNORE INTO fivefold_owedinvitation VALUES (1)")
    site = Site(tmp_path / "home", FIVEFOLD_COURSE=str(SMALL_COURSE))
    assert site.python(OWED) == "invitation True"
