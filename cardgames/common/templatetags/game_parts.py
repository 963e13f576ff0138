"""Tags that include a game's own templates and stylesheets in the site's pages."""

from django import template
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from games.engine.game import AnyGame

register = template.Library()


@register.simple_tag
def game_styles(game: AnyGame, name: str = "game") -> SafeString:
    return format_html('<link rel="stylesheet" href="{}">', static(f"games/{game.slug}/{name}.css"))


@register.simple_tag
def game_part(game: AnyGame, name: str) -> SafeString:
    """Renders a game's template that is the same for everyone: art, emblem, showcase or rules."""
    context = {"game": game, "gallery": game.presenter.gallery}
    return mark_safe(render_to_string(f"games/{game.slug}/{name}.html", context))
