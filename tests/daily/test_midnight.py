from datetime import timedelta

import pytest

from cardgames.common.refusals import Refused
from cardgames.daily import closing
from cardgames.daily.models import Try
from cardgames.daily.streaks import streak_of
from cardgames.matches.models import Match
from cardgames.members.personal_data import deletion
from tests.daily.tries import MONDAY, begin, is_sealed, on_tuesday, play, resign, scored
from tests.matches import playing
from tests.matches.staffing import told
from tests.members.factories import befriend
from tests.play.pages import client_for, words

MONDAYS_RESULTS = f"/daily/earthquake/?day={MONDAY}"


def test_a_try_across_midnight_counts_for_its_own_day_and_holds_the_seal(mina, omar, clock):
    befriend(mina, omar)
    early, client = resign(begin(omar)), client_for(mina)
    clock.move_to(on_tuesday(0) - timedelta(minutes=1))
    late = play(begin(mina), moves=4)

    clock.move_to(on_tuesday(0, 30))
    closing.run()
    assert is_sealed(early)
    assert client.get(f"{early.get_absolute_url()}replay/").status_code == 404
    assert client_for(omar).get(f"{early.get_absolute_url()}record/").status_code == 403
    assert "No spoilers" in client.get(MONDAYS_RESULTS).text
    assert "finish it by 8 Jan, 02:00 UTC" in words(client.get("/daily/").text)
    tuesdays = begin(mina)
    assert tuesdays.seed != late.seed

    play(late)
    closing.run()
    assert [is_sealed(match) for match in (early, late, tuesdays)] == [False, False, True]
    assert str(Try.objects.get(match=late).deal.day) == MONDAY
    assert streak_of(mina).length == 1
    results = client.get(MONDAYS_RESULTS).text
    assert "Among friends 1st of 2" in words(results)
    assert f"{early.get_absolute_url()}replay/" in results
    assert client.get(f"{early.get_absolute_url()}replay/").status_code == 200
    assert late.seed in client.get(f"{late.get_absolute_url()}record/").text


def test_the_seal_holds_until_midnight_though_every_try_has_ended(mina, clock):
    match = resign(begin(mina))
    clock.move_to(on_tuesday(0) - timedelta(seconds=1))
    closing.run()
    assert is_sealed(match)
    clock.shift(1)
    closing.run()
    assert not is_sealed(match)


def test_an_idle_try_ends_at_the_time_that_its_menu_shows(mina, clock):
    match, client = begin(mina), client_for(mina)
    assert "finished by 8 Jan, 02:00 UTC" in words(client.get(match.get_absolute_url()).text)
    clock.move_to(on_tuesday(1, 59))
    closing.run()
    playing.move(match)
    clock.move_to(on_tuesday(2))
    closing.run()
    assert not is_sealed(match)
    end_screen = words(client.get(match.get_absolute_url()).text)
    assert "No winner The time to finish this match ran out." in end_screen
    assert "Did not finish" in client.get(MONDAYS_RESULTS).text


@pytest.mark.parametrize("damage", [{}, {"snapshot": "", "setup": []}], ids=["sound", "damaged"])
def test_the_notice_of_a_late_try_blames_only_the_time(mina, clock, damage):
    Match.objects.filter(pk=begin(mina).pk).update(**damage)
    clock.move_to(on_tuesday(2))
    closing.run()
    assert told(mina) == ["The time to finish Earthquake with Rivet ran out."]


def test_neither_a_damaged_try_nor_a_deleted_player_holds_the_seal(mina, omar, clock):
    damaged, left = begin(mina), begin(omar)
    Match.objects.filter(pk=damaged.pk).update(snapshot="", setup=[])
    deletion.delete_account(omar)
    clock.move_to(on_tuesday(2))
    closing.run()
    assert not is_sealed(damaged)
    assert not is_sealed(left)


def test_a_server_whose_clock_is_behind_deals_no_unsealed_seed(mina, omar, clock):
    resign(begin(mina))
    clock.move_to(on_tuesday(0))
    closing.run()
    clock.shift(-1)
    with pytest.raises(Refused):
        begin(omar)


def test_a_streak_counts_days_with_a_finished_try_and_waits_for_today(mina, clock):
    lengths = []
    for how in ("win", "lose", "resign", "win", "win"):
        resign(begin(mina)) if how == "resign" else scored(mina, 5 if how == "win" else -5)
        lengths.append(streak_of(mina).length)
        clock.shift(timedelta(days=1))
    assert lengths == [1, 2, 2, 1, 2]
    assert streak_of(mina).length == 2
    clock.shift(timedelta(days=1))
    assert streak_of(mina).length == 0


def test_a_streak_waits_for_a_try_that_runs_across_midnight(mina, clock):
    clock.shift(timedelta(days=-1))
    scored(mina, 5)
    clock.shift(timedelta(days=1))
    begin(mina)
    clock.move_to(on_tuesday(1))
    assert streak_of(mina).length == 1


def test_the_page_says_when_the_next_deal_comes_in_the_readers_zone(mina):
    mina.time_zone = "Asia/Seoul"
    mina.save()
    page = words(client_for(mina).get("/daily/").text)
    assert "Next deal in 12h 0m , on 8 Jan, 09:00 KST" in page
