"""These tests ask for no database, so they would fail if the command touched one."""

import io
import json

import pytest
from django.core.management import call_command

from games import earthquake
from games.engine import records, simulation
from games.engine.chance import seed_from
from games.engine.contract import Setup

RECORD = simulation.play_match(earthquake.GAME, Setup(2), ["random", "normal"], seed_from("review"))
TEXT = records.to_json(RECORD)


@pytest.fixture
def review(tmp_path, monkeypatch):
    monkeypatch.setattr("games.engine.review.judge.EXPERT_SHARE", 0.01)

    def run(content, *arguments):
        path, out, errors = tmp_path / "record.json", io.StringIO(), io.StringIO()
        path.write_bytes(content)
        try:
            call_command("review", str(path), *arguments, stdout=out, stderr=errors)
        except SystemExit as stop:
            return stop.code, out.getvalue(), errors.getvalue()
        return 0, out.getvalue(), errors.getvalue()

    return run


def test_json_gives_each_seats_accuracy_and_mistakes(review):
    status, out, errors = review(TEXT.encode(), "--json")
    careless, careful = json.loads(out)["seats"]
    assert (status, errors, careless["seat"], careful["seat"]) == (0, "", 0, 1)
    assert 0 <= careless["accuracy"] < careful["accuracy"] <= 100
    assert careless["mistakes"]
    for mistake in careless["mistakes"]:
        assert mistake.keys() == {"move", "played", "better", "loss"}
        assert RECORD.moves[mistake["move"] - 1] == records.RecordedMove(0, mistake["played"])
        assert mistake["better"] != mistake["played"]
        assert 0 < mistake["loss"] <= 1


def test_the_text_tells_the_same_mistakes_of_a_record_saved_by_windows(review):
    _, out, _ = review(TEXT.encode(), "--json")
    _, text, _ = review(TEXT.replace("\n", "\r\n").encode("utf-16"))
    for seat in json.loads(out)["seats"]:
        assert f"Seat {seat['seat']}: accuracy " in text
        for mistake in seat["mistakes"]:
            assert f"{mistake['played']}, where {mistake['better']} was better." in text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "not a record"),
        (TEXT.replace('"earthquake"', '"chess"'), "'chess' is not one of"),
        (TEXT.replace(RECORD.moves[0].action, "set:elf:99:0", 1), "Move 1 cannot be played"),
    ],
    ids=["empty", "another game", "an illegal move"],
)
def test_a_bad_record_is_refused_with_its_cause(review, content, cause):
    status, out, errors = review(content.encode(), "--json")
    assert (status, out) == (1, "")
    assert cause in errors
