"""What is printed on each card. `card.html` draws a `Face` with the pictures in `art.html`."""

from math import log
from typing import Literal
from unicodedata import east_asian_width

from msgspec import Struct

from games.engine.text.translation import cached_per_language, gettext, gettext_noop
from games.engine.text.wording import in_digit_groups
from games.solarcards.presenter.artwork import APPEARANCES, Appearance
from games.solarcards.presenter.names import KIND_NAMES
from games.solarcards.rules import cards
from games.solarcards.rules.cards import (
    ANOMALY,
    CARDS,
    DWARF,
    MOON,
    NEWEST_PRICES,
    PLANET,
    RADIUS,
    STAR,
    Body,
    Kind,
)
from games.solarcards.rules.ladder import COSTS
from games.solarcards.rules.names import edition_of, name_of

SMALLEST_SCALE = 0.36
_LEAST, _GREATEST = min(RADIUS.values()), max(RADIUS.values())

COST_TEXTS: dict[Kind, str] = {
    MOON: gettext_noop("Summon it for free."),
    DWARF: gettext_noop("Sacrifice 1 Moon."),
    PLANET: gettext_noop("Sacrifice 1 Dwarf Planet or 3 Moons."),
    STAR: gettext_noop("Sacrifice 3 Planets, and win the match."),
}
SUMMARIES = {
    # Translators: This and the next nine sum up an anomaly on a small card, in two short lines.
    cards.ACCRETION: gettext_noop("Free Planet"),
    cards.CAPTURE: gettext_noop("Free Dwarf or Moons"),
    cards.WORMHOLE: gettext_noop("Ignore defender"),
    cards.SLINGSHOT: gettext_noop("Radius ×3"),
    cards.BLACK_HOLE: gettext_noop("Destroy 1 card"),
    cards.ECLIPSE: gettext_noop("Block attacks"),
    cards.NEBULA: gettext_noop("Recover 1 card"),
    cards.GRAVITY_LENS: gettext_noop("Search deck"),
    cards.TIME_DILATION: gettext_noop("Act twice"),
    cards.BIG_BANG: gettext_noop("All lose cards"),
}


class Face(Struct, frozen=True, cache_hash=True):
    id: str
    kind: Kind | Literal["back"]
    name: str = ""
    subtitle: str = ""
    """The kind, and the edition of a body that has several."""
    text: str = ""
    """A body's cost, or an anomaly's effect."""
    summary: str = ""
    """An anomaly's effect in a few words, for a card too small for its text."""
    radius: str = ""
    costs: tuple[tuple[int, Kind], ...] = ()
    """The sacrifices that would each pay for it."""
    appearance: Appearance | None = None
    scale: str = ""
    price: int | None = None
    """As in the newest version, whatever the match's: it matters only to the next deck built."""

    @property
    def name_length(self) -> Literal["short", "medium", "long", "capitals"]:
        """Which size of type lets the name fit."""
        width = sum(map(_width_of, self.name))
        if width <= 9:
            return "short" if width <= 7 else "medium"
        return "capitals" if self.name.split()[0].isupper() else "long"

    @property
    def label(self) -> str:
        """What a screen reader calls the card."""
        facts = {"name": self.name, "kind": self.subtitle, "radius": self.radius, "text": self.text}
        if self.radius:
            return gettext("%(name)s, %(kind)s, %(radius)s km") % facts
        return gettext("%(name)s, %(kind)s: %(text)s") % facts


BACK = Face("back", "back")


@cached_per_language
def face(card_id: str) -> Face:
    card, price = CARDS[card_id], NEWEST_PRICES.get(card_id)
    if not isinstance(card, Body):
        kind, summary = gettext(KIND_NAMES[ANOMALY]), gettext(SUMMARIES[card.id])
        text = gettext(card.text)
        return Face(card.id, ANOMALY, name_of(card.id), kind, text, summary, price=price)
    return Face(
        id=card.id,
        kind=card.kind,
        name=name_of(card.id),
        subtitle=_subtitle(card),
        text=gettext(COST_TEXTS[card.kind]),
        radius=in_digit_groups(card.radius_km),
        costs=tuple((number, kind) for number, kind in COSTS[card.kind] if number),
        appearance=APPEARANCES[card.id],
        scale=f"{_scale(card.radius_km):.2f}",
        price=price,
    )


def _subtitle(body: Body) -> str:
    kind = gettext(KIND_NAMES[body.kind])
    if body.edition.casefold() in ("", KIND_NAMES[body.kind].casefold()):
        return kind
    subtitle = gettext("%(kind)s · %(edition)s edition")
    return subtitle % {"kind": kind, "edition": edition_of(body.id)}


def _width_of(letter: str) -> float:
    """About how wide a letter is, beside an average Latin one."""
    if east_asian_width(letter) == "W":
        return 1.75
    if letter in "mMw" or letter.casefold() in "жмфшщыю":
        return 1.5
    return 1 if letter.isascii() else 1.1


def _scale(radius: int) -> float:
    """Scales a picture by the log of its radius, as Vega is 300,000 times as wide as Deimos."""
    share = log(radius / _LEAST) / log(_GREATEST / _LEAST)
    return SMALLEST_SCALE + (1 - SMALLEST_SCALE) * share * (2 - share)
