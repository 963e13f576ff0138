"""The types with which a game shows itself: its presenter, staging, lesson and bots' faces."""
