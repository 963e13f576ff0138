from cardgames.moderation.admin import announcements, house_rules, log, matches, reports, sanctions

__all__ = ["announcements", "house_rules", "log", "matches", "reports", "sanctions"]
