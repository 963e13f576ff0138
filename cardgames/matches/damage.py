from cardgames.common.refusals import Refused


class Damaged(Refused):
    """A stored match that cannot be read. Its text says which part, and never quotes from it."""
