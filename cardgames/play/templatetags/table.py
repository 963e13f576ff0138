from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from cardgames.play.scene import Plate

register = template.Library()


@register.simple_tag(takes_context=True)
def nameplate(context: template.Context, seat: int) -> SafeString:
    """A seat's name, with who holds it, whether they are online and whether they are to move."""
    return _draw(context["table"].plates[seat], get_language())


@lru_cache(maxsize=1024)
def _draw(plate: Plate, _language: str | None) -> SafeString:
    return mark_safe(render_to_string("play/nameplate.html", {"plate": plate}))
