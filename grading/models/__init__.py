from grading.models.builds import Computation, Installation, LabBuild
from grading.models.hints import HintCount
from grading.models.jobs import Job, WorkerStatus
from grading.models.submissions import Regrade, Result, Submission

__all__ = [
    "Computation",
    "HintCount",
    "Installation",
    "Job",
    "LabBuild",
    "Regrade",
    "Result",
    "Submission",
    "WorkerStatus",
]
