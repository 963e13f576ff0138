"""Redacts secrets from the log: URL paths may hold tokens, and exceptions may quote a hand."""

import re
import traceback
from copy import copy
from logging import Formatter, LogRecord
from typing import Any

from django.db import DataError, IntegrityError, OperationalError
from django.http import HttpRequest

# The packages and modules that handle hands, decks, private messages, webhooks or passwords.
SENSITIVE_MODULES = (
    "games",
    "cardgames.matches",
    "cardgames.play",
    "cardgames.lobby.tables.seat_choices",
    "cardgames.decks",
    "cardgames.chat",
    "cardgames.notifications.webhooks",
    "cardgames.realtime.broadcast",
    "django.contrib.auth.hashers",
    "django.contrib.auth.password_validation",
)
MAX_TEXT_LENGTH = 500
WITHHELD = "(withheld)"
URL_PATH = re.compile(r"(\w://)(?:[^\s/]*@)?([^\s/]*)/[^\s'\"]*")
# Long random text, as in our links, sessions and signatures, and e-mail addresses.
TOKEN_OR_ADDRESS = re.compile(r"\b[a-z]{20,}\b|(?=[\w-]*\d)[\w-]{20,}|[\w.+-]+@[\w.-]+")


class RedactingFormatter(Formatter):
    """Logs an exception's frames, type and message, but withholds text that may hold a secret."""

    def format(self, record: LogRecord) -> str:
        record = copy(record)
        record.exc_text = None  # Another handler's formatter may have left the full text here.
        if isinstance(record.args, tuple):
            record.args = tuple(
                _describe(arg, is_secret=_may_hold_secrets(arg))
                if isinstance(arg, BaseException)
                else arg
                for arg in record.args
            )
        record.msg, record.args = _without_url_paths(record.getMessage()), ()
        if record.name == "asyncio":  # Its later lines are the reprs of tasks and their errors.
            record.msg = record.msg.partition("\n")[0]
        return super().format(record)

    def formatException(self, exc_info: Any) -> str:
        is_secret = _may_hold_secrets(exc_info[1])
        traces = (_trace(error, is_secret=is_secret) for error in reversed(_chain(exc_info[1])))
        return "\n\nWhich led to:\n".join(traces)


def _chain(error: BaseException | None) -> list[BaseException]:
    """Returns the error, followed by its causes."""
    chain: list[BaseException] = []
    while error and error not in chain:
        chain.append(error)
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    return chain


def _may_hold_secrets(error: BaseException) -> bool:
    """Whether any error in the chain may hold a secret. Each may quote the others."""
    return any(
        # The database's errors of these types quote the row.
        isinstance(each, DataError | IntegrityError)
        or _is_from_a_bot(each)
        or _ran_sensitive_code(each)
        for each in _chain(error)
    )


def _ran_sensitive_code(error: BaseException) -> bool:
    """Whether it passed through `SENSITIVE_MODULES`, or a function with a password variable."""
    packages = tuple(f"{name}." for name in SENSITIVE_MODULES)
    return any(
        f"{frame.f_globals.get('__name__')}.".startswith(packages)
        or any("password" in name for name in frame.f_code.co_varnames)
        for frame, _line in traceback.walk_tb(error.__traceback__)
    )


def _is_from_a_bot(error: BaseException) -> bool:
    return type(error).__name__ == "_RemoteTraceback"


def _trace(error: BaseException, *, is_secret: bool) -> str:
    frames = traceback.format_tb(error.__traceback__)
    if _is_from_a_bot(error):  # Its process sends its frames as text.
        frames = [line for line in str(error).splitlines(True) if line.startswith('  File "')]
    description = _describe(error, is_secret=is_secret)
    return f"Traceback (most recent call last):\n{''.join(frames)}{description}"


def _describe(error: BaseException, *, is_secret: bool) -> str:
    """Returns the type and the redacted first line. The OS's or the database's reason is kept."""
    name, line = type(error).__name__, str(error).partition("\n")[0][:MAX_TEXT_LENGTH]
    if isinstance(error, OperationalError):
        return f"{name}: {line}"
    if is_secret:
        reason = error.strerror if isinstance(error, OSError) else None
        return f"{name}: {reason or WITHHELD}"
    return f"{name}: {TOKEN_OR_ADDRESS.sub(WITHHELD, _without_url_paths(line))}"


def _without_url_paths(text: str) -> str:
    """Redacts the paths of URLs, which may be tokens or browsers' push endpoints."""
    return URL_PATH.sub(rf"\1\2/{WITHHELD}", text)


def redact_paths(record: LogRecord) -> bool:
    """A logging filter that replaces a request's path with its route, such as `/join/<token>/`."""
    request = getattr(record, "request", None)
    if isinstance(request, HttpRequest) and isinstance(record.args, tuple):
        route = f"/{request.resolver_match.route}" if request.resolver_match else "(no route)"
        # Django escapes what it logs.
        path = request.path.encode("unicode_escape").decode()
        record.args = tuple(route if arg in (request.path, path) else arg for arg in record.args)
    return True


def shorten_security_errors(record: LogRecord) -> bool:
    """A logging filter that drops the traceback of a suspicious request, which is not our bug."""
    if record.name.startswith("django.security."):
        record.exc_info = None
    if record.name == "django.security.DisallowedHost":
        # Django's advice is to edit a setting that here comes from the environment.
        record.msg, record.args = record.getMessage().partition(" You may need")[0], ()
        record.msg += " If the site is meant to be at that address, set CARDGAMES_URL."
    return True
