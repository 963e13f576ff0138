"""No test here asks for the database, so pytest-django would fail any that touched it."""

import json
from functools import partial
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from tqdm import tqdm

from cardgames.matches.management.commands import simulate as simulate_command
from games import registry
from games.engine import records


def simulate(*extra, game="earthquake", bots="normal,random", matches="4", seed="1", stderr=None):
    out = StringIO()
    arguments = (game, f"--bots={bots}", f"--matches={matches}", f"--seed={seed}", *extra)
    call_command("simulate", "--processes=1", *arguments, stdout=out, stderr=stderr)
    return out.getvalue()


def read_records(folder):
    return [records.from_json(path.read_bytes()) for path in sorted(folder.iterdir())]


def test_the_json_counts_wins_for_each_name_given():
    result = json.loads(simulate("--json", bots="random,normal,random", matches="6"))
    assert list(result) == ["matches", "wins", "mean_moves", "seconds"]
    assert (result["matches"], result["wins"]) == (6, [0, 6, 0])
    assert result["seconds"] > 0


def test_the_table_has_a_row_for_each_bot():
    heading, *rows, totals = simulate().splitlines()
    assert heading.split() == ["Bot", "Wins", "Share"]
    assert [row.split() for row in rows] == [["normal", "4", "100.0%"], ["random", "0", "0.0%"]]
    assert totals.startswith("Matches: 4.")


def test_the_same_seed_gives_the_same_matches(tmp_path):
    for folder, seed in [("first", "5"), ("again", "5"), ("other", "6")]:
        simulate(f"--records={tmp_path / folder}", seed=seed)
    first = read_records(tmp_path / "first")
    assert read_records(tmp_path / "again") == first != read_records(tmp_path / "other")


def test_each_match_gets_a_record_that_verifies(tmp_path):
    folder = tmp_path / "not" / "yet"
    result = json.loads(simulate("--json", f"--records={folder}", "--option=long-game"))
    written = read_records(folder)
    assert min(folder.iterdir()).name == "earthquake-1-00001.json"
    assert [record.places for record in written] == [(1, 2), (2, 1), (1, 2), (2, 1)]
    assert result["mean_moves"] == sum(len(record.moves) for record in written) / 4
    for record in written:
        assert record.setup.options == ("long-game",)
        records.verify(registry.get(record.game, record.version), record)


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"game": "chess"}, "no game “chess”. The games are: earthquake"),
        ({"bots": "normal,clever"}, "no bot “clever”. Its bots are: random, easy, normal, hard"),
        ({"bots": "normal,"}, "no bot “”"),
        ({"bots": "normal"}, "2 to 8 players. Name a bot for each seat."),
        ({"bots": ",".join(["random"] * 9)}, "2 to 8 players"),
        ({"matches": "0"}, "--matches: “0” is not a whole number of 1 or more"),
        ({"matches": "-3"}, "--matches: “-3” is not"),
        ({"matches": "1.5"}, "--matches: “1.5” is not"),
        ({"seed": "lucky"}, "--seed: invalid int value"),
    ],
)
def test_a_bad_argument_is_named_and_nothing_is_written(tmp_path, wrong, message):
    with pytest.raises(CommandError, match=message):
        simulate(f"--records={tmp_path / 'records'}", **wrong)
    assert list(tmp_path.iterdir()) == []


def test_an_unknown_option_is_named():
    with pytest.raises(CommandError, match="no option “blitz”"):
        simulate("--option=blitz")


def test_a_records_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(CommandError, match=r"Cannot write records to .*file"):
        simulate(f"--records={tmp_path / 'file'}")


def test_a_record_that_cannot_be_written_is_reported(tmp_path):
    (tmp_path / "earthquake-1-00001.json").mkdir()
    with pytest.raises(CommandError, match="Cannot write records to"):
        simulate(f"--records={tmp_path}")


def test_the_matches_are_the_same_whatever_the_number_of_processes(tmp_path):
    for processes in ("1", "2"):
        extra = (f"--records={tmp_path / processes}", f"--processes={processes}", "--paired")
        simulate(*extra, game="entropia", bots="easy,normal", matches="21")
    alone = read_records(tmp_path / "1")
    assert len(alone) == 21
    assert read_records(tmp_path / "2") == alone


def test_a_bad_number_of_processes_is_named():
    with pytest.raises(CommandError, match="--processes: “0” is not a whole number"):
        simulate("--processes=0")


class Terminal(StringIO):
    def isatty(self):
        return True


def test_a_terminal_shows_a_bar_that_fills_and_is_then_wiped(monkeypatch):
    monkeypatch.setattr(simulate_command, "tqdm", partial(tqdm, mininterval=0, miniters=1))
    terminal = Terminal()
    assert json.loads(simulate("--json", stderr=terminal))["matches"] == 4
    _, first, *_, last, wiped, after = terminal.getvalue().split("\r")
    assert " 0/4" in first
    assert " 4/4" in last
    assert (wiped, after) == (" " * len(last.rstrip()), "")


def test_a_pipe_gets_no_bar():
    pipe = StringIO()
    simulate(stderr=pipe)
    assert pipe.getvalue() == ""
