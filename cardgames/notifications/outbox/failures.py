"""The exceptions for a failed mail or push. Their text is logged and shown to staff."""

from datetime import timedelta


class PermanentFailure(Exception):
    """The service would refuse the same delivery again."""


class TemporaryFailure(Exception):
    """The delivery may go through later, but not before `wait` has passed."""

    def __init__(self, reason: str, wait: timedelta = timedelta()) -> None:
        super().__init__(reason)
        self.wait = wait
