"""Filters for the log. Invitation and password-reset tokens travel in paths, and must stay out."""

from logging import LogRecord

from django.http import HttpRequest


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
