"""Builds each player's side of the board: a star, and four orbits that fill with planets."""

from collections.abc import Collection

from msgspec import Struct

from games.engine.text.translation import ngettext
from games.entropia.presenter.faces import Face, face_of
from games.entropia.presenter.offers import planet_token, seat_token
from games.entropia.rules.cards import MASS, PLANETS_TO_WIN, Card
from games.entropia.rules.view import View

MAX_FANNED_CARDS = 7


class OrbitingPlanet(Struct, frozen=True):
    id: str
    face: Face
    pick: str
    is_target: bool
    places: str
    """The words by which staging and chat point at it."""


class Side(Struct, frozen=True):
    seat: int
    pick: str
    hand_size: int
    rounds: tuple[bool, ...]
    """For each round that the match takes, whether it has been won."""
    rounds_text: str
    orbits: tuple[OrbitingPlanet | None, ...]
    is_target: bool

    @property
    def fan(self) -> range:
        """An item for each card's back that is drawn."""
        return range(min(self.hand_size, MAX_FANNED_CARDS))


def rounds_text(won: int) -> str:
    return ngettext("%(count)d round won", "%(count)d rounds won", won) % {"count": won}


def side_of(view: View, seat: int, tokens: Collection[str]) -> Side:
    """Builds one seat's side. `tokens` holds the picks of every legal action."""
    player, pending = view.players[seat], view.pending
    planets = [_orbiting(view, seat, at, tokens) for at in range(len(player.planets))]
    return Side(
        seat=seat,
        pick=seat_token(seat) if seat_token(seat) in tokens else "",
        hand_size=player.hand_size,
        rounds=tuple(each < player.rounds_won for each in range(view.rounds_to_win)),
        rounds_text=rounds_text(player.rounds_won),
        orbits=(*planets, *[None] * (PLANETS_TO_WIN - len(planets))),
        is_target=pending is not None and pending.fusion.target == seat,
    )


def _orbiting(view: View, seat: int, at: int, tokens: Collection[str]) -> OrbitingPlanet:
    planets = view.players[seat].planets
    card, older_copies = planets[at], planets[:at].count(planets[at])
    token = planet_token(seat, card)
    places = [token, f"mass-{MASS[card]}"]
    if not older_copies:
        places.append(f"oldest-{seat}-{card}")
    if at == len(planets) - 1:
        places.append(f"newest-{seat}")
    return OrbitingPlanet(
        id=f"en-{token}-{older_copies}",
        face=face_of(card),
        pick=token if token in tokens else "",
        is_target=_is_target(view, seat, card, is_oldest=not older_copies),
        places=" ".join(places),
    )


def _is_target(view: View, seat: int, card: Card, *, is_oldest: bool) -> bool:
    if view.pending is None:
        return False
    fusion = view.pending.fusion
    is_named = (fusion.target, fusion.planet) == (seat, card)
    return fusion.mass == MASS[card] or (is_named and is_oldest)
