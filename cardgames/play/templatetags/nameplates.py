"""The `nameplate` tag, with which a game's board shows who is in a seat."""

from django import template
from django.utils.safestring import SafeString

from cardgames.common.templatetags.memo import render_cached

register = template.Library()


@register.simple_tag(takes_context=True)
def nameplate(context: template.Context, seat: int) -> SafeString:
    """Renders a seat's name, with who holds it and whether they are online or to move."""
    return render_cached("play/nameplate.html", nameplate=context["scene"].nameplates[seat])
