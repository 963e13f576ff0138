"""A match ends when its last person resigns."""

import pytest
from django.core.management import call_command
from django.db import transaction

from cardgames.common.refusals import Refused
from cardgames.matches import abandon, interventions
from cardgames.matches.bots import due_seats
from cardgames.matches.history import positions
from cardgames.matches.models import Move
from cardgames.matches.notices import kinds
from cardgames.notifications.models import Notice
from games import registry
from games.engine.referee import ABANDON
from tests.matches.playing import BOT, move, position, start, wait, work
from tests.play.pages import client_for, words
from tests.play.replays.finished import record_url


def result(match):
    match.refresh_from_db()
    return match.ended, [seat.place for seat in match.seats.all()]


@pytest.fixture
def verify(tmp_path, capsys, mina):
    def verify(match):
        match.refresh_from_db()
        assert positions.replayed_position(match) == position(match)
        (tmp_path / "record.json").write_bytes(client_for(mina).get(record_url(match)).content)
        call_command("verify", tmp_path / "record.json")
        return capsys.readouterr().out

    return verify


@pytest.mark.parametrize("game", registry.current(), ids=lambda game: game.slug)
def test_the_bots_share_the_win_when_the_only_person_resigns(game, mina, verify):
    match = start(mina, "hard", "hard", slug=game.slug)
    move(match, "resign", seat=0)
    assert result(match) == ("resigned", [3, 1, 1])
    assert not match.seats.exclude(due_at=None).exists()
    assert "Move 2 ends the match because only bots were left" in verify(match)
    for path in ("", "replay/"):
        page = words(client_for(mina).get(match.get_absolute_url() + path).text)
        assert "Only bots were left, so the match ended." in page
    assert "A shared win" in client_for(mina).get(match.get_absolute_url()).text


def test_it_goes_on_until_the_last_person_resigns_and_the_first_is_told(mina, omar):
    match = start(mina, omar, BOT, BOT)
    move(match, "resign", seat=0)
    assert not match.ended
    move(match, "resign", seat=1)
    assert result(match) == ("resigned", [4, 3, 1, 1])
    assert [notice.user for notice in Notice.objects.filter(kind=kinds.OVER.key)] == [mina]


@pytest.mark.parametrize("cause", [Move.Cause.BAN, Move.Cause.LEAVING])
def test_leaving_the_site_ends_it(cause, mina):
    match = start(mina, BOT, BOT)
    with transaction.atomic():
        interventions.resign_everywhere(mina.pk, cause)
    assert result(match) == ("resigned", [3, 1, 1])


def test_three_missed_turns_end_it(mina, clock):
    match = start(mina, BOT, BOT, clock="1d", options=["long-game"])
    work()
    for _ in range(3):
        wait(clock, days=1)
    assert result(match) == ("resigned", [3, 1, 1])


def test_someone_whose_seat_a_bot_minds_is_still_in(mina, omar):
    match = start(mina, omar, BOT, BOT)
    interventions.hand_to_bot(match.pk, 0)
    move(match, "resign", seat=1)
    work()
    assert result(match)[0] == "played"


def test_a_match_dealt_to_bots_alone_is_played_out(db):
    match = start(BOT, BOT, BOT)
    work()
    assert result(match)[0] == "played"


def test_no_person_can_send_the_move(mina, omar):
    match = start(mina, omar, BOT, BOT)
    move(match, "resign", seat=1)
    for seat in (0, 1):
        with pytest.raises(Refused):
            move(match, ABANDON, seat=seat)


@pytest.fixture
def left_to_bots(mina):
    """As release 0.1.0 left a match. Its bots play on until the patch is undone."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(abandon, "end_if_no_person_is_left", lambda locked: None)
        match = start(mina, BOT, BOT)
        move(match, "resign", seat=0)
        yield match, patch


def test_an_older_match_in_which_bots_played_to_the_end_still_verifies(left_to_bots, verify):
    match, patch = left_to_bots
    work()
    patch.undo()
    assert "Ended: played." in verify(match)


def test_an_older_match_in_which_bots_are_playing_on_ends_at_its_next_move(left_to_bots, verify):
    match, patch = left_to_bots
    due_seats.run()
    patch.undo()
    due_seats.run()
    assert result(match) == ("resigned", [3, 1, 1])
    assert "Ended: resigned." in verify(match)
