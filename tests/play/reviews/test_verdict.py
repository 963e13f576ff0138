"""Whether it was the cards or you."""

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
    return verdict_for(record, own, others, has_resigned=has_resigned)


@pytest.mark.parametrize(
    ("places", "own_loss", "other_loss", "says"),
    [
        (LOST, 0.1, 0.3, "It was the cards:"),
        (LOST, 0.2, 0.1, "It was mostly the cards"),
        (LOST, 0.35, 0.1, "partly the cards"),
        (LOST, 0.5, 0.1, "your moves more than the cards"),
        (LOST, 1.8, 0.1, "your moves more than the cards"),
        (WON, 0.1, 0.9, "You earned this win"),
        (WON, 0.1, 0.2, "the cards helped a lot"),
        (WON, 0.6, 0.1, "made up for the chances that you gave away"),
        (WON, 0.05, None, "you gave almost nothing away"),
        (None, 0.1, 0.1, "no winner"),
    ],
)
def test_the_sentence_names_what_decided_the_match(places, own_loss, other_loss, says):
    assert says in verdict(places, own_loss, other_loss).sentence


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
