"""Parses and validates environment variables for the settings.

An empty variable counts as unset. A bad one raises `ImproperlyConfigured` with a message that
names it and says what it should be. Values that may hold a password or a key are never repeated.
"""

import math
import os
import re
import warnings
from collections.abc import Callable
from importlib.util import find_spec
from typing import Any
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured
from environ import Env

from cardgames.hosting.keys import formats
from cardgames.hosting.security.origins import origin_of

YES = ("on", "true", "yes", "1")
NO = ("off", "false", "no", "0")
MAIL_TLS_PORT = 465
STARTTLS_PORTS = (25, 587, 2525)


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def flag(name: str, *, default: bool) -> bool:
    value = text(name).lower()
    if value and value not in YES + NO:
        raise _bad_value(name, "on or off")
    return value in YES if value else default


def choice(name: str, *choices: str) -> str:
    """Reads a variable that must be one of `choices`. The first is the default."""
    value = text(name, choices[0]).lower()
    if value not in choices:
        raise _bad_value(name, f"{', '.join(choices[:-1])} or {choices[-1]}")
    return value


def count(name: str, *, default: int) -> int:
    value = text(name, str(default))
    if not re.fullmatch(r"[0-9]{1,9}", value):
        raise _bad_value(name, "a whole number, 0 or more")
    return int(value)


def port(name: str, *, default: int) -> int:
    value = text(name, str(default))
    if not (re.fullmatch(r"[0-9]{1,5}", value) and 0 < int(value) < 65536):
        raise _bad_value(name, "a number from 1 to 65535")
    return int(value)


def seconds(name: str, *, default: float) -> float:
    try:
        value = float(text(name, str(default)))
    except ValueError:
        value = math.nan
    if not 0 <= value <= 3600:
        raise _bad_value(name, "a number of seconds from 0 to 3600")
    return value


def site_url(name: str) -> str:
    """Reads the site's URL and normalises it to an origin. Returns "" if it is unset."""
    value = text(name)
    origin = origin_of(value.removesuffix("/"))
    if value and not origin:
        raise _bad_value(name, "an address with no path, such as https://cards.example.org")
    return origin


def hosts(name: str, *, default: list[str]) -> list[str]:
    """Reads a list of host names, each of which may begin with `*.` and end with a port."""
    listed = text(name).lower().replace(",", " ").split()
    if not all(re.fullmatch(r"(\*\.)?[a-z0-9.-]+(:[0-9]{1,5})?", host) for host in listed):
        raise _bad_value(name, "host names with commas between, such as a.org,*.b.org")
    return listed or default


def keys() -> dict[str, str]:
    """Returns the texts of the site's two keys by file name, or {} if neither is set."""
    if not any(map(text, formats.VARIABLES.values())):
        return {}
    return {name: _key(name, variable) for name, variable in formats.VARIABLES.items()}


def _key(name: str, variable: str) -> str:
    advice = "`cardgames new_keys` makes a pair, and `cardgames print_keys` prints a site's own."
    # Taking the other key from the data folder would work only until that folder was lost.
    if not text(variable):
        raise ImproperlyConfigured(f"{variable} must be set, since the other key is. {advice}")
    try:
        return formats.parse(name, text(variable))
    except formats.BadKeyError as error:
        raise ImproperlyConfigured(f"{variable} {error}. {advice}") from None


def database(name: str) -> dict[str, Any]:
    """Reads a PostgreSQL URL as an entry for `DATABASES`. Returns {} if it is unset."""
    example = "postgres://user:password@host/database"
    config = _parse_url(name, Env.db_url_config, ("postgres", "postgresql"), example)
    if config:
        _require(name, module="psycopg", extra="postgres")
        ours = {"application_name": "cardgames", "connect_timeout": 5}
        config["OPTIONS"] = ours | config.get("OPTIONS", {})
    return config


def redis_url(name: str) -> str:
    if _parse_url(name, Env.cache_url_config, ("redis", "rediss"), "redis://host:6379/0"):
        _require(name, module="redis", extra="redis")
    return text(name)


def mail(name: str) -> dict[str, Any]:
    """Reads a mail URL as Django's `EMAIL_` settings. Returns {} if it is unset."""
    example = "smtp+tls://user:password@host:587"
    return _parse_url(name, _mail_settings, tuple(Env.EMAIL_SCHEMES), example)


def _mail_settings(url: str) -> dict[str, Any]:
    """Uses implicit TLS where the port needs it. django-environ's STARTTLS would hang there."""
    config: dict[str, Any] = Env.email_url_config(url)
    port = config["EMAIL_PORT"]
    if port == MAIL_TLS_PORT or (urlsplit(url).scheme == "smtps" and port not in STARTTLS_PORTS):
        config |= {"EMAIL_USE_SSL": True, "EMAIL_USE_TLS": False}
    return config


def _parse_url(
    name: str, parse: Callable[[str], dict[str, Any]], schemes: tuple[str, ...], example: str
) -> dict[str, Any]:
    if not (url := text(name)):
        return {}
    try:
        with warnings.catch_warnings(action="ignore"):
            if urlsplit(url).scheme in schemes and (config := parse(url)):
                return config
    except ValueError:
        pass
    raise ImproperlyConfigured(f"{name} must look like {example}.")


def _require(name: str, *, module: str, extra: str) -> None:
    if find_spec(module) is None:
        raise ImproperlyConfigured(
            f"{name} needs the '{extra}' extra. In the project's folder: "
            f"pip install -c constraints.txt '.[{extra}]'"
        )


def _bad_value(name: str, expected: str) -> ImproperlyConfigured:
    return ImproperlyConfigured(f"{name} must be {expected}, not {text(name)!r}.")
