from fivefold.accounts.models import (
    Admission,
    DeletionRequest,
    JoinLink,
    OneTimeLink,
    OwedMail,
    Reminder,
    RosterEntry,
    TokenName,
    User,
)
from fivefold.web.models import SentForm

__all__ = [
    "Admission",
    "DeletionRequest",
    "JoinLink",
    "OneTimeLink",
    "OwedMail",
    "Reminder",
    "RosterEntry",
    "SentForm",
    "TokenName",
    "User",
]
