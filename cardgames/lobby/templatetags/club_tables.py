"""The tags that put a club's tables, and who has won at them, on the club's pages."""

from typing import Any

from django import template

from cardgames.accounts.models import User
from cardgames.clubs.models import Club
from cardgames.lobby import club_wins
from cardgames.lobby.home_lists import club_listings
from games import registry
from games.engine.game import AnyGame

register = template.Library()

LEADERS_SHOWN = 3


@register.inclusion_tag("lobby/club_tables.html")
def club_tables(club: Club, user: User) -> dict[str, Any]:
    tables, rows = club_listings(club, user)
    return {"club": club, "user": user, "games": registry.current(), "tables": tables, "rows": rows}


@register.simple_tag
def club_leaders(club: Club, user: User) -> list[tuple[AnyGame, list[club_wins.Row]]]:
    """Gives each game, with its first few winners."""
    rankings = club_wins.rankings(club, user)
    return [
        (game, [row for row in rankings.get(game.slug, [])[:LEADERS_SHOWN] if row.rank])
        for game in registry.current()
    ]


@register.simple_tag
def club_ranking(club: Club, user: User, game: AnyGame) -> list[club_wins.Row]:
    return club_wins.rankings(club, user).get(game.slug, [])
