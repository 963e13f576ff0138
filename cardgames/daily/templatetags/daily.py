"""The home page's card, the note in a try's menu, and filters for the daily deal's templates."""

from collections.abc import Iterable
from typing import Any

from django import template

from cardgames.accounts.models import User
from cardgames.daily import days
from cardgames.daily.cards import MAX_FRIENDS_SHOWN, cards_of
from cardgames.daily.models import Try
from cardgames.daily.streaks import streak_of
from cardgames.daily.wording import result_text
from cardgames.matches.models import Match
from games import registry

register = template.Library()
register.filter(result_text)


@register.inclusion_tag("daily/home_card.html")
def daily_card(user: User) -> dict[str, Any]:
    cards = cards_of(user, registry.current(), days.today())
    circle = [attempt for card in cards for attempt in card.circle]
    return {"user": user, "cards": cards, "circle": circle, "streak": streak_of(user)}


@register.inclusion_tag("daily/menu_note.html")
def daily_menu_note(match: Match, user: User) -> dict[str, Any]:
    return {"user": user, "attempt": Try.objects.with_deals().filter(match=match).first()}


@register.inclusion_tag("daily/parts.html#friends")
def friends_who_played(tries: Iterable[Try], user: User) -> dict[str, Any]:
    """Lists them by name, since the order of their tries would tell who did best."""
    friends = sorted({each.user for each in tries} - {user}, key=lambda each: str(each).casefold())
    return {"shown": friends[:MAX_FRIENDS_SHOWN], "total": len(friends)}
