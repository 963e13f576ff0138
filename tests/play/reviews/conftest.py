from tests.reviews.reviewing import small_searches

__all__ = ["small_searches"]
