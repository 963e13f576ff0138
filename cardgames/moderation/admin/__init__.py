from cardgames.moderation.admin import announcements, matches

__all__ = ["announcements", "matches"]
