from collections.abc import Hashable

from django import template
from django.utils.safestring import SafeString

from cardgames.common.templatetags.memo import render_remembered

register = template.Library()


@register.simple_tag(takes_context=True)
def card(context: template.Context, face: Hashable) -> SafeString:
    """Draws a face from the presenter of the context's `game`, with that game's `card.html`."""
    return render_remembered(f"games/{context['game'].slug}/card.html", card=face)
