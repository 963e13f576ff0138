"""Session middleware that keeps active users logged in."""

from contextlib import suppress

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.exceptions import SessionInterrupted
from django.contrib.sessions.middleware import SessionMiddleware
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from cardgames.accounts.models import User
from cardgames.common.optional_writes import is_unwritable, optional_write


class RenewingSessionMiddleware(SessionMiddleware):
    """Extends a login's expiry on its first use each day, if the database is writable.

    Django's `SESSION_SAVE_EVERY_REQUEST` would do it with a database write for every request.
    """

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        session, today = request.session, timezone.now().date().isoformat()
        if session.accessed and SESSION_KEY in session and session.get("renewed") != today:
            is_changed_by_view = session.modified
            session["renewed"] = today
            # Django reports any failure to save a session as `SessionInterrupted`.
            with optional_write(), suppress(SessionInterrupted):
                _record_guest_visit(request)
                return super().process_response(request, response)
            del session["renewed"]
            session.modified = is_changed_by_view
        try:
            return super().process_response(request, response)
        except SessionInterrupted as error:
            if is_unwritable(error):
                raise OperationalError("The session could not be saved.") from error
            raise


def _record_guest_visit(request: HttpRequest) -> None:
    """Updates a guest's `last_login`, by which idle guests are deleted. They log in only once."""
    if isinstance(request.user, User) and request.user.is_guest:
        User.objects.filter(pk=request.user.pk).update(last_login=timezone.now())
