"""Notices about matches: their kinds, their wording, and who gets them when."""

from cardgames.matches.notices import kinds

__all__ = ["kinds"]
