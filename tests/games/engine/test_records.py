import json

import pytest
from msgspec.structs import replace

from games.earthquake import GAME
from games.engine import records, referee, simulation
from games.engine.chance import seed_from, seed_hash
from games.engine.contract import RESIGN, Setup
from games.engine.records import BadRecord, RecordedMove
from games.engine.referee import Ending

SEED = seed_from("records")


@pytest.fixture
def record():
    return simulation.play_match(GAME, Setup(2), ["normal", "random"], SEED)


def test_a_record_is_json_with_the_public_fields():
    ending = Ending("resigned", (1, 2))
    record = records.build(GAME, Setup(2, ("long-game",)), SEED, [RecordedMove(1, RESIGN)], ending)
    assert json.loads(records.to_json(record)) == {
        "format": 1,
        "game": "earthquake",
        "version": 1,
        "setup": {"seats": 2, "options": ["long-game"], "decks": []},
        "seed": SEED,
        "seed_hash": seed_hash(SEED),
        "moves": [{"seat": 1, "action": "resign"}],
        "places": [1, 2],
        "ended": "resigned",
    }
    records.verify(GAME, record)


def test_a_record_is_read_back_as_it_was_written(record):
    assert records.from_json(records.to_json(record)) == record


def test_a_cancelled_match_has_null_places_and_verifies(record):
    cancelled = records.build(GAME, record.setup, SEED, record.moves[:3], Ending("cancelled", None))
    assert json.loads(records.to_json(cancelled))["places"] is None
    records.verify(GAME, cancelled)


def test_a_match_that_reaches_the_limit_has_no_places_and_verifies(monkeypatch):
    monkeypatch.setattr(referee, "MAX_MOVES", 4)
    record = simulation.play_match(GAME, Setup(2), ["random", "random"], SEED)
    assert (len(record.moves), record.places, record.ended) == (4, None, "limit")
    records.verify(GAME, record)


def test_a_replay_gives_the_deal_and_then_each_move(record):
    steps = list(records.replay(GAME, record.setup, SEED, record.moves))
    assert [position.number for position, _ in steps] == list(range(len(record.moves) + 1))
    assert referee.ending(GAME, steps[-1][0]) == Ending("played", record.places)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seed": seed_from("another")}, "does not match its hash"),
        ({"version": 0}, "another version"),
        ({"setup": Setup(9)}, "2 to 8 players"),
        ({"setup": Setup(2, first_seat=2)}, "cannot be played: Seat 2 cannot go first"),
        ({"moves": (RecordedMove(0, "set:elf:9:9"),)}, "Move 1 cannot be played"),
        ({"moves": (RecordedMove(2, RESIGN),)}, "Move 1 .* there is no seat 2"),
        ({"setup": Setup(3), "moves": (RecordedMove(0, RESIGN),) * 2}, "Move 2 .* already"),
        ({"moves": ()}, "stop after move 0"),
        ({"places": (1, 1)}, r"`places` as \[1, 1\], but"),
        ({"ended": "cancelled", "places": None}, '`ended` as "cancelled", but .* "played"'),
    ],
)
def test_an_altered_record_does_not_verify(record, change, cause):
    with pytest.raises(BadRecord, match=cause):
        records.verify(GAME, replace(record, **change))


def test_a_move_after_the_end_does_not_verify(record):
    with pytest.raises(BadRecord, match="match is over"):
        records.verify(GAME, replace(record, moves=(*record.moves, RecordedMove(0, RESIGN))))


@pytest.mark.parametrize(
    ("field", "value"),
    [("format", 2), ("seed", "xyz"), ("seed", f"{SEED}\n"), ("ended", "drawn"), ("moves", 3)],
)
def test_a_bad_field_is_named(record, field, value):
    text = json.dumps(json.loads(records.to_json(record)) | {field: value})
    with pytest.raises(BadRecord, match=field):
        records.from_json(text)


@pytest.mark.parametrize(
    "text",
    ["", "{}", "[1]", b'{"game": "\xff"}', '{"x":' + "[" * 9999],
    ids=["empty", "no fields", "a list", "not UTF-8", "too deep"],
)
def test_what_is_not_a_record_is_refused(text):
    with pytest.raises(BadRecord, match="not a record"):
        records.from_json(text)


def test_a_record_names_a_first_seat_only_if_one_was_assigned(record):
    plain = {"seats": 2, "options": [], "decks": []}
    assert json.loads(records.to_json(record))["setup"] == plain
    for seat in range(2):
        text = records.to_json(
            simulation.play_match(GAME, Setup(2, first_seat=seat), ["random"] * 2, SEED)
        )
        assert json.loads(text)["setup"] == plain | {"first_seat": seat}
        read = records.from_json(text)
        records.verify(GAME, read)
        assert read.moves[0].seat == seat
        with pytest.raises(BadRecord, match="Move 1 cannot be played"):
            records.verify(GAME, replace(read, setup=Setup(2, first_seat=1 - seat)))
