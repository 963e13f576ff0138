"""Creates a match and deals it."""

from collections.abc import Sequence

import msgspec
from django.db import transaction

from cardgames.common.refusals import Refused
from cardgames.matches.locked_match import LockedMatch
from cardgames.matches.models import Match, Seat
from cardgames.matches.timing.clocks import TIME_TO_ARRIVE, Clock
from games.engine import referee
from games.engine.chance import new_seed
from games.engine.contract import Setup
from games.engine.game import AnyGame


@transaction.atomic
def start_match(
    game: AnyGame,
    setup: Setup,
    seats: Sequence[Seat],
    *,
    clock: str = Clock.NONE,
    is_public: bool = False,
    is_rated: bool = False,
    allows_hints: bool = True,
    occasion: str = "",
    shared_seed: str = "",
) -> Match:
    """Deals a new match to unsaved seats, which are numbered in the order given.

    A match that is dealt from a `shared_seed` is sealed.
    """
    seed = shared_seed or new_seed()
    try:
        position, events = referee.deal(game, setup, seed)
    except referee.IllegalSetup as error:
        raise Refused(str(error)) from None
    match = Match.objects.create(
        slug=game.slug,
        version=game.version,
        setup=msgspec.to_builtins(setup),
        seed=seed,
        clock=clock,
        is_public=is_public,
        is_rated=is_rated,
        occasion=occasion,
        is_result_awaited=occasion == Match.Occasion.TOURNAMENT,
        is_sealed=bool(shared_seed),
        allows_hints=allows_hints,
    )
    for number, seat in enumerate(seats):
        seat.match, seat.number = match, number
        if match.is_live and seat.is_played_by_person:
            seat.arrive_by = match.started_at + TIME_TO_ARRIVE
    locked = LockedMatch(match, Seat.objects.bulk_create(seats), position)
    locked.record_deal(events)
    locked.save()
    return match
