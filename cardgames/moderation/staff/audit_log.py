"""Writes what staff do to the audit log, which is Django's `LogEntry`, and names its subjects."""

from django.contrib.admin.models import CHANGE, LogEntry
from django.db.models import Model
from django.utils.translation import gettext, gettext_noop

from cardgames.accounts.models import Sanction, User
from cardgames.accounts.models.users import with_guest_translated
from cardgames.common.i18n.languages import in_english
from cardgames.common.i18n.stored_sentences import StoredSentence
from cardgames.moderation.staff.roles import group_name


class _ReportTitle(StoredSentence):
    REPORT = gettext_noop("Report %(number)s: %(name)s")


def record(staff: User, subject: Model, message: str, flag: int = CHANGE) -> None:
    """Adds an entry. Call it in the act's transaction, so that both are stored or neither."""
    with in_english():
        LogEntry.objects.log_actions(staff.pk, [subject], flag, message)


def subject_of(entry: LogEntry) -> str:
    """Translates the English title that an entry keeps of what was acted on."""
    title = with_guest_translated(entry.object_repr)
    match entry.content_type and entry.content_type.model:
        case "report":
            return _ReportTitle.for_reader(title)
        case "sanction":
            return _sanction_title(title)
        case "appeal":
            sanction = _sanction_title(title.partition("“")[2].removesuffix("”"))
            return gettext("Appeal against “%(sanction)s”") % {"sanction": sanction}
        case "group":
            return group_name(title)
        case "houserules":
            return gettext("House rules and contact")
    return title


def _sanction_title(stored: str) -> str:
    with in_english():
        labels = {str(kind.label): kind.label for kind in Sanction.Kind}
    kind, colon, name = stored.partition(":")
    return f"{labels.get(kind, kind)}{colon}{name}"
