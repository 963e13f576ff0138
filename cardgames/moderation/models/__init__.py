from cardgames.moderation.models.announcements import Announcement

__all__ = ["Announcement"]
