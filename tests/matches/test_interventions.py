from datetime import timedelta

import pytest
from asgiref.sync import sync_to_async
from django.contrib.admin.models import LogEntry
from django.utils import timezone

from cardgames.matches.admin.stuck_matches import stuck_matches
from cardgames.matches.models import Seat
from cardgames.matches.timing import absences
from cardgames.matches.timing.clocks import Clock
from tests.matches.playing import BOT, causes, move, mover, seat_of, start, work
from tests.matches.staffing import act, make_staff, page, told
from tests.play.pages import client_for, watching, words

ACTS = ["extend", "hand-over", "cancel", "rebuild"]
FIELDS = {"seat": 0, "minutes": 60, "reason": "Why not"}


@pytest.fixture
def staff(db):
    return make_staff()


@pytest.fixture
def match(clock, mina, omar):
    return start(mina, omar, clock=Clock.ONE_DAY)


def logged():
    return [(entry.user.username, entry.change_message) for entry in LogEntry.objects.all()]


def test_a_deadline_is_extended_logged_and_told(staff, match):
    seat = mover(match)
    late, other = seat_of(match, seat).user, seat_of(match, 1 - seat).user
    act(staff, match, "extend", seat=seat, minutes=60)
    assert seat_of(match, seat).deadline == timezone.now() + timedelta(hours=25)
    assert logged() == [("keeper", f"Extended the deadline of seat {seat} by 1 hour.")]
    assert f"A moderator extended your deadline in Earthquake with {other}." in told(late)
    assert f"A moderator extended {late}’s deadline in Earthquake." in told(other)


def test_a_deadline_that_has_passed_is_extended_from_now(staff, match, clock):
    clock.shift(timedelta(days=2))
    act(staff, match, "extend", seat=mover(match), minutes=5)
    assert seat_of(match, mover(match)).deadline == timezone.now() + timedelta(minutes=5)


def test_a_bot_plays_the_seat_that_it_is_handed(staff, match):
    seat = mover(match)
    away, other = seat_of(match, seat).user, seat_of(match, 1 - seat).user
    act(staff, match, "hand-over", seat=seat)
    work()
    assert set(causes(match)) == {"bot"}
    assert told(away) == [
        f"A moderator gave your seat in Earthquake with {other} to a bot. You can take it back."
    ]
    assert f"A moderator gave {away}’s seat in Earthquake to a bot." in told(other)
    absences.take_seat_back(match.pk, seat)
    assert not [notice for notice in told(away) + told(other) if "moderator" in notice]


def test_the_players_read_why_their_match_was_cancelled(staff, match, omar):
    act(staff, match, "cancel", reason="<b>100% wrong</b>")
    assert "cancelled. <b>100% wrong</b>" in page(omar, match.get_absolute_url())
    assert told(omar) == ["A moderator cancelled Earthquake with mina: <b>100% wrong</b>"]
    assert "This match is over." in act(staff, match, "cancel", reason="Again")


@pytest.mark.django_db(transaction=True)
async def test_an_open_table_shows_a_cancellation_at_once(mina, omar, staff):
    match = await sync_to_async(start)(mina, omar)
    async with watching(match, mina) as socket:
        await sync_to_async(act)(staff, match, "cancel", reason="Closing time")
        assert "Closing time" in words(await socket.update())


def test_rebuilding_restores_the_turn_and_takes_no_time_away(staff, match):
    seat = mover(match)
    act(staff, match, "extend", seat=seat, minutes=24 * 60)
    act(staff, match, "rebuild")
    assert seat_of(match, seat).deadline == timezone.now() + timedelta(days=2)
    Seat.objects.update(to_move=False, due_at=None)
    assert list(stuck_matches()) == [match]
    act(staff, match, "rebuild")
    assert seat_of(match, seat).deadline == timezone.now() + timedelta(days=1)
    assert not stuck_matches()


def test_a_match_is_stuck_when_its_bot_is_long_overdue(staff, clock, mina, omar):
    with_bots, _with_people = start(BOT, BOT), start(mina, omar)
    assert not stuck_matches()
    clock.shift(timedelta(minutes=6))
    assert list(stuck_matches()) == [with_bots]
    assert "1 match" in page(staff, "/admin/matches/match/?state=stuck")


@pytest.mark.parametrize(
    ("name", "fields", "message"),
    [
        ("extend", {"seat": 9, "minutes": 5}, "no such seat"),
        ("extend", {"seat": 0, "minutes": -5}, "Minutes: Select a valid choice"),
        ("hand-over", {"seat": -1}, "no such seat"),
        ("hand-over", {}, "Seat: This field is required"),
        ("cancel", {"reason": " \u200b"}, "Give a reason"),
        ("cancel", {"reason": "x" * 201}, "at most 200 characters"),
    ],
)
def test_bad_input_is_explained_and_changes_nothing(staff, match, name, fields, message):
    assert message in act(staff, match, name, **fields)
    assert not match.ended
    assert not logged()


@pytest.mark.parametrize("name", ACTS)
def test_acts_need_a_post_the_right_and_no_seat_in_the_match(staff, match, mina, ines, name):
    address = f"/admin/matches/match/{match.pk}/act/{name}/"
    assert client_for(staff).get(address).status_code == 405
    assert client_for(ines).post(address, FIELDS).url.startswith("/admin/login/")
    for refused in (make_staff(ines, ["view_match"]), make_staff(mina)):
        assert client_for(refused).post(address, FIELDS).status_code == 403
    assert not logged()


def test_a_superuser_may_act_on_their_own_match(match, mina):
    mina.is_superuser = True
    act(make_staff(mina), match, "cancel", reason="My mistake")
    assert match.ended == "cancelled"


@pytest.mark.parametrize("slug", ["earthquake", "entropia", "solarcards"])
def test_staff_read_the_log_that_a_spectator_reads(staff, mina, omar, slug):
    match = start(mina, omar, slug=slug)
    for _ in range(12):
        move(match)
    make_staff(mina)
    spectator = client_for(None).get(match.get_absolute_url()).context["scene"].log.lines
    response = client_for(mina).get(f"/admin/matches/match/{match.pk}/change/")
    assert response.context["log"].lines == [(line.move, line.text) for line in spectator]
    assert spectator[-1].text in words(response.text)
    assert match.seed not in response.text
