import pytest

from games.earthquake.presenter.interface import offer
from games.earthquake.rules.actions import EndTurn, PlaySet, PlaySpecial
from games.earthquake.rules.cards import CardSet
from games.engine.presenter.interface import Offer
from tests.games.earthquake.presenter.views import ADA, seen

TWO_WIZARDS = PlaySet(CardSet("wizard", 2))
FOUR_WIZARDS = [CardSet("wizard", 4)]


def test_a_set_shows_its_sum_before_it_is_played():
    offered = offer(seen("wizard wizard", minas=FOUR_WIZARDS), TWO_WIZARDS, ADA)
    assert offered == Offer("Play 2 Wizards · 2 × 6 = 12", ("wizard", "wizard"))


def test_clones_are_named_and_picked_after_their_suit():
    offered = offer(seen("elf clone clone"), PlaySet(CardSet("elf", 1, 2)), ADA)
    assert offered == Offer("Play 1 Elf and 2 Clones · 3 × 3 = 9", ("elf", "clone", "clone"))


@pytest.mark.parametrize(
    ("action", "score", "label"),
    [
        (TWO_WIZARDS, 87, "Play 2 Wizards · 2 × 6 = 12"),
        (TWO_WIZARDS, 88, "Play 2 Wizards and win · 2 × 6 = 12"),
        (PlaySpecial("prosper"), 94, "Play Prosper · 5 points"),
        (PlaySpecial("prosper"), 95, "Play Prosper and win · 5 points"),
    ],
)
def test_only_a_play_that_reaches_the_target_says_that_it_wins(action, score, label):
    view = seen("wizard wizard prosper", minas=FOUR_WIZARDS, scores=(score, 0, 0))
    assert offer(view, action, ADA).label == label


@pytest.mark.parametrize(
    ("card", "position", "result"),
    [
        ("earthquake", {"minas": FOUR_WIZARDS, "mine": [CardSet("elf", 1, 1)]}, "clear 6 cards"),
        ("earthquake", {}, "nothing to clear"),
        ("opportunity", {}, "draw 4 cards"),
        ("opportunity", {"draw_pile": (), "discard_pile": ("elf",)}, "draw 1 card"),
        ("time-warp", {}, "no limit on plays"),
        ("time-warp", {"warped": True}, "no further effect"),
    ],
)
def test_a_special_says_what_it_would_do_on_this_table(card, position, result):
    offered = offer(seen(card, **position), PlaySpecial(card), ADA)
    assert offered.label.endswith(f" · {result}")
    assert offered.picks == (card,)


def test_ending_the_turn_needs_no_pick():
    assert offer(seen("elf", warped=True), EndTurn(), ADA) == Offer("End turn")
