"""The `{% avatar %}` tag."""

from django import template
from django.utils.safestring import SafeString

from cardgames.accounts import avatars
from cardgames.accounts.models import User

register = template.Library()


@register.simple_tag
def avatar(user: User) -> SafeString:
    """Renders the user's avatar, 40 px wide unless an enclosing element sets `--avatar-size`."""
    return avatars.draw(user.pk)
