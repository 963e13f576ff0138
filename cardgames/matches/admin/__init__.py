"""The admin's pages for matches and moves, and staff's actions on a match."""

from cardgames.matches.admin import pages

__all__ = ["pages"]
