"""`with_user`, the decorator for views that need a login."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate
from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from cardgames.accounts.models import User
from cardgames.common.requests import redirect_page


def with_user(
    view: Callable[Concatenate[HttpRequest, User, ...], HttpResponse],
) -> Callable[..., HttpResponse]:
    """Passes the logged-in user to the view, and redirects anyone else to log in.

    After a POST, `next` is the page that held the form. `login_required` would use the URL that was
    posted to, which has no page.
    """

    @wraps(view)
    def guarded(request: HttpRequest, /, **kwargs: Any) -> HttpResponse:
        if isinstance(request.user, User):
            return view(request, request.user, **kwargs)
        came_from = urlsplit(request.headers.get("Referer", "")).path or "/"
        back = request.get_full_path() if request.method == "GET" else came_from
        return redirect_page(request, reverse("account_login", query={"next": back}))

    return guarded
