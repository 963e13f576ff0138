"""Template tags for the unread count, an unconfirmed address and push renewal."""

from django import template
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from cardgames.notifications import inbox
from cardgames.notifications.mail import verification
from cardgames.notifications.push import vapid

register = template.Library()
register.simple_tag(inbox.unread_count)
register.filter("needs_to_confirm_address", verification.is_needed)


@register.simple_tag
def login_fingerprint(request: HttpRequest) -> str:
    """Returns a hash that changes with the session or the push key, and reveals neither."""
    keys = f"{request.session.session_key} {vapid.private_key()}"
    return salted_hmac(__name__, keys, algorithm="sha256").hexdigest()[:12]
