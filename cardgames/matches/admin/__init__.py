from cardgames.matches.admin import pages

__all__ = ["pages"]
