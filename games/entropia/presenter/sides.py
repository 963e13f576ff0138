"""Builds each player's side of the board: a star, and four orbits that fill with planets."""

from collections.abc import Collection, Sequence
from itertools import zip_longest

from msgspec import Struct

from games.engine.contract import Event
from games.engine.translation import ngettext
from games.entropia.presenter.faces import Face, face_of
from games.entropia.presenter.offers import planet_token, seat_token
from games.entropia.rules import events
from games.entropia.rules.cards import MASS, PLANETS_TO_WIN, Card
from games.entropia.rules.view import View


class OrbitingPlanet(Struct, frozen=True):
    id: str
    face: Face
    pick: str
    is_target: bool
    is_fresh: bool


class Orbit(Struct, frozen=True):
    planet: OrbitingPlanet | None
    wreck: Card | None
    """A planet that has just been destroyed, to be seen breaking up."""


class Side(Struct, frozen=True):
    seat: int
    pick: str
    hand_size: int
    rounds: tuple[bool, ...]
    """For each round that the match takes, whether it has been won."""
    result_text: str
    orbits: tuple[Orbit, ...]
    is_target: bool


def result_text(view: View, seat: int) -> str:
    won = view.players[seat].rounds_won
    return ngettext("%d round won", "%d rounds won", won) % won


def side_of(view: View, seat: int, tokens: Collection[str], fresh: Sequence[Event]) -> Side:
    """Builds one seat's side. `tokens` holds the picks of every legal action."""
    player, pending = view.players[seat], view.pending
    planets = [_orbiting(view, seat, at, tokens, fresh) for at in range(len(player.planets))]
    wrecks = [*[None] * len(planets), *_wrecks(seat, fresh)][:PLANETS_TO_WIN]
    orbits = zip_longest(range(PLANETS_TO_WIN), planets, wrecks)
    return Side(
        seat=seat,
        pick=seat_token(seat) if seat_token(seat) in tokens else "",
        hand_size=player.hand_size,
        rounds=tuple(each < player.rounds_won for each in range(view.rounds_to_win)),
        result_text=result_text(view, seat),
        orbits=tuple(Orbit(planet, wreck) for _, planet, wreck in orbits),
        is_target=pending is not None and pending.fusion.target == seat,
    )


def _orbiting(
    view: View, seat: int, at: int, tokens: Collection[str], fresh: Sequence[Event]
) -> OrbitingPlanet:
    planets = view.players[seat].planets
    card, older_copies = planets[at], planets[:at].count(planets[at])
    token = planet_token(seat, card)
    has_grown = any(
        isinstance(e, events.Attracted | events.Seized) and e.seat == seat for e in fresh
    )
    return OrbitingPlanet(
        id=f"en-{token}-{older_copies}",
        face=face_of(card),
        pick=token if token in tokens else "",
        is_target=_is_target(view, seat, card, is_oldest=not older_copies),
        is_fresh=has_grown and at == len(planets) - 1,
    )


def _is_target(view: View, seat: int, card: Card, *, is_oldest: bool) -> bool:
    if view.pending is None:
        return False
    fusion = view.pending.fusion
    is_named = (fusion.target, fusion.planet) == (seat, card)
    return fusion.mass == MASS[card] or (is_named and is_oldest)


def _wrecks(seat: int, fresh: Sequence[Event]) -> list[Card]:
    losses = (event for event in fresh if isinstance(event, events.Annihilated | events.Destroyed))
    return [loss.planet for loss in losses if loss.target == seat]
