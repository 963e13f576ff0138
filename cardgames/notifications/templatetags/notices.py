from django import template
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from cardgames.notifications import inbox

register = template.Library()
register.simple_tag(inbox.unread_count)


@register.simple_tag
def login_mark(request: HttpRequest) -> str:
    """Lets a script tell that the login has changed, without learning the session's key."""
    key = request.session.session_key or ""
    return salted_hmac(__name__, key, algorithm="sha256").hexdigest()[:12]
