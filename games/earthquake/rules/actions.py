"""What a player may do on their turn."""

from games.earthquake.rules.cards import CardSet, Special
from games.engine.contract import Action


class PlaySet(Action, frozen=True):
    played: CardSet

    @property
    def key(self) -> str:
        return f"set:{self.played.suit}:{self.played.real}:{self.played.clones}"


class PlaySpecial(Action, frozen=True):
    card: Special

    @property
    def key(self) -> str:
        return f"special:{self.card}"


class EndTurn(Action, frozen=True):
    """Ends the turn after a Time Warp. Every other turn ends by itself."""

    @property
    def key(self) -> str:
        return "end-turn"


Play = PlaySet | PlaySpecial | EndTurn
