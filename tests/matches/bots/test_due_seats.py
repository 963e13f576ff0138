from datetime import timedelta

import pytest

from cardgames.matches.bots import due_seats, processes
from cardgames.matches.models import Match, Seat
from cardgames.matches.timing import deadlines
from cardgames.realtime import loop, pools
from games.engine import bots
from tests.games.earthquake.positions import position as earthquake
from tests.matches.playing import BOT, causes, seat_of, start, wait, work
from tests.threads import together

BOT_TO_PLAY = earthquake("4 wizard, 3 elf")


def test_a_bot_plays_its_whole_turn_and_stops(mina):
    match = start(BOT, mina, state=BOT_TO_PLAY)
    work()
    assert causes(match) == ["bot", "bot"]
    assert seat_of(match, 1).to_move


def test_a_bot_pauses_so_that_a_person_can_follow(mina, clock, settings):
    settings.BOT_PAUSE = 0.75
    match = start(BOT, mina, state=BOT_TO_PLAY)
    assert loop.run_once()[deadlines.DUE_SEATS_JOB] == 0.75
    assert causes(match) == []
    wait(clock, seconds=0.75)
    assert causes(match) == ["bot"]


def test_an_experts_move_comes_at_a_fixed_time_and_frees_its_process_at_once(
    mina, clock, settings, monkeypatch
):
    settings.BOT_PAUSE = 0.75
    monkeypatch.setattr(pools, "MAX_PROCESSES", 1)
    monkeypatch.setattr(bots, "choose", lambda game, *, sight, **_: sight.actions[0].key)
    matches = [start(BOT, mina, state=BOT_TO_PLAY) for _ in range(2)]
    Seat.objects.played_by_bots().update(bot=bots.EXPERT)
    wait(clock, seconds=0.75)
    wait(clock, seconds=0.6)
    assert loop.run_once()[deadlines.DUE_SEATS_JOB] == pytest.approx(0.1)
    assert list(map(causes, matches)) == [[], []]
    wait(clock, seconds=0.1)
    assert list(map(causes, matches)) == [["bot"], ["bot"]]


def test_a_turn_claimed_by_a_server_that_died_falls_due_again(mina, clock, monkeypatch):
    match = start(BOT, mina, state=BOT_TO_PLAY)
    with monkeypatch.context() as patch:
        patch.setattr(due_seats, "_start", lambda seat: None)
        work()
    work()
    assert causes(match) == []
    wait(clock, seconds=due_seats.CLAIM_LIFETIME / timedelta(seconds=1))
    assert causes(match) == ["bot", "bot"]


def test_one_bad_match_holds_up_no_other(mina, caplog):
    bad, good = (start(BOT, mina, state=BOT_TO_PLAY) for _ in range(2))
    Match.objects.filter(pk=bad.pk).update(version=99)
    work()
    assert causes(good) == ["bot", "bot"]
    assert f"Could not move for {bad.pk}" in caplog.text


@pytest.mark.django_db(transaction=True)
def test_of_several_loops_one_claims_a_due_turn(mina, monkeypatch, settings):
    start(BOT, mina, state=BOT_TO_PLAY)
    settings.BOT_PAUSE = 60
    searches, think = [], processes.think
    monkeypatch.setattr(processes, "think", lambda *args: searches.append(args) or think(*args))
    together(*[due_seats.Dispatcher().run for _ in range(4)])
    assert len(searches) == 1
