from datetime import timedelta

import pytest

from tests.play.pages import client_for, words
from tests.tournaments import running
from tests.tournaments.pages.visits import get, href, press, read

pytestmark = pytest.mark.usefixtures("clock")


def manage(organiser, tournament, act, **typed):
    path = f"{tournament.get_absolute_url()}manage/"
    return client_for(organiser).post(path, {"act": act, **typed}, follow=True)


def test_the_start_is_moved(mina):
    tournament = running.make(mina)
    page = press(mina, tournament, "manage/", on="manage/", time="2030-01-09T19:00")
    assert "Starts in 2d 7h 9 Jan, 19:00 UTC" in words(page.text)


def test_each_ruling_is_shown_to_the_players_with_its_reason_as_text(mina, omar):
    tournament = running.started(mina, [omar, *running.players(3)])
    pairing, _other = running.undecided(tournament)
    first, second = running.users_at(pairing)
    running.finish(pairing, first)
    running.run_job(tournament)
    assert href(get(omar, tournament).text, f"correct-{pairing.pk}") is None
    correct = href(get(mina, tournament).text, f"correct-{pairing.pk}")
    swapped = {"place_0": 2, "place_1": 1}
    assert "required" in words(client_for(mina).post(correct, swapped).text)
    client_for(mina).post(correct, swapped | {"reason": "<b>Agreed</b>"})
    manage(mina, tournament, "extend", time="2030-01-20T12:00")
    entry = tournament.entries.get(user=second)
    manage(mina, tournament, "withdraw", entry=entry.pk, reason="Moved away")
    manage(mina, tournament, "cancel", reason="Snow")
    shown = read(omar, tournament)
    assert f"before that: {first} · Place 1 {second} · Place 2 <b>Agreed</b>" in shown
    assert "The deadline was moved: 20 Jan, 12:00 UTC" in shown
    assert f"A player was withdrawn: {second} Moved away" in shown
    assert "The tournament was cancelled Snow" in shown


def test_a_refused_act_keeps_what_was_typed(mina):
    tournament = running.started(mina, 3)
    page = manage(mina, tournament, "extend", time="2030-01-08T12:00").text
    assert "after the present deadline" in page
    assert 'value="2030-01-08T12:00"' in page
    assert 'value="Rude"' in manage(mina, tournament, "withdraw", reason="Rude").text
    assert "has moved on" in manage(mina, tournament, "reschedule", time="2030-01-09T12:00").text


def test_the_organiser_skips_a_break(mina, clock):
    tournament = running.started(mina, 3)
    running.finish_round(tournament)
    clock.shift(timedelta(seconds=1))
    press(mina, tournament, "start/")
    running.run_job(tournament)
    assert "Round 2 of 3" in read(mina, tournament)
