"""Words the entries of the admin's log, which are stored in English and read in any language."""

import json

from django.contrib.admin.models import LogEntry
from django.utils.text import capfirst
from django.utils.translation import gettext, gettext_noop

from cardgames.common.i18n.stored_sentences import StoredSentence


class Logged(StoredSentence):
    """What a member of staff did."""

    # Translators: The log says what a moderator of any gender did, so prefer the passive.
    DESPITE_CONFLICT = gettext_noop(
        "They had a conflict of interest, but were the only member of staff who could act. "
        "%(sentence)s"
    )
    IMPOSED = gettext_noop("Imposed. Reason: %(reason)s")
    IMPOSED_UNTIL = gettext_noop("Imposed until %(time)s UTC. Reason: %(reason)s")
    LIFTED = gettext_noop("Lifted. Reason: %(reason)s")
    REPORT_UPHELD = gettext_noop("Upheld.")
    REPORT_DISMISSED = gettext_noop("Dismissed.")
    APPEAL_GRANTED = gettext_noop("Granted. Reason: %(reason)s")
    APPEAL_REFUSED = gettext_noop("Refused. Reason: %(reason)s")
    NAME_RESET = gettext_noop("Reset the name. Reason: %(reason)s")
    REASON_REMOVED = gettext_noop("Removed a reason. Reason: %(reason)s")
    CLUB_CLOSED = gettext_noop("Closed the club. Reason: %(reason)s")
    TOURNAMENT_CANCELLED = gettext_noop("Cancelled the tournament. Reason: %(reason)s")
    ACCOUNT_CLOSED = gettext_noop("Closed the account.")
    ACCOUNT_DELETED = gettext_noop("Deleted the account.")
    RESET_LINK_MADE = gettext_noop("Made a password reset link.")
    RESET_LINK_USED = gettext_noop("Their reset link was used.")
    SIGNUP_LINK_REVOKED = gettext_noop("Revoked.")
    DELIVERY_RETRIED = gettext_noop("Tried again.")
    # Translators: The label is a length of time in the nominative, such as "5 minutes".
    DEADLINE_EXTENDED = gettext_noop("Extended the deadline of seat %(seat)s by %(label)s.")
    SEAT_HANDED_OVER = gettext_noop("Handed seat %(seat)s to a bot.")
    MATCH_CANCELLED = gettext_noop("Cancelled the match: %(reason)s")
    MATCH_REBUILT = gettext_noop("Rebuilt the match from its moves.")


def what_was_done(entry: LogEntry) -> str:
    """Returns the entry in the reader's language. Django stores its own as JSON."""
    if not entry.change_message.startswith("["):
        return Logged.for_reader(entry.change_message) or entry.get_action_flag_display()
    changes = json.loads(entry.change_message)
    for changed in (each["changed"] for each in changes if "changed" in each):
        changed["fields"] = [_field_label(label) for label in changed["fields"]]
    return LogEntry(change_message=json.dumps(changes)).get_change_message()


def _field_label(stored: str) -> str:
    """Django stores a field's name with a capital, under which no catalogue has it."""
    return str(capfirst(gettext(stored[:1].lower() + stored[1:])))
