import pytest

from games.earthquake.presenter.interface import narrate, prompt, result_text, scores, verdict
from games.earthquake.rules import events
from games.earthquake.rules.cards import CardSet
from tests.games.earthquake.presenter.views import ADA, MINA, SPECTATOR, seen


@pytest.mark.parametrize(
    ("reader", "position", "sentence"),
    [
        (ADA, {}, "Your turn: play 1 of 2"),
        (ADA, {"plays_made": 1}, "Your turn: play 2 of 2"),
        (ADA, {"plays_made": 3, "warped": True}, "Your turn: no limit on plays"),
        (MINA, {}, "Ada’s turn: play 1 of 2"),
        (SPECTATOR, {"plays_made": 3, "warped": True}, "Ada’s turn: no limit on plays"),
    ],
)
def test_the_prompt_says_whose_turn_it_is_and_which_play(reader, position, sentence):
    assert prompt(seen(by=reader, **position), reader) == sentence


@pytest.mark.parametrize(
    ("event", "sentence"),
    [
        (events.Started(1, 150), "Mina got the first turn. The target is 150 points."),
        (events.SetPlayed(0, CardSet("elf", 2), 6, 12), "You played 2 Elves: 2 × 6 = 12."),
        (
            events.SetPlayed(1, CardSet("elf", 1, 1), 2, 4),
            "Mina played 1 Elf and 1 Clone: 2 × 2 = 4.",
        ),
        (
            events.SpecialPlayed(1, "earthquake", swept=(CardSet("elf", 2, 1),)),
            "Mina played Earthquake and shook 3 cards off the table.",
        ),
        (events.SpecialPlayed(1, "earthquake"), "Mina played Earthquake on an empty table."),
        (events.SpecialPlayed(1, "prosper", 5), "Mina played Prosper for 5 points."),
        (
            events.Drew(0, 4, ("wizard", "wizard", "elf", "prosper")),
            "You drew 2 Wizards, 1 Elf and 1 Prosper.",
        ),
        (events.RanOut(1, clones=0), "Mina ran out of cards, so the turn ended."),
        (events.RanOut(1, clones=1), "Mina had only Clones left, so the turn ended."),
        (events.TurnEnded(0), "You ended the turn."),
        (events.Won(1, 104), "Mina won with 104 points."),
    ],
)
def test_the_log_tells_an_event_in_one_line(event, sentence):
    assert narrate(event, ADA) == sentence


@pytest.mark.parametrize("event", [events.Drew(1, 3), events.SetsCleared(1, (CardSet("elf", 1),))])
def test_the_log_leaves_out_what_every_turn_brings(event):
    assert narrate(event, ADA) == ""


def test_the_verdict_gives_the_lead_over_the_runner_up():
    view = seen(scores=(104, 1, 87), by=SPECTATOR)
    assert verdict(view, SPECTATOR) == "Ada reached 100 first, and won by 17 points."
    assert scores(view) == (104, 1, 87)
    assert [result_text(view, seat) for seat in (1, 2)] == ["1 point", "87 points"]
