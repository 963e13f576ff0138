"""The cards that the rules page and the showcase draw."""

from msgspec import Struct

from games.entropia.presenter.faces import BACK, Face, face_of, faces_of
from games.entropia.rules.cards import CARDS, PLANETS, Card

SHOWCASE: tuple[Card, ...] = (
    "void-world",
    "lava-world",
    "rogue-giant",
    "ocean-world",
    "ringed-giant",
)
ONE_OF_EACH_MASS: tuple[Card, ...] = ("tidal-world", "ocean-world", "ringed-giant")


class Gallery(Struct, frozen=True):
    showcase: tuple[Face, ...]
    masses: tuple[Face, ...]
    back: Face
    cards: dict[str, Face]
    """By card id, with `_` for `-` so that a template can name each."""
    deck: tuple[tuple[Face, int], ...]
    """Each card, and how many copies there are."""


def gallery() -> Gallery:
    return Gallery(
        showcase=faces_of(SHOWCASE),
        masses=faces_of(ONE_OF_EACH_MASS),
        back=BACK,
        cards={card.replace("-", "_"): face_of(card) for card in CARDS},
        deck=tuple((face_of(card), PLANETS[card].copies) for card in CARDS),
    )
