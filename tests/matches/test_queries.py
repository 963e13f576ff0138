"""A move's number of queries does not grow with its match's length, or with other matches."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from cardgames.matches import gate
from cardgames.matches.models import Move
from games import registry
from tests.matches import playing

STATEMENT = re.compile(r'(\w+)(?: .*?FROM| INTO)? "[a-z]+_(\w+)"')
READ = ["SELECT match", "SELECT seat"]
WRITE = ["UPDATE match", "INSERT move"]
MID_TURN = [*READ, *WRITE, "UPDATE seat"]
END_OF_TURN = [*MID_TURN, "UPDATE seat", "INSERT notice"]


def statements_of_a_move(match):
    """Each as its verb and its model, leaving out those of the transaction."""
    seat = playing.mover(match)
    move = (seat, playing.decision(match).number, playing.legal(match, seat)[0])
    with CaptureQueriesContext(connection) as queries:
        gate.submit(match.pk, *move, Move.Cause.PERSON)
    found = (STATEMENT.match(query["sql"]) for query in queries if "SAVEPOINT" not in query["sql"])
    return [f"{verb} {model}" for verb, model in (each.groups() for each in found)]


def test_a_turn_takes_the_same_statements_however_much_has_been_played(mina, omar):
    match = playing.start(mina, omar, clock="live", options=["long-game"])
    first_turn = [statements_of_a_move(match) for _ in range(2)]
    assert first_turn == [MID_TURN, END_OF_TURN]
    for _ in range(5):
        playing.start(mina, omar, clock="live")
    later = [statements_of_a_move(match) for _ in range(40)]
    assert {tuple(each) for each in later} == {tuple(MID_TURN), tuple(END_OF_TURN)}


def test_a_slow_clock_also_reads_whether_its_player_is_on_vacation(mina, omar):
    match = playing.start(mina, omar, clock="3d")
    assert statements_of_a_move(match) == [*READ, "SELECT user", *WRITE, "UPDATE seat"]


@pytest.mark.parametrize("game", registry.current(), ids=lambda game: game.slug)
def test_no_move_of_two_seats_takes_more_than_the_end_of_a_turn(game, mina, omar):
    match = playing.start(mina, omar, slug=game.slug, clock="live")
    assert max(len(statements_of_a_move(match)) for _ in range(20)) == len(END_OF_TURN)
