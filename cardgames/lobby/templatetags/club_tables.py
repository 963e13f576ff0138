"""The tag that lists a club's open tables and running matches, on the club's page."""

from typing import Any

from django import template

from cardgames.accounts.models import User
from cardgames.clubs.models import Club
from cardgames.lobby.home_lists import club_listings
from games import registry

register = template.Library()


@register.inclusion_tag("lobby/club_tables.html")
def club_tables(club: Club, user: User) -> dict[str, Any]:
    tables, rows = club_listings(club, user)
    return {"club": club, "user": user, "games": registry.current(), "tables": tables, "rows": rows}
