"""Makes a day's deal when it is first needed, and starts a person's try at it."""

from typing import Any

import msgspec
from django.db import transaction
from django.utils.translation import gettext as _

from cardgames.accounts.models import User
from cardgames.common.refusals import Refused
from cardgames.daily import days
from cardgames.daily.models import BOT_LEVEL, PLAYERS_SEAT, Deal
from cardgames.matches.models import Match, Seat
from cardgames.matches.standing_orders import default_order
from cardgames.matches.start import start_match
from cardgames.matches.timing.clocks import Clock
from games import registry
from games.engine.chance import Chance, new_seed
from games.engine.contract import Setup
from games.engine.game import AnyGame


@transaction.atomic
def start_try(user: User, game: AnyGame) -> Match:
    """Starts the person's try at today's deal, or returns the one that they have had.

    A second request waits for the person's lock, and then finds the first one's try.
    """
    user = User.objects.lock(user.pk)
    if not user.is_active or user.is_banned:
        raise Refused(_("This account cannot start a match."))
    deal = _lock_todays_deal(game, is_practice=user.is_guest)
    if earlier := deal.tries.filter(user=user).first():
        return earlier.match
    if not deal.is_sealed:
        raise Refused(_("That day is over. Try again for the new deal."))
    match = _deal_to(user, deal)
    deal.tries.create(user=user, match=match)
    return match


def _lock_todays_deal(game: AnyGame, *, is_practice: bool) -> Deal:
    """Of two servers that make the deal at once, the second fails to insert, and reads the first's.

    The lock keeps `closing` from lifting the seal while a try starts at the stroke of midnight.
    """
    deals = Deal.objects.select_for_update(no_key=True)
    key = {"day": days.today(), "slug": game.slug, "is_practice": is_practice}
    return deals.get_or_create(**key, defaults=_new_terms(game))[0]


def _new_terms(game: AnyGame) -> dict[str, Any]:
    """A short match: the fewest seats, the usual options and any that shorten it."""
    seats = game.min_seats
    options = tuple(each.key for each in game.options if each.is_default or each.length_factor < 1)
    chance, starters = Chance(new_seed()), game.decks.starters() if game.decks else ()
    decks = tuple(chance.choice(starters).cards for _seat in range(seats)) if starters else ()
    setup = msgspec.to_builtins(Setup(seats, options, decks, first_seat=PLAYERS_SEAT))
    return {"version": game.version, "setup": setup, "seed": new_seed(), "bot": BOT_LEVEL}


def _deal_to(user: User, deal: Deal) -> Match:
    game, setup = registry.get(deal.slug, deal.version), msgspec.convert(deal.setup, Setup)
    seats = [Seat(bot=deal.bot) for _seat in range(setup.seats)]
    # A live table's order spends no card unasked.
    seats[PLAYERS_SEAT] = Seat(user=user, standing_order=default_order(game, Clock.LIVE))
    occasion = Match.Occasion.PRACTICE if deal.is_practice else Match.Occasion.DAILY
    return start_match(
        game, setup, seats, allows_hints=False, occasion=occasion, shared_seed=deal.seed
    )
