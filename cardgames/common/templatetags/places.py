"""Words a place in a ranking, such as "2nd"."""

from django import template
from django.utils.translation import pgettext

register = template.Library()


@register.filter
def place_text(place: int) -> str:
    """Django's `ordinal` is an adjective of one gender, and many languages rank with a noun."""
    # Translators: A whole label, and also the end of "You came %(place)s". Include your word for
    # "place" if it is usual. English needs four forms, and yours may all be the same.
    text = pgettext("place in a ranking", "%(number)dth")
    if place % 100 not in (11, 12, 13):
        text = {
            1: pgettext("place in a ranking", "%(number)dst"),
            2: pgettext("place in a ranking", "%(number)dnd"),
            3: pgettext("place in a ranking", "%(number)drd"),
        }.get(place % 10, text)
    return text % {"number": place}
