"""The tag that explains a game's scoring in a person's first match of it."""

from django import template
from django.http import HttpRequest
from django.template.loader import render_to_string

from cardgames.lobby.first_match import needs_scoring_explained
from cardgames.matches.models import Seat

register = template.Library()

TEMPLATE = "games/{slug}/scoring.html"


@register.simple_tag
def scoring_for_newcomer(request: HttpRequest, seat: Seat) -> str:
    """The game's `scoring.html`, or "" if it has none or the seat's person does not need it."""
    if not needs_scoring_explained(request, seat):
        return ""
    try:
        return render_to_string(TEMPLATE.format(slug=seat.match.slug))
    except template.TemplateDoesNotExist:
        return ""
