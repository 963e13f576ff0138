from django import template
from django.utils.safestring import SafeString

from cardgames.accounts import avatars
from cardgames.accounts.models import User

register = template.Library()


@register.simple_tag
def avatar(user: User) -> SafeString:
    """40 px wide, unless an element around it sets `--avatar-size`."""
    return avatars.draw(user.pk)
