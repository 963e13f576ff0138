"""Works out what a move does to each seat's planets and hand, if nobody cancels it."""

from msgspec import Struct

from games.entropia.rules.actions import Annihilate, Attract, Draw, Fuse, Play
from games.entropia.rules.cards import CANCELS, DECK, MASS, PLANETS_TO_WIN, Card
from games.entropia.rules.view import View


class Forecast(Struct, frozen=True):
    view: View
    """The position before the move."""
    play: Play
    planets: tuple[int, ...]
    hands: tuple[int, ...]

    @property
    def card(self) -> Card | None:
        """The card that it spends."""
        return self.play.card if isinstance(self.play, Attract | Fuse | Annihilate) else None

    @property
    def target(self) -> int | None:
        return self.play.target if isinstance(self.play, Attract | Fuse | Annihilate) else None

    @property
    def own_planets(self) -> int:
        return self.planets[self.view.turn]

    @property
    def own_hand(self) -> int:
        return self.hands[self.view.turn]

    @property
    def adds_a_planet(self) -> bool:
        return self.own_planets > len(self.view.players[self.view.turn].planets)

    @property
    def wins(self) -> bool:
        return self.own_planets == PLANETS_TO_WIN

    @property
    def stopped(self) -> list[int]:
        """The rivals who could have won on their next turn, and now cannot."""
        before = [seat for seat in rivals(self.view) if is_about_to_win(self.view, seat)]
        return [seat for seat in before if not self.lets_win(seat)]

    def lets_win(self, seat: int) -> bool:
        return self.planets[seat] == PLANETS_TO_WIN - 1 and self.hands[seat] > 0

    def planets_lost(self, seat: int) -> int:
        return max(0, len(self.view.players[seat].planets) - self.planets[seat])


def forecast(view: View, play: Play) -> Forecast:
    """Forecasts a turn's action, or the pending fusion, whose card has already left the hand."""
    planets = [len(player.planets) for player in view.players]
    hands = [player.hand_size for player in view.players]
    if isinstance(play, Attract | Fuse | Annihilate) and not view.pending:
        hands[view.turn] -= 1
    match play:
        case Draw():
            hands[view.turn] += 1
        case Attract(_, pile, target):
            planets[view.turn] += 1
            hands[view.turn] += pile is not None
            if target is not None:
                hands[target] -= 1
        case Annihilate(_, target):
            planets[target] -= 1
        case Fuse():
            _fuse(view, play, planets, hands)
    return Forecast(view, play, tuple(planets), tuple(hands))


def rivals(view: View) -> list[int]:
    """The other seats, in the order in which they move after this turn."""
    return [*range(view.turn + 1, len(view.players)), *range(view.turn)]


def is_about_to_win(view: View, seat: int) -> bool:
    player = view.players[seat]
    return len(player.planets) == PLANETS_TO_WIN - 1 and player.hand_size > 0


def may_be_cancelled(view: View) -> bool:
    """Whether a rival holds any card while some cancel is unaccounted for."""
    seen = [*view.hand, *view.discard_pile, *(p for each in view.players for p in each.planets)]
    is_unseen = any(seen.count(card) < DECK.count(card) for card in CANCELS)
    return is_unseen and any(view.players[seat].hand_size for seat in rivals(view))


def _fuse(view: View, fusion: Fuse, planets: list[int], hands: list[int]) -> None:
    seat = view.turn
    match fusion:
        case Fuse(mass=int(mass)):
            for owner, player in enumerate(view.players):
                planets[owner] -= sum(MASS[planet] == mass for planet in player.planets)
        case Fuse(card, int(target), str()):
            planets[target] -= 1
            planets[seat] += card == "hungry-giant"
            hands[target] += card == "frozen-world"
        case Fuse("storm-world", int(target)):
            hands[target] = max(0, hands[target] - 2)
        case Fuse("twin-giant", int(target)):
            hands[seat], hands[target] = hands[target], hands[seat]
        case Fuse(_, int(target)):
            taken = min(1, hands[target])
            hands[seat], hands[target] = hands[seat] + taken, hands[target] - taken
        case Fuse("dust-world" | "ocean-world"):
            hands[seat] += 2
        case _:
            hands[seat] += 1
