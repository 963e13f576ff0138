from django.contrib.auth import SESSION_KEY
from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from cardgames.accounts.models import User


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
            if isinstance(request.user, User) and request.user.is_guest:
                # Idle guests are cleared away by this date, and a guest logs in only once.
                User.objects.filter(pk=request.user.pk).update(last_login=timezone.now())
        return response
