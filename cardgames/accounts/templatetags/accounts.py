"""Template tags for the log-in, sign-up and password reset pages."""

from django import template
from django.http import HttpRequest
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme

from cardgames.accounts.auth import recovery

register = template.Library()
register.simple_tag(recovery.link_hours, name="reset_link_hours")


@register.simple_tag(takes_context=True)
def url_with_next(context: template.Context, name: str) -> str:
    """Returns the URL of a page such as log-in, with `next` set to where the visitor was going."""
    destination = _destination(context["request"])
    return reverse(name, query={"next": destination} if destination else None)


def _destination(request: HttpRequest) -> str:
    asked = request.POST.get("next") or request.GET.get("next")
    if asked and url_has_allowed_host_and_scheme(asked, request.get_host()):
        return asked
    if request.method != "GET" or request.path == "/" or request.path.startswith("/accounts/"):
        return ""
    return request.get_full_path()
