from django.contrib.auth import SESSION_KEY
from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin


class RenewLoginMiddleware(MiddlewareMixin):
    """Restarts a login's lifetime on its first use each day. Goes below `SessionMiddleware`.

    Django's `SESSION_SAVE_EVERY_REQUEST` would do it with a database write for every request.
    """

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        session, today = request.session, timezone.now().date().isoformat()
        if session.accessed and SESSION_KEY in session and session.get("renewed") != today:
            session["renewed"] = today
        return response
