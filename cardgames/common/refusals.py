"""The exception by which any app rejects a person's request."""


class Refused(Exception):
    """Raised when a person may not do what they asked. Its message is shown to them."""
