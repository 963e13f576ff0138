"""What a player may do. Where an action names several cards, they are sorted by id."""

from games.engine.contract import Action
from games.solarcards.rules.state import Zone


class PlayAnomaly(Action, frozen=True):
    card: str
    targets: tuple[str, ...] = ()
    """What Accretion or Capture summons, Black Hole swallows or Nebula returns."""
    victim: int | None = None
    """The seat that Black Hole takes from."""

    @property
    def key(self) -> str:
        victim = "" if self.victim is None else f":{self.victim}"
        return f"anomaly:{self.card}{victim}{_listed(self.targets)}"


class Summon(Action, frozen=True):
    card: str
    sacrificed: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        return f"summon:{self.card}{_listed(self.sacrificed)}"


class Attack(Action, frozen=True):
    card: str
    victim: int
    target: str
    """The card that goes to the graveyard."""

    @property
    def key(self) -> str:
        return f"attack:{self.card}:{self.victim}:{self.target}"


class Discard(Action, frozen=True):
    card: str

    @property
    def key(self) -> str:
        return f"discard:{self.card}"


class Defend(Action, frozen=True):
    defender: str
    card: str

    @property
    def key(self) -> str:
        return f"defend:{self.defender}:{self.card}"


class Stand(Action, frozen=True):
    card: str

    @property
    def key(self) -> str:
        return f"stand:{self.card}"


class Take(Action, frozen=True):
    """Takes the chosen card from the deck, after Gravity Lens."""

    card: str

    @property
    def key(self) -> str:
        return f"take:{self.card}"


class Bury(Action, frozen=True):
    """Answers a Big Bang, by choosing the hand or the table to put under the deck."""

    zone: Zone

    @property
    def key(self) -> str:
        return f"bury:{self.zone}"


class EndTurn(Action, frozen=True):
    @property
    def key(self) -> str:
        return "end-turn"


Play = PlayAnomaly | Summon | Attack | Discard | Defend | Stand | Take | Bury | EndTurn


def _listed(cards: tuple[str, ...]) -> str:
    return ":" + "+".join(cards) if cards else ""
