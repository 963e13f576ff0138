"""The recap's rows, and playing them on the table."""

import re

import pytest

from cardgames.accounts.models import Block
from cardgames.matches.history import positions
from cardgames.matches.models import Match
from cardgames.matches.updates import Entry, Update
from cardgames.play.page import playback
from cardgames.play.page import recap as recaps
from cardgames.play.page.log_lines import lines_of_move
from games import registry
from games.engine import referee
from games.engine.chance import seed_from
from games.engine.presenter.interface import Reader
from games.entropia.rules.actions import Fuse
from games.entropia.rules.events import Fused, HandSeen
from games.solarcards.rules.events import Buried, EclipseEnded, LeftAlone, Swallowed
from tests.games.earthquake.positions import position as earthquake
from tests.games.suite.playouts import playout
from tests.games.suite.subjects import Case
from tests.matches import playing
from tests.play.pages import HTMX, client_for, log_sentences, recap_rows


@pytest.fixture(autouse=True)
def one_deal(monkeypatch):
    monkeypatch.setattr("cardgames.matches.start.new_seed", lambda: seed_from("recap"))


def page(match, user):
    return client_for(user).get(match.get_absolute_url()).text


def played(match, user):
    return client_for(user).get(f"{match.get_absolute_url()}recap/", headers=HTMX)


def staged(response):
    return [int(number) for number in re.findall(r'data-staged-move="(\d+)"', response.text)]


def back_after_a_round(*players):
    """A match in which seat 0 has had a turn, and is to move again."""
    match = playing.start(*players)
    while not playing.seat_of(match, 0).recap_from or playing.mover(match) == 0:
        playing.move(match)
    while playing.mover(match) != 0:
        playing.move(match)
    return match


@pytest.fixture
def match(mina, omar, ines):
    return back_after_a_round(mina, omar, ines)


def test_each_opponents_move_is_a_row_with_its_seat_and_its_cards(mina, omar, ines):
    state = earthquake("7 wizard", "3 goblin, 4 elf", "2 prosper, 5 soldier", seats=3)
    match = playing.start(mina, omar, ines, state=state)
    playing.finish_turn(match)
    for key in ("set:goblin:3:0", "set:elf:1:0", "set:soldier:2:0"):
        playing.move(match, key)
    rows = re.search(r'id="recap-rows".*?</ol>', page(match, mina), re.DOTALL)[0]
    assert re.findall(r'class="line seat-(\d)".*?aria-label="Look at (\w+)"', rows) == [
        ("1", "Goblin"),
        ("1", "Elf"),
        ("2", "Soldier"),
    ]
    assert re.findall(r'data-copies="(\d)"', rows) == ["3", "2"]


@pytest.mark.parametrize("game", registry.current(), ids=lambda game: game.slug)
def test_the_recap_leaves_your_own_draws_to_the_log(game, mina, omar):
    match = playing.start(mina, omar, slug=game.slug)
    for _move in range(8):
        playing.move(match, playing.legal(match, playing.mover(match))[-1])
        html = page(match, mina)
        assert not re.search("You (drew|were dealt)", " ".join(recap_rows(html)))
    assert re.search("You (drew|were dealt)", " ".join(log_sentences(html)))


def test_what_came_of_your_move_is_in_your_block_of_the_log_and_not_in_your_recap():
    game, reader = registry.get("solarcards"), Reader(0, ("mina", "omar"))
    events = Swallowed(0, 1, "moon"), LeftAlone(1, "earth"), EclipseEnded(1)
    assert [line.seat for line in lines_of_move(game, 5, events, reader)] == [0, 0, 1]
    sight = referee.sight(game, playout(Case(game, 2)).moments[5].position, 0)
    update = Update(sight, (Entry(5, events),), recap_from=5, seats=())
    assert recaps.recap_of(game, update, reader, is_playing=True) is None


def test_what_you_saw_of_a_hand_is_news_even_in_your_own_move():
    game, reader = registry.get("entropia"), Reader(0, ("mina", "omar"))
    sight = referee.sight(game, playout(Case(game, 2)).moments[5].position, 0)
    entry = Entry(5, (Fused(0, Fuse("glass-world", 1)), HandSeen(0, 1, ("storm-world",))))
    recap = recaps.recap_of(game, Update(sight, (entry,), 5, ()), reader, is_playing=True)
    assert recap.latest.text == "You saw omar’s hand: Storm World."


def test_the_hand_that_a_big_bang_took_from_you_is_news():
    game, reader = registry.get("solarcards"), Reader(0, ("mina", "omar"))
    sight = referee.sight(game, playout(Case(game, 2)).moments[5].position, 0)
    entry = Entry(5, (Buried(0, "hand", 2, ("io", "mars")),))
    recap = recaps.recap_of(game, Update(sight, (entry,), 4, ()), reader, is_playing=True)
    assert recap.latest.text.startswith("You put")


def test_a_very_long_recap_says_that_the_log_has_the_rest(match, mina, monkeypatch):
    whole = recap_rows(page(match, mina))
    monkeypatch.setattr(recaps, "MAX_ROWS", 2)
    html = page(match, mina)
    assert (recap_rows(html), "Earlier moves are in the log." in html) == (whole[-2:], True)


def test_each_move_is_played_on_the_board_that_you_had_before_it(mina, omar, ines):
    def places(html):
        board = re.search(r'class="board".*?(id="recap"|<template)', html, re.DOTALL)[0]
        return re.findall(r'data-(?:place|about)="[^"]*"(?:>\d+)?', board)

    match, boards = playing.start(mina, omar, ines), {}
    while match.last_move < 20 or playing.mover(match) != 0:
        boards[match.last_move + 1] = places(page(match, mina))
        playing.move(match)
    response = played(match, mina)
    moves = staged(response)
    assert moves == list(range(playing.seat_of(match, 0).recap_from + 1, match.last_move + 1))
    past = re.findall(r'class="board".*?<template', response.text, re.DOTALL)
    assert list(map(places, past)) == [boards[number] for number in moves]


def test_only_the_last_moves_of_a_long_recap_are_played(match, mina, monkeypatch):
    monkeypatch.setattr(playback, "MAX_MOVES_PLAYED", 2)
    assert staged(played(match, mina)) == [match.last_move - 1, match.last_move]


def test_a_match_too_long_to_replay_is_not_replayed(match, mina, monkeypatch):
    assert "play-recap" in page(match, mina)
    monkeypatch.setattr(recaps, "MAX_MOVES_REPLAYED", match.last_move - 1)
    monkeypatch.delattr(referee, "play")
    assert ("play-recap" in page(match, mina), staged(played(match, mina))) == (False, [])


def test_asking_again_does_not_replay_the_match_from_its_deal(match, mina, monkeypatch):
    first = played(match, mina)
    monkeypatch.delattr(positions, "all_positions")
    assert played(match, mina).text == first.text


def test_there_is_nothing_to_play_after_your_own_move_or_the_end(match, mina):
    playing.move(match)
    assert staged(played(match, mina)) == []
    playing.play_to_the_end(match)
    assert staged(played(match, mina)) == []


def test_a_spectator_gets_the_latest_moves_unless_there_is_a_block(mina, omar, ines):
    match = back_after_a_round(mina, omar)
    assert staged(played(match, ines)) == [match.last_move - 1, match.last_move]
    Block.objects.create(blocker=mina, blocked=ines)
    assert played(match, ines).status_code == 404


@pytest.mark.parametrize("damage", ["an action", "the seed"])
def test_moves_that_do_not_lead_to_the_table_are_not_played(match, mina, damage):
    if damage == "the seed":
        Match.objects.filter(pk=match.pk).update(seed=seed_from("another"))
    else:
        match.moves.filter(number=1).update(action="nonsense")
    response = played(match, mina)
    assert (response.status_code, staged(response)) == (409, [])
