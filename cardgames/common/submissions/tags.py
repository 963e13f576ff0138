"""Replaces Django's `{% csrf_token %}` in every template, the admin's included."""

from django import template
from django.template.defaulttags import CsrfTokenNode
from django.utils.html import format_html

from cardgames.common.ids import new_token

KEY_FIELD = "submission_key"

register = template.Library()


@register.simple_tag(takes_context=True)
def csrf_token(context: template.Context) -> str:
    """Draws the CSRF token, and a random key that tells this copy of the form from any other."""
    token = CsrfTokenNode().render(context)
    return format_html(
        '{}<input type="hidden" name="{}" value="{}">', token, KEY_FIELD, new_token()
    )
