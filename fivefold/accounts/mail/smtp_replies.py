"""Tell a mail server's refusals that trying later may cure from those that it will not."""

import re
from dataclasses import dataclass
from smtplib import SMTPDataError, SMTPRecipientsRefused, SMTPResponseException

# A 5xx is final by RFC 5321, but one about the sender (a quota, relaying, a sign-in) ends when the
# day does or the operator acts. Servers give those at any step. The status codes are RFC 3463's.
ABOUT_THE_SENDER = re.compile(
    r"^5\.(1\.[78]|[3457]\.\d+)\b|quota|limit|too many|sender|relay|authenticat", re.IGNORECASE
)
NO_SUCH_MAILBOX = re.compile(r"5\.1\.(1|2|3|6|10)\b")
# RFC 5321, 4.5.3.1.10: in reply to a recipient, it is to be read as 452.
TOO_MANY_RECIPIENTS = 552


@dataclass(frozen=True)
class SmtpRefusal:
    text: str
    is_final: bool
    # If not, the server never answered, and the connection is of no more use.
    is_reply: bool = True


def refusal_in(error: Exception) -> SmtpRefusal:
    if isinstance(error, SMTPRecipientsRefused):
        ((code, reply),) = error.recipients.values()
        return _read(code, reply, may_be_final=code != TOO_MANY_RECIPIENTS)
    if isinstance(error, SMTPResponseException):
        may_be_final = isinstance(error, SMTPDataError)
        return _read(error.smtp_code, error.smtp_error, may_be_final=may_be_final)
    if isinstance(error, OSError):
        return SmtpRefusal(
            f"The mail server cannot be used: {error}", is_final=False, is_reply=False
        )
    return SmtpRefusal(str(error), is_final=True)  # An address that no mail can carry.


def _read(code: int, reply: bytes | str, *, may_be_final: bool) -> SmtpRefusal:
    text = reply if isinstance(reply, str) else reply.decode(errors="replace")
    words = re.sub(r"\S*@\S*", "", text)
    is_ours = ABOUT_THE_SENDER.search(words) and not NO_SUCH_MAILBOX.match(text)
    return SmtpRefusal(
        f"{code} {' '.join(text.split())}", may_be_final and code >= 500 and not is_ours
    )
