"""The moments that the table stages."""

from msgspec.structs import replace

from games.earthquake.rules.cards import SUITS
from tests.games.earthquake.positions import position
from tests.games.suite.moments import Moment

HAND = "2 elf, goblin, clone, earthquake, prosper, time-warp"
OTHER_HANDS = ["3 skeleton, 2 soldier, 2 wizard", "3 skeleton, 2 soldier, 2 goblin"] * 3
SETS = ["4 wizard; 2 soldier", "2 goblin, clone; elf", "3 skeleton; 2 wizard", "2 elf; 3 goblin"]


def mid_game(hand, *, seats=2, own="", score=41, **changes):
    """Seat 0 is to play, and every other seat has two sets."""
    sets = {seat: SETS[(seat - 1) % len(SETS)] for seat in range(1, seats)}
    scores = (score, 58, 33, 71, 24, 66, 49, 80)
    hands = [hand, HAND, *OTHER_HANDS]
    state = position(*hands, seats=seats, sets={0: own, **sets}, scores=scores, discard="elf")
    return replace(state, **changes)


def second_play(hand, **changes):
    return mid_game(hand, own="2 goblin", plays_made=1, **changes)


MOMENTS = {
    "set": Moment(mid_game("2 wizard, 3 elf, 2 soldier"), "0 set:wizard:2:0"),
    "last-play": Moment(second_play("2 wizard, clone, 2 elf"), "0 set:wizard:2:1"),
    "earthquake": Moment(second_play("earthquake, 4 elf", seats=3), "0 special:earthquake"),
    "prosper": Moment(mid_game("prosper, 3 elf, wizard, 2 soldier", seats=4), "0 special:prosper"),
    "opportunity": Moment(mid_game("opportunity, 3 elf, 3 soldier"), "0 special:opportunity"),
    "own-special-and-reshuffle": Moment(
        mid_game("opportunity, 3 elf, 3 soldier", draw_pile=(), discard_pile=SUITS * 4),
        "0 special:opportunity",
        reader=0,
    ),
    "time-warp": Moment(second_play("time-warp, 4 elf"), "0 special:time-warp", "0 end-turn"),
    "ran-out": Moment(mid_game("3 soldier", seats=6, warped=True), "0 set:soldier:3:0", reader=0),
    "eight-seats": Moment(
        mid_game("3 wizard, earthquake, 3 elf", seats=8), "0 set:wizard:3:0", "0 special:earthquake"
    ),
    "finale": Moment(second_play("3 wizard, 2 elf", score=83), "0 set:wizard:3:0"),
}
