"""How sending a mail or a push can fail. Staff are shown each one's text, and it is logged."""

from datetime import timedelta


class PermanentFailure(Exception):
    """The service would refuse the same delivery again."""


class TemporaryFailure(Exception):
    """The delivery may go through later, but not before `wait` has passed."""

    def __init__(self, reason: str, wait: timedelta = timedelta()) -> None:
        super().__init__(reason)
        self.wait = wait
