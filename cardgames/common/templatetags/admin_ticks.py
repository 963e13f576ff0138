"""Words the admin's ticks and crosses, which Django labels "True" and "False" in any language."""

from django import template
from django.utils.html import format_html
from django.utils.translation import gettext

register = template.Library()


@register.filter(is_safe=True)
def translate_ticks(html: str) -> str:
    """People's text cannot match, since its quotation marks are escaped."""
    for value, label in ((True, gettext("Yes")), (False, gettext("No"))):
        html = html.replace(f'.svg" alt="{value}">', format_html('.svg" alt="{}">', label))
    return html
