from collections.abc import Hashable
from functools import lru_cache

from django import template
from django.conf import settings
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

register = template.Library()


@register.simple_tag(takes_context=True)
def card(context: template.Context, face: Hashable) -> SafeString:
    """Draws a face from the presenter of the context's `game`, with that game's `card.html`."""
    # A table draws dozens of cards on every move, and few of them differ.
    draw = _draw.__wrapped__ if settings.DEBUG else _draw
    return draw(context["game"].slug, face, get_language())


@lru_cache(maxsize=4096)
def _draw(slug: str, face: Hashable, _language: str | None) -> SafeString:
    return mark_safe(render_to_string(f"games/{slug}/card.html", {"card": face}))
