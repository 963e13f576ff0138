"""Overrides `{% csrf_token %}` in every template, the admin's too, to add a submission key."""

from django import template
from django.template.defaulttags import CsrfTokenNode
from django.utils.html import format_html

from cardgames.common.ids import new_token

KEY_FIELD = "submission_key"

register = template.Library()


@register.simple_tag(takes_context=True)
def csrf_token(context: template.Context) -> str:
    """Renders the CSRF token, and a random key that identifies this rendering of the form."""
    token = CsrfTokenNode().render(context)
    return format_html(
        '{}<input type="hidden" name="{}" value="{}">', token, KEY_FIELD, new_token()
    )
