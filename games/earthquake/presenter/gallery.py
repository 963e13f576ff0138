"""The cards that the rules page and the showcase draw."""

from msgspec import Struct

from games.earthquake.presenter.faces import Face, face_of, faces_of
from games.earthquake.rules.cards import CLONE, EARTHQUAKE, SPECIALS, SUITS, Card, CardSet

Faces = tuple[Face, ...]


class Example(Struct, frozen=True):
    """The cards of the rules page's worked example, a turn that scores 21."""

    table: tuple[Faces, ...]
    first_play: Faces
    second_play: Faces


class Gallery(Struct, frozen=True):
    showcase: Faces
    suits: Faces
    clone: Face
    specials: dict[str, Face]
    """By card id, with `_` for `-` so that a template can name each."""
    example: Example
    cloned_set: Faces


def gallery() -> Gallery:
    showcase: tuple[Card, ...] = ("skeleton", "elf", "goblin", "wizard", EARTHQUAKE)
    return Gallery(
        showcase=tuple(face_of(card) for card in showcase),
        suits=tuple(face_of(suit) for suit in SUITS),
        clone=face_of(CLONE),
        specials={card.replace("-", "_"): face_of(card) for card in SPECIALS},
        example=Example(
            table=(faces_of(CardSet("wizard", 4)), faces_of(CardSet("goblin", 2))),
            first_play=faces_of(CardSet("wizard", 2)),
            second_play=faces_of(CardSet("soldier", 3)),
        ),
        cloned_set=faces_of(CardSet("elf", 2, clones=1)),
    )
