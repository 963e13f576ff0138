"""Tests that ask for no database would fail if the command touched one."""

import io
import json

import pytest
from django.core.management import call_command
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgames.matches import interventions
from cardgames.matches.history import record_files
from games import earthquake, registry
from games.engine import records, simulation
from games.engine.chance import seed_from
from games.engine.contract import Setup
from tests.games.suite.subjects import subject_of
from tests.matches import playing
from tests.play.pages import client_for
from tests.play.replays.finished import record_url

each_game = pytest.mark.parametrize("game", registry.current(), ids=lambda game: game.slug)


def simulated(game, setup):
    played = simulation.play_match(game, setup, ["normal"] * 2, seed_from("verify"))
    return json.loads(records.to_json(played))


RECORD = simulated(earthquake.GAME, Setup(2))
MOVES = RECORD["moves"]


def run(*arguments):
    out = io.StringIO()
    try:
        call_command("verify", *map(str, arguments), stdout=out)
    except SystemExit as stop:
        return stop.code, out.getvalue()
    return 0, out.getvalue()


@pytest.fixture
def verify(tmp_path):
    def check(content, *arguments):
        path = tmp_path / "record.json"
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return run(path, *arguments)

    return check


def with_third_move(**change):
    return {"moves": [*MOVES[:2], MOVES[2] | change, *MOVES[3:]]}


@each_game
def test_a_simulations_record_verifies(game, tmp_path):
    arguments = [game.slug, "--bots=normal,random", "--matches=1", "--seed=1"]
    call_command("simulate", *arguments, records=tmp_path, stdout=io.StringIO())
    [path] = tmp_path.iterdir()
    (status, said), record = run(path), json.loads(path.read_text())
    assert status == 0
    assert record["seed_hash"] in said
    assert f"all legal: {len(record['moves'])}." in said


@each_game
@pytest.mark.parametrize("ending", ["resigned", "cancelled"])
def test_the_sites_record_verifies_against_its_fingerprint(game, ending, verify, mina, omar):
    match = playing.start(mina, omar, slug=game.slug)
    playing.move(match)
    if ending == "resigned":
        playing.move(match, "resign", seat=0)
    else:
        interventions.cancel(match.pk, "A test.")
    record = client_for(omar).get(record_url(match)).content
    status, said = verify(record, "--hash", match.seed_hash.upper())
    assert (status, ending in said, "That is the fingerprint given." in said) == (0, True, True)


def test_a_win_turned_into_a_resignation_is_said_to_be_unproved(verify):
    assert "cannot be proved" not in verify(RECORD)[1]
    moves = [*MOVES[:-1], MOVES[-1] | {"action": "resign"}]
    forged = {"moves": moves, "ended": "resigned", "places": RECORD["places"][::-1]}
    status, said = verify(RECORD | forged)
    assert status == 0
    assert f"Move {len(MOVES)} is a resignation by seat {MOVES[-1]['seat']}, which cannot" in said


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_record_saved_by_an_editor_is_read(encoding, verify):
    assert verify(json.dumps(RECORD, indent=2).replace("\n", "\r\n").encode(encoding))[0] == 0


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"format": 2, "moves": None}, "in format 2"),
        ({"game": "snap\x1b"}, r"The game 'snap\x1b' is not one of earthquake"),
        ({"version": 99}, "no version 99 of earthquake"),
        ({"version": "1"}, "Expected `int`, got `str` - at `$.version`"),
        ({"seed": seed_from("other"), "moves": []}, "The seed does not match its hash."),
        ({"setup": {"seats": 2, "options": ["\x1b"]}}, "no option “?”"),
        (with_third_move(action="fly"), "Move 3 cannot be played: the rules do not allow"),
        (with_third_move(seat=1 - MOVES[2]["seat"]), "Move 3 cannot be played: it is by seat"),
        ({"moves": [*MOVES, MOVES[0]]}, f"the match is over after move {len(MOVES)}."),
        ({"moves": MOVES[:5]}, "The moves stop after move 5"),
        ({"places": RECORD["places"][::-1]}, f"its moves give {RECORD['places']}."),
        ({"ended": "resigned"}, '`ended` as "resigned"'),
    ],
)
def test_the_first_fault_is_named(change, fault, verify):
    status, said = verify(RECORD | change)
    assert status == 1
    assert fault in said


@pytest.mark.parametrize("field", RECORD)
def test_a_missing_field_is_named(field, verify):
    status, said = verify({name: value for name, value in RECORD.items() if name != field})
    assert (status, f"missing required field `{field}`" in said) == (1, True)


@pytest.mark.parametrize(
    ("given", "fault"),
    [("", "whole"), (RECORD["seed_hash"][:63], "whole"), ("0" * 64, "not the fingerprint given")],
)
def test_the_fingerprint_must_be_whole_and_the_same(given, fault, verify):
    status, said = verify(RECORD, "--hash", given)
    assert (status, fault in said) == (1, True)


def test_what_cannot_be_read_is_a_fault(verify, tmp_path, monkeypatch):
    assert "truncated" in verify(json.dumps(RECORD).encode()[:-9])[1]
    assert "not a record" in verify(b"\xff\xfe{")[1]
    assert "No such file" in run(tmp_path / "missing.json")[1]
    monkeypatch.setattr(record_files, "MAX_RECORD_MB", 0)
    assert verify(RECORD) == (1, "Not verified. The file is over 0 MB, which no record is.\n")


@each_game
def test_any_set_up_is_either_played_or_refused(game, verify):
    record = simulated(game, subject_of(game).setup(2, ()))
    texts = st.lists(st.text(max_size=3) | st.sampled_from(["io", "long-game"]), max_size=3)
    decks = st.lists(texts | st.sampled_from([[], *record["setup"]["decks"]]), max_size=4)

    @settings(max_examples=40, derandomize=True, deadline=None, database=None)
    @given(seats=st.integers(2, 3) | st.integers(), options=st.just([]) | texts, decks=decks)
    def check(**setup):
        status, said = verify(record | {"setup": setup})
        assert said.startswith("Not verified. " if status else "Verified: ")

    check()
