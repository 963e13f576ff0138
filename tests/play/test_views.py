import pytest
from django.db import OperationalError

from cardgames.matches import sql
from tests.matches.playing import causes, finish_turn, move, play_to_the_end, position, start
from tests.play.pages import HTMX, client_for, logged_moves, recap, stamp, words

PLAY = {"decision": "0", "action": "set:wizard:2:0"}


def page(match, user):
    return client_for(user).get(match.get_absolute_url()).text


def post(match, user, fields, **options):
    return client_for(user).post(f"/matches/{match.pk}/moves/", fields, **options)


def test_the_player_to_move_gets_a_button_with_the_score_for_each_action(match, mina, omar):
    assert "Play 2 Wizards · 2 × 2 = 4" in words(page(match, mina))
    assert "data-picks" not in page(match, omar)


def test_anyone_with_the_address_watches_with_no_hand(match):
    html = page(match, None)
    assert "Watching" in words(html)
    assert "data-pick=" not in html


def test_a_plain_form_makes_a_move_and_returns_to_the_table(match, mina):
    assert post(match, mina, PLAY).url == match.get_absolute_url()
    assert causes(match) == ["person"]


def test_an_update_brings_only_the_log_lines_that_the_page_lacks(match, omar):
    finish_turn(match)
    update = client_for(omar).get(match.get_absolute_url(), {"after": 1}, headers=HTMX).text
    assert (stamp(update, "first"), stamp(update, "number")) == ("2", "2")
    assert set(logged_moves(update)) == {2}


@pytest.mark.parametrize("after", ["-1", "x", "9" * 5000, "²", "999"])
def test_a_nonsensical_move_number_still_gets_the_table(match, omar, after):
    update = client_for(omar).get(match.get_absolute_url(), {"after": after}, headers=HTMX)
    assert stamp(update.text, "number") == "0"


@pytest.mark.parametrize(
    ("fields", "status", "message"),
    [
        ({}, 400, "could not be read"),
        (PLAY | {"decision": "soon"}, 400, "could not be read"),
        (PLAY | {"decision": "9" * 30}, 400, "could not be read"),
        (PLAY | {"action": "x" * 5000}, 400, "could not be read"),
        (PLAY | {"action": "set\x00"}, 400, "could not be read"),
        (PLAY | {"action": "<script>"}, 409, "not allowed now"),
        (PLAY | {"decision": "3"}, 409, "table changed"),
        (PLAY | {"seat": "1"}, 403, "your own seat"),
    ],
)
def test_a_bad_move_gets_a_plain_message_and_the_table(match, mina, fields, status, message):
    response = post(match, mina, fields)
    assert response.status_code == status
    assert message in response.text
    assert "Play 2 Wizards" in response.text
    assert message in stamp(post(match, mina, fields, headers=HTMX).text, "refusal")
    assert causes(match) == []


def test_nobody_moves_for_anothers_seat(match, omar, ines):
    assert "It is not your move." in post(match, omar, PLAY).text
    assert "You have no seat" in post(match, ines, PLAY).text
    assert "You have no seat" in post(match, None, PLAY).text
    assert causes(match) == []


def test_a_stranger_cannot_move_for_a_bot(mina):
    match = start("normal", mina)
    assert post(match, None, {"decision": "0", "action": "resign"}).status_code == 403


def test_a_failed_write_refuses_the_move_cleanly(match, mina, monkeypatch, caplog):
    def disk_full(cursor, moves):
        raise OperationalError(f"disk full while writing {moves[0].events}")

    before = position(match)
    monkeypatch.setattr(sql, "insert_moves", disk_full)
    response = post(match, mina, PLAY)
    assert response.status_code == 503
    assert "could not save that move" in response.text
    assert position(match) == before
    assert "wizard" not in caplog.text


def test_an_unknown_match_is_not_found(client, db):
    assert client.get("/matches/nothing/").status_code == 404
    assert client.post("/matches/nothing/moves/", PLAY).status_code == 404


def test_what_happened_since_your_last_turn_stays_until_you_move(match, mina):
    finish_turn(match)
    move(match, "set:goblin:3:0")
    move(match, "set:soldier:1:0")
    for _device in range(2):
        told = recap(page(match, mina))
        assert told.index("3 Goblins") < told.index("1 Soldier")
        assert "Wizard" not in told
    move(match)
    assert recap(page(match, mina)) == ""


def test_the_end_names_the_winner_and_charts_the_scores(mina, omar):
    match = start(mina, omar)
    play_to_the_end(match)
    winner, loser = (seat.user for seat in match.seats.order_by("place"))
    assert "You win!" in page(match, winner)
    assert f"{winner} wins" in page(match, loser)
    assert page(match, None).count("<polyline") == 2
    assert 'id="rematch"' in page(match, loser)
    assert 'id="rematch"' not in page(match, None)


def test_names_stay_text(match, mina, omar):
    mina.display_name = '<b onclick="x">'
    mina.save()
    finish_turn(match)
    move(match, "resign", seat=0)
    assert "<b onclick" not in page(match, omar)
    assert "&lt;b onclick" in page(match, omar)


def test_players_with_the_same_display_name_are_told_apart(match, mina, omar):
    for user in (mina, omar):
        user.display_name = "Sam"
        user.save()
    assert {"(@mina)", "(@omar)"} <= set(words(page(match, None)).split())
