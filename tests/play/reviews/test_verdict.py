"""Whether it was the cards or you."""

from collections import defaultdict
from itertools import product

import pytest

from cardgames.play.reviews.verdict import verdict_for
from games.engine.contract import Setup
from games.engine.records import Record
from games.engine.review.judge import Judgement
from games.engine.review.summary import SeatReview

WON, LOST = (1, 2), (2, 1)


def verdict(places, own_loss, other_loss=None, *, ended="played", chance=0.5, has_resigned=False):
    record = Record(1, "game", 1, Setup(2), "", "", (), places, ended)
    own = SeatReview(0, (Judgement(1, 0, "a", "b", chance, own_loss),))
    other = SeatReview(1, (Judgement(2, 1, "a", "b", 0.5, other_loss),))
    others = [] if other_loss is None else [other]
    return verdict_for(record, own, others, has_resigned=has_resigned, was_away=False)


@pytest.mark.parametrize(
    ("places", "own_loss", "other_loss", "says"),
    [
        (LOST, 0.1, 0.3, "It was the cards:"),
        (LOST, 0.18, 0.1, "It was mostly the cards"),
        (LOST, 0.3, 0.1, "partly the cards"),
        (LOST, 0.5, 0.1, "your moves more than the cards"),
        (LOST, 1.4, 1.5, "your moves more than the cards"),
        (LOST, 1.8, 0.1, "your moves more than the cards"),
        (WON, 0.1, 0.9, "You earned this win"),
        (WON, 0.1, 0.2, "the cards helped too"),
        (WON, 0.1, 0.05, "the cards did the rest"),
        (WON, 1.0, 0.9, "given away on both sides"),
        (WON, 0.6, 0.1, "made up for the chances that you gave away"),
        (WON, 0.05, None, "You won, and gave almost nothing away."),
        (WON, 0.6, None, "You won, though"),
        (LOST, 0.05, None, "It was the cards:"),
        (LOST, 0.6, None, "better moves might have won it"),
        (None, 0.1, 0.1, "no winner"),
    ],
)
def test_the_sentence_names_what_decided_the_match(places, own_loss, other_loss, says):
    assert says in verdict(places, own_loss, other_loss).sentence


def test_the_sentence_agrees_with_the_bar():
    losses = [tenths / 10 for tenths in range(20)]
    for places, own_loss, other_loss in product((WON, LOST), losses, losses):
        sentence, shares = verdict(places, own_loss, other_loss)
        shown = defaultdict(int, {each.text: each.percent for each in shares})
        if "It was the cards" in sentence or "mostly the cards" in sentence:
            assert shown["Bad luck"] > shown["Your errors"]
        if "your moves more than the cards" in sentence:
            assert shown["Your errors"] > shown["Bad luck"]
        if "your play more than the cards" in sentence:
            assert shown["Others’ errors"] >= shown["Good luck"]


def test_hidden_seats_errors_are_not_called_luck():
    assert verdict(WON, 0.05).shares[0].text == "Luck and others’ errors"


def test_the_shares_add_up_to_100_even_when_the_causes_exceed_it():
    shares = verdict(LOST, 1.5, 0.5).shares
    assert [(each.text, each.percent) for each in shares] == [
        ("Good luck", 20),
        ("Your errors", 60),
        ("Others’ errors", 20),
    ]


def test_a_match_given_up_while_it_was_open_is_blamed_on_nothing():
    left = verdict(LOST, 0.1, 0.1, ended="resigned", chance=0.6, has_resigned=True)
    assert (left.sentence[:18], left.shares) == ("You left the match", ())
    assert "ended before" in verdict(WON, 0.1, 0.1, ended="resigned", chance=0.2).sentence
    hopeless = verdict(LOST, 0.1, 0.1, ended="resigned", chance=0.05, has_resigned=True)
    assert "It was the cards" in hopeless.sentence
