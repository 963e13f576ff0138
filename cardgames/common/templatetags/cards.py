"""The `{% card %}` tag."""

from collections.abc import Hashable

from django import template
from django.utils.safestring import SafeString

from cardgames.common.templatetags.memo import render_cached

register = template.Library()


@register.simple_tag(takes_context=True)
def card(context: template.Context, face: Hashable) -> SafeString:
    """Renders a presenter's card face with the `card.html` of the context's `game`."""
    return render_cached(f"games/{context['game'].slug}/card.html", card=face)
