"""The models of reports, appeals, announcements, house rules and staff's reset links."""

from cardgames.moderation.models.announcements import Announcement
from cardgames.moderation.models.house_rules import HouseRules
from cardgames.moderation.models.reports import (
    MAX_APPEAL_LENGTH,
    MAX_NOTE_LENGTH,
    Appeal,
    LineCopy,
    Report,
)
from cardgames.moderation.models.reset_links import ResetLink

__all__ = [
    "MAX_APPEAL_LENGTH",
    "MAX_NOTE_LENGTH",
    "Announcement",
    "Appeal",
    "HouseRules",
    "LineCopy",
    "Report",
    "ResetLink",
]
