import pytest

from cardgames.common.refusals import Refused
from cardgames.matches import gate
from cardgames.matches.history.positions import all_positions
from cardgames.matches.models import Match, Move
from games.engine import referee
from tests.games.earthquake.positions import position as earthquake
from tests.matches.playing import BOT, causes, move, play_to_the_end, position, seat_of, start, work
from tests.threads import together

ONE_WIZARD = "set:wizard:1:0"


@pytest.fixture
def match(mina, omar):
    return start(mina, omar, state=earthquake("4 wizard, 3 elf"))


def submit(match, seat=0, decision=0, key=ONE_WIZARD, cause=Move.Cause.PERSON):
    gate.submit(match.pk, seat, decision, key, cause)


def test_a_move_is_stored_with_its_key_and_cause(match):
    submit(match)
    stored = match.moves.get(number=1)
    assert (stored.seat, stored.action, stored.cause) == (0, ONE_WIZARD, "person")
    assert position(match).state.players[0].score == 1


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"seat": 1, "key": "set:skeleton:1:0"}, "not your move"),
        ({"key": "set:wizard:5:0"}, "not allowed now"),
        ({"decision": 7}, "table changed"),
        ({"cause": Move.Cause.BOT}, "A person is playing"),
        ({"cause": Move.Cause.TIMEOUT}, "still has time"),
    ],
)
def test_a_refused_move_says_why_and_changes_nothing(match, change, message):
    before = Match.objects.values().get()
    with pytest.raises(Refused, match=message):
        submit(match, **change)
    assert Match.objects.values().get() == before
    assert causes(match) == []


def test_a_repeated_move_is_refused_though_a_second_would_be_legal(match):
    submit(match)
    with pytest.raises(Refused, match="played once already"):
        submit(match)
    submit(match, decision=1)
    assert causes(match) == ["person", "person"]


@pytest.mark.django_db(transaction=True)
def test_of_the_same_move_sent_at_once_from_four_tabs_one_is_played(match):
    results = together(*[lambda: submit(match)] * 4)
    assert results.count(None) == 1
    assert causes(match) == ["person"]


def test_the_moves_rebuild_the_snapshot(mina, omar):
    match = start(mina, omar)
    play_to_the_end(match)
    assert list(all_positions(match))[-1] == position(match)
    assert match.ended == "played"
    assert 1 in [seat.place for seat in match.seats.all()]


@pytest.mark.parametrize("damage", ["", "{", '{"state": 3}'])
def test_a_match_with_a_damaged_snapshot_plays_on_from_its_moves(mina, omar, damage):
    match = start(mina, omar)
    move(match)
    before = position(match)
    Match.objects.update(snapshot=damage)
    assert position(match) == before
    move(match)
    assert match.snapshot.startswith('{"state"')


def test_resigning_ends_a_two_seat_match_even_out_of_turn_and_from_an_old_page(match):
    submit(match)
    submit(match, seat=1, decision=0, key="resign")
    match.refresh_from_db()
    assert match.ended == "resigned"
    assert [(s.place, s.to_move) for s in match.seats.all()] == [(1, False), (2, False)]
    with pytest.raises(Refused, match="is over"):
        submit(match, decision=1)


def test_with_more_seats_a_bot_plays_on_for_whoever_resigned(mina, omar, ines):
    match = start(mina, omar, ines, state=earthquake("4 wizard, 3 elf", seats=3))
    move(match, "resign", seat=0)
    with pytest.raises(Refused, match="A bot is playing"):
        submit(match)
    work()
    assert causes(match) == ["person", "bot", "bot"]
    assert seat_of(match, 1).to_move


def test_the_last_original_bot_wins_when_the_people_have_resigned(mina, omar):
    match = start(mina, omar, BOT)
    move(match, "resign", seat=0)
    move(match, "resign", seat=1)
    assert [seat.place for seat in match.seats.all()] == [3, 2, 1]


def test_at_the_limit_on_moves_a_match_ends_with_no_winner(match, monkeypatch):
    monkeypatch.setattr(referee, "MAX_MOVES", 1)
    move(match)
    assert match.ended == "limit"
    assert [seat.place for seat in match.seats.all()] == [None, None]
