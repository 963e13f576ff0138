"""Classifies SMTP errors: whether to retry, and whether the address is at fault."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from smtplib import SMTPDataError, SMTPRecipientsRefused, SMTPResponseException

from django.utils.encoding import force_str

from cardgames.accounts.models import User
from cardgames.notifications.faults import Fault
from cardgames.notifications.mail import verification
from cardgames.notifications.outbox.retries import PermanentFailure, TemporaryFailure

FIRST_PERMANENT_CODE = 500
# The statuses of RFC 3463 and RFC 7505 for an unknown, malformed, moved or disabled address.
# A 550 alone proves nothing: it is also how servers refuse to relay for a site, to anybody.
BAD_ADDRESS = re.compile(r"5\.(1\.(1|2|3|6|10)|2\.1)\b")


@contextmanager
def handling_refusals(user: User) -> Iterator[None]:
    """Turns SMTP errors into outbox failures, and marks the user's address if it is bad."""
    try:
        yield
    except SMTPRecipientsRefused as error:
        ((code, text),) = error.recipients.values()
        raise _failure_of_mail(user, code, text) from None
    except SMTPDataError as error:
        raise _failure_of_mail(user, error.smtp_code, error.smtp_error) from None
    except SMTPResponseException as error:
        # No recipient had been named yet. A retry can succeed once the host has fixed the settings.
        reply = f"{error.smtp_code} {force_str(error.smtp_error, errors='replace')}"
        raise TemporaryFailure(Fault.MAIL_REFUSED_SITE % {"reply": reply}) from None


def _failure_of_mail(user: User, code: int, words: bytes | str) -> Exception:
    text = force_str(words, errors="replace")
    # The log outlives an account, so it must not hold the address.
    reply = f"{code} {text.replace(user.email, '…')}"
    if code < FIRST_PERMANENT_CODE:
        return TemporaryFailure(Fault.MAIL_PUT_OFF % {"reply": reply})
    if not BAD_ADDRESS.match(text):
        return PermanentFailure(Fault.MAIL_REFUSED % {"reply": reply})
    verification.mark_refused(user)
    return PermanentFailure(Fault.MAIL_REFUSED_ADDRESS % {"reply": reply})
