from cardgames.matches.notices import kinds

__all__ = ["kinds"]
