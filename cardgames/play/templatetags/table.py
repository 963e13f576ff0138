from django import template
from django.utils.safestring import SafeString

from cardgames.common.templatetags.memo import render_remembered

register = template.Library()


@register.simple_tag(takes_context=True)
def nameplate(context: template.Context, seat: int) -> SafeString:
    """A seat's name, with who holds it, whether they are online and whether they are to move."""
    return render_remembered("play/nameplate.html", plate=context["table"].plates[seat])
