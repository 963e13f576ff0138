"""What happens in a match of SolarCards. Hands, decks and a Big Bang's answers are secret."""

from games.engine.contract import Event
from games.solarcards.rules.cards import Kind
from games.solarcards.rules.state import Zone


class Started(Event, frozen=True):
    """The match begins. A `Dealt` for each seat follows."""

    first: int


class Dealt(Event, frozen=True):
    """A seat's first hand, of which nobody else is told."""

    seat: int
    cards: tuple[str, ...]

    def seen_by(self, seat: int | None) -> "Dealt | None":
        return self if seat == self.seat else None


class TurnBegan(Event, frozen=True):
    """Marks every turn but the first."""

    seat: int


class EclipseEnded(Event, frozen=True):
    seat: int


class AnomalyPlayed(Event, frozen=True):
    """The events of its effect follow, if it has one at once."""

    seat: int
    card: str


class Summoned(Event, frozen=True):
    seat: int
    card: str
    sacrificed: tuple[str, ...] = ()
    anomaly: str | None = None
    """Accretion or Capture, when that made it free."""


class Attacked(Event, frozen=True):
    seat: int
    card: str
    victim: int
    target: str
    anomaly: str | None = None
    """Wormhole or Slingshot, when only that made the attack legal."""


class Swallowed(Event, frozen=True):
    """A seat's Black Hole sent the victim's card to the graveyard."""

    seat: int
    victim: int
    target: str


class LeftAlone(Event, frozen=True):
    """The other card of its pair went to the graveyard, so this one stands upright, alone."""

    seat: int
    card: str


class Recovered(Event, frozen=True):
    """Nebula returned a card from the graveyard to the hand."""

    seat: int
    card: str


class Took(Event, frozen=True):
    """Gravity Lens took a card from the deck, which was then shuffled."""

    seat: int
    card: str | None = None
    """`None` for everyone but the seat that took it."""

    def seen_by(self, seat: int | None) -> "Took":
        return self if seat == self.seat else Took(self.seat)


class Chose(Event, frozen=True):
    """A seat answered a Big Bang."""

    seat: int
    zone: Zone | None = None
    """`None` for everyone but the seat that chose."""

    def seen_by(self, seat: int | None) -> "Chose":
        return self if seat == self.seat else Chose(self.seat)


class Buried(Event, frozen=True):
    """A Big Bang put a seat's hand or table under its deck."""

    seat: int
    zone: Zone
    count: int
    cards: tuple[str, ...] = ()
    """In the standard order. Of a hand, empty for everyone but its owner."""

    def seen_by(self, seat: int | None) -> "Buried":
        if seat == self.seat or self.zone == "table":
            return self
        return Buried(self.seat, self.zone, self.count)


class BuriedNothing(Event, frozen=True):
    """A seat answered a Big Bang with an empty zone."""

    seat: int


class CouldNotAct(Event, frozen=True):
    """A seat showed that it had no possible action: by discarding, or by going on without one."""

    seat: int
    lacking: tuple[Kind, ...]
    """The kinds that its table could pay for, and that its hand therefore did not hold."""


class Discarded(Event, frozen=True):
    seat: int
    card: str


class Defended(Event, frozen=True):
    seat: int
    defender: str
    card: str


class Stood(Event, frozen=True):
    seat: int
    card: str


class Drew(Event, frozen=True):
    seat: int
    count: int
    cards: tuple[str, ...] = ()
    """In the standard order, and empty for everyone but the seat that drew them."""

    def seen_by(self, seat: int | None) -> "Drew":
        return self if seat == self.seat else Drew(self.seat, self.count)


class Won(Event, frozen=True):
    seat: int
    star: str


class Scored(Event, frozen=True):
    """Every hand and deck ran out, so the tables were scored."""

    scores: tuple[int, ...]


EVENT_TYPES = (
    Started,
    Dealt,
    TurnBegan,
    EclipseEnded,
    AnomalyPlayed,
    Summoned,
    Attacked,
    Swallowed,
    LeftAlone,
    Recovered,
    Took,
    Chose,
    Buried,
    BuriedNothing,
    CouldNotAct,
    Discarded,
    Defended,
    Stood,
    Drew,
    Won,
    Scored,
)
