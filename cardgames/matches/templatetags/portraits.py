"""Tags that draw a bot's portrait, list a game's bots, and say which to offer first."""

from django import template
from django.contrib.auth.models import AnonymousUser
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from cardgames.accounts.models import User
from cardgames.matches.bots import ladder
from cardgames.matches.bots.levels import Level, bot_label
from cardgames.matches.bots.opponents import character_of, opponents_in

register = template.Library()
register.simple_tag(opponents_in)
register.filter(bot_label)


@register.simple_tag
def portrait(slug: str, level: str) -> SafeString:
    """Renders a bot's face, sized like an avatar. The words beside it must say that it is a bot."""
    markup = '<img class="avatar portrait" src="{}" alt="" width="40" height="40">'
    return format_html(markup, static(character_of(slug, level).portrait))


@register.simple_tag
def last_levels(user: User | AnonymousUser) -> dict[str, str]:
    """One query serves all of a page's games. `level_in` picks out each game's."""
    return ladder.last_levels(user.pk) if isinstance(user, User) else {}


@register.filter
def level_in(levels: dict[str, str], slug: str) -> str:
    return levels.get(slug, Level.NORMAL)
