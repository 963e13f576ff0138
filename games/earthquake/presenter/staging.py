"""What each move looks like on the table.

A play opens on the table as it was, since the sets that it scores off may leave in the same move.
It closes on the true table, in a beat that also shows the draws and the old sets leaving.
"""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from games.earthquake.presenter.faces import BACK, Face, face_of, faces_of
from games.earthquake.presenter.names import set_name
from games.earthquake.rules.cards import EARTHQUAKE, PROSPER, SUITS, TIME_WARP, cards_in
from games.earthquake.rules.events import (
    Drew,
    RanOut,
    Reshuffled,
    SetPlayed,
    SetsCleared,
    SpecialPlayed,
    TurnEnded,
    Won,
)
from games.engine.contract import Event
from games.engine.presenter.staging import CENTRE, Beat, Count, Effect, Fly, Hold, Mark, Picture
from games.engine.text.translation import cached_per_language, npgettext, pgettext

Beats = tuple[Beat, ...]

MOST_BACKS_IN_FLIGHT = 4


class Product(Struct, frozen=True):
    """What `product.html` draws: a set's size × its suit's cards on the table."""

    suit: str
    size: int
    on_table: int
    points: int | None = None
    """`None` until the factors have been shown."""


class Finale(Struct, frozen=True):
    """What `finale.html` draws."""

    seat: int
    score: int
    faces: tuple[Face, ...]


def beats(events: Sequence[Event], seat: int | None) -> list[Beat]:
    staged: list[Beat] = []
    for event in events:
        match event:
            case SetPlayed():
                staged += _set_played(event)
            case SpecialPlayed():
                staged += _special_played(event, event.seat == seat)
            case TurnEnded():
                staged += _turn_ended(event.seat)
            case Won():
                staged += _finale(event)
            case Drew():
                staged[-1] = _with_backs(staged[-1], event.count, "draw", f"hand-{event.seat}")
            case Reshuffled():
                staged[-1] = _with_backs(staged[-1], len(event.cards), "discard", "draw")
            case SetsCleared():
                # The true table lacks these sets, so they leave as soon as it shows.
                first = sum(beat.is_before for beat in staged)
                staged[first] = _with_sets_leaving(staged[first], event)
            case RanOut():
                staged.append(_ran_out(event))
    return staged


def cards(event: Event) -> Sequence[Face]:
    match event:
        case SetPlayed(played=played):
            return faces_of(played)
        case SpecialPlayed(card=card):
            return (face_of(card),)
        case Drew(cards=drawn):
            return tuple(face_of(card) for card in drawn)
    return ()


def is_outcome(event: Event) -> bool:
    return False


@cached_per_language
def _set_played(event: SetPlayed) -> Beats:
    seat, played = event.seat, event.played
    factors = Product(played.suit, played.size, event.on_table)
    matching = Mark("table", "scoring"), Mark(f"suit-{played.suit}")
    laying = (
        Mark(f"side-{seat}", "laying"),
        Fly(faces_of(played), f"hand-{seat}", f"slot-{seat}"),
        Picture("product", factors),
    )
    product = Picture("product", replace(factors, points=event.points))
    counting = _scoring(product, seat, event.points)
    name = set_name(played)
    scored = pgettext("caption", "%(set)s: +%(points)d") % {"set": name, "points": event.points}
    return (
        Beat(550, matching + laying, name, seat, "lay", is_before=True),
        Beat(1000, matching + counting, scored, seat, "score"),
    )


def _scoring(picture: Picture, seat: int, points: int) -> tuple[Effect, ...]:
    """The picture's number and the seat's score count up together, and the track fills."""
    counts = Count("product", points), Count(f"score-{seat}", points)
    return picture, *counts, Mark(f"side-{seat}", "gaining")


@cached_per_language
def _special_played(event: SpecialPlayed, is_own: bool) -> Beats:
    """The card is held up for everyone but its player, and acts on its way to the discard pile."""
    face, hand = face_of(event.card), f"hand-{event.seat}"
    caption = pgettext("caption", "%(card)s: %(effect)s") % {
        "card": face.name,
        "effect": face.summary,
    }
    discarding = Fly((face,), hand if is_own else CENTRE, "discard")
    acting = _acting(event, Beat(800, (discarding,), caption, event.seat, "lay"))
    if is_own:
        return acting
    return Beat(1000, (Hold((face,), hand),), caption, event.seat, "lay", is_before=True), *acting


def _acting(event: SpecialPlayed, discarding: Beat) -> Beats:
    if event.card == EARTHQUAKE:
        return _earthquake(event, discarding)
    if event.card == PROSPER:
        effects = _scoring(Picture("prosper", event.points), event.seat, event.points)
        return (replace(_with(discarding, *effects), sound="score"),)
    if event.card == TIME_WARP:
        return (_with(discarding, Picture("time_warp"), Mark(f"side-{event.seat}", "warping")),)
    return (_with(discarding, Mark(f"side-{event.seat}", "drawing")),)


def _earthquake(event: SpecialPlayed, discarding: Beat) -> Beats:
    swept = len(cards_in(event.swept))
    caption = (
        npgettext("caption", "%(count)d card shaken off", "%(count)d cards shaken off", swept)
        % {"count": swept}
        if swept
        else pgettext("caption", "No sets to shake off")
    )
    effects = Mark("table", "quaking"), Picture("earthquake"), *discarding.effects
    return (
        Beat(850, effects, caption, event.seat, "destroy", is_before=True),
        Beat(350, (), caption, event.seat),
    )


@cached_per_language
def _turn_ended(seat: int) -> Beats:
    caption = pgettext("caption", "Time Warp turn ends")
    return (
        Beat(700, (Mark(f"side-{seat}", "unwarping"),), caption, seat, is_before=True),
        Beat(500, (), caption, seat),
    )


@cached_per_language
def _ran_out(event: RanOut) -> Beat:
    caption = (
        pgettext("caption", "Only Clones left: the turn ends")
        if event.clones
        else pgettext("caption", "Out of cards: the turn ends")
    )
    return Beat(900, (Mark(f"side-{event.seat}", "drawing"),), caption, event.seat)


@cached_per_language
def _finale(event: Won) -> Beats:
    finale = Finale(event.seat, event.score, tuple(face_of(suit) for suit in SUITS))
    return (
        Beat(
            900,
            (Mark(f"side-{event.seat}", "first"),),
            pgettext("caption", "Target reached"),
            event.seat,
        ),
        Beat(2200, (Mark("table", "rumbling"), Picture("finale", finale)), sound="destroy"),
    )


def _with_backs(beat: Beat, count: int, source: str, target: str) -> Beat:
    return _with(beat, Fly((BACK,) * min(count, MOST_BACKS_IN_FLIGHT), source, target))


def _with_sets_leaving(beat: Beat, event: SetsCleared) -> Beat:
    faces = tuple(face for laid in event.sets for face in faces_of(laid))
    return _with(beat, Fly(faces, f"slot-{event.seat}", "discard"))


def _with(beat: Beat, *effects: Effect) -> Beat:
    """Adds effects, which are drawn under those that the beat has."""
    return replace(beat, effects=effects + beat.effects)
