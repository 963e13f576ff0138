"""Keeps secrets out of the log. Tokens travel in paths, and an error's text may quote a hand."""

import traceback
from copy import copy
from logging import Formatter, LogRecord
from typing import Any

from django.db import OperationalError
from django.http import HttpRequest


class DiscreetFormatter(Formatter):
    """Shows where an exception was raised and its type, but not the values that it quotes."""

    def format(self, record: LogRecord) -> str:
        record = copy(record)
        record.exc_text = None  # Another handler's formatter may have left the full text here.
        if isinstance(record.args, tuple):
            record.args = tuple(
                _describe(arg) if isinstance(arg, BaseException) else arg for arg in record.args
            )
        if record.name == "asyncio":  # Its later lines are the reprs of tasks and their errors.
            record.msg, record.args = record.getMessage().partition("\n")[0], ()
        return super().format(record)

    def formatException(self, exc_info: Any) -> str:
        chain: list[BaseException] = []
        error = exc_info[1]
        while error and error not in chain:
            chain.append(error)
            error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
        return "\n\nWhich led to:\n".join(map(_trace, reversed(chain)))


def _trace(error: BaseException) -> str:
    frames = traceback.format_tb(error.__traceback__)
    if type(error).__name__ == "_RemoteTraceback":  # A bot's process sends its frames as text.
        frames = [line for line in str(error).splitlines(True) if line.startswith('  File "')]
    return f"Traceback (most recent call last):\n{''.join(frames)}{_describe(error)}"


def _describe(error: BaseException) -> str:
    """The type and, if the system or the database server was at fault, its reason."""
    name = type(error).__name__
    if isinstance(error, OSError) and error.strerror:
        return f"{name}: {error.strerror}"
    if isinstance(error, OperationalError):
        return f"{name}: {error}".partition("\n")[0]
    return name


def hide_paths(record: LogRecord) -> bool:
    """A logging filter that names a request's route, such as `/join/<token>/`, for its path."""
    request = getattr(record, "request", None)
    if isinstance(request, HttpRequest) and isinstance(record.args, tuple):
        route = f"/{request.resolver_match.route}" if request.resolver_match else "(no route)"
        # Django escapes what it logs.
        path = request.path.encode("unicode_escape").decode()
        record.args = tuple(route if arg in (request.path, path) else arg for arg in record.args)
    return True


def shorten_refusals(record: LogRecord) -> bool:
    """A logging filter that drops the traceback of a refused request, which is no fault of ours."""
    if record.name.startswith("django.security."):
        record.exc_info = None
    if record.name == "django.security.DisallowedHost":
        # Django's advice is to edit a setting that here comes from the environment.
        record.msg, record.args = record.getMessage().partition(" You may need")[0], ()
        record.msg += " If the site is meant to be at that address, set CARDGAMES_URL."
    return True
