"""The pool as the deck builder shows it."""

from games.engine.decks import Kind, PoolCard
from games.engine.translation import gettext
from games.solarcards.decks.names import HEADINGS, listed_name
from games.solarcards.presenter.faces import face
from games.solarcards.rules.cards import BODIES, CARDS, DECK_SHAPE, KIND, RADIUS


def kinds() -> tuple[Kind, ...]:
    return tuple(Kind(kind, gettext(HEADINGS[kind]), count) for kind, count in DECK_SHAPE.items())


def pool() -> tuple[PoolCard, ...]:
    return tuple(
        PoolCard(card, listed_name(card), KIND[card], RADIUS.get(card, 0), _about(card), face(card))
        for card in CARDS
    )


def size_label() -> str:
    return gettext("Radius")


def _about(card: str) -> str:
    printed = face(card)
    if card not in BODIES:
        return printed.text
    facts = {"kind": printed.subtitle, "radius": printed.radius, "orbits": BODIES[card].orbits}
    if BODIES[card].orbits:
        return gettext("%(kind)s. Radius: %(radius)s km. Orbits: %(orbits)s.") % facts
    return gettext("%(kind)s. Radius: %(radius)s km.") % facts
