"""Views of a table where seat 0 is to play, and those who read them."""

from msgspec.structs import replace

from games.earthquake.rules.cards import in_order
from games.earthquake.rules.state import Player, State
from games.earthquake.rules.view import view
from games.engine.presenter.interface import Reader

NAMES = ("Ada", "Mina", "Joe")
ADA, MINA, SPECTATOR = Reader(0, NAMES), Reader(1, NAMES), Reader(None, NAMES)


def seen(hand="", *, by=ADA, mine=(), minas=(), scores=(0, 0, 0), **changes):
    players = (
        Player(in_order(hand.split()), tuple(mine), scores[0]),
        Player(("goblin",) * 7, tuple(minas), scores[1]),
        Player(("elf",) * 7, (), scores[2]),
    )
    state = State(players, draw_pile=("soldier",) * 10, discard_pile=(), target=100, turn=0)
    return view(replace(state, **changes), by.seat)
