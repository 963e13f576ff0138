"""Tags that draw a bot's portrait, and list a game's bots."""

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from cardgames.matches.bots.opponents import character_of, opponents_in

register = template.Library()
register.simple_tag(opponents_in)


@register.simple_tag
def portrait(slug: str, level: str) -> SafeString:
    """Renders a bot's face, sized like an avatar. The words beside it must say that it is a bot."""
    markup = '<img class="avatar portrait" src="{}" alt="" width="40" height="40">'
    return format_html(markup, static(character_of(slug, level).portrait))
