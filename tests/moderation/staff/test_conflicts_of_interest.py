"""Staff leave their own cases to a colleague. With none they may act, and the log says so."""

import pytest
from django.contrib.admin.models import LogEntry

from cardgames.accounts.models import Sanction, User
from cardgames.moderation.reports import create, decisions
from cardgames.moderation.sanctions import appeals
from cardgames.moderation.sanctions.impose_and_lift import Ruling
from tests.accounts.login_steps import is_logged_in, use_link
from tests.matches import playing
from tests.moderation.factories import DAY, impose, make_moderator
from tests.notifications.factories import inbox_of
from tests.play.pages import client_for

MUTE = {"decision": "mute", "reason": "Rudeness", "hours": "24"}
KEEP = {"decision": "refuse", "reason": "No"}
ANOTHER = "Another member of staff must deal with this."
ALONE = "were the only member of staff who could act"


def report_of(reporter, player):
    return create.report_player(reporter, player, "player", "abuse")


# Each sets up a conflict for `staff`, and returns the address and fields of the act.


def own_report(staff, omar, mina):
    return report_of(staff, omar).admin_url, MUTE


def dismissing_own_report(staff, omar, mina):
    return report_of(staff, omar).admin_url, {"decision": "dismiss"}


def another_report_of_the_one_they_reported(staff, omar, mina):
    report_of(staff, omar)
    return report_of(mina, omar).admin_url, MUTE


def sanctioning_the_one_they_reported(staff, omar, mina):
    report_of(staff, omar)
    return f"/admin/accounts/sanction/impose/{omar.pk}/", MUTE


def report_of_an_opponent(staff, omar, mina):
    playing.start(staff, omar)
    return report_of(mina, omar).admin_url, MUTE


def sanctioning_an_opponent(staff, omar, mina):
    playing.start(staff, omar)
    return f"/admin/accounts/sanction/impose/{omar.pk}/", MUTE


def appeal_against_their_ruling(staff, omar, mina):
    return appeals.appeal(impose(staff, omar, "mute"), "Unfair").admin_url, KEEP


def appeal_that_came_of_their_report(staff, omar, mina):
    report = report_of(staff, omar)
    decisions.uphold(retired := make_moderator("rita"), report, Ruling("mute", "Rudeness"))
    User.objects.filter(pk=retired.pk).update(is_staff=False)
    return appeals.appeal(omar.sanctions.get(), "Unfair").admin_url, KEEP


def report_about_themselves(staff, omar, mina):
    return report_of(mina, staff).admin_url, {"decision": "dismiss"}


def lifting_their_own_mute(staff, omar, mina):
    mute = Sanction.objects.create(user=staff, kind="mute", reason="Before their promotion")
    return f"/admin/accounts/sanction/{mute.pk}/change/", {"reason": "Mine"}


def their_own_appeal(staff, omar, mina):
    mute = Sanction.objects.create(user=staff, kind="mute", reason="Before their promotion")
    return appeals.appeal(mute, "Unfair").admin_url, KEEP | {"decision": "grant"}


def banning_an_opponent(staff, omar, mina):
    return sanctioning_an_opponent(staff, omar, mina)[0], MUTE | {"decision": "ban"}


def reset_link_for_an_opponent(staff, omar, mina):
    playing.start(staff, omar)
    return f"/admin/accounts/user/{omar.pk}/reset-link/", {}


def deleting_an_opponent(staff, omar, mina):
    playing.start(staff, omar)
    return f"/admin/accounts/user/{omar.pk}/erase/", {}


def cancelling_their_match(staff, omar, mina):
    match = playing.start(staff, omar)
    return f"/admin/matches/match/{match.pk}/act/cancel/", {"reason": "I was losing"}


OF_ANY_STAFF = [
    own_report,
    dismissing_own_report,
    another_report_of_the_one_they_reported,
    sanctioning_the_one_they_reported,
    report_of_an_opponent,
    sanctioning_an_opponent,
    appeal_against_their_ruling,
    appeal_that_came_of_their_report,
]
OF_SUPERUSERS = [
    report_about_themselves,
    lifting_their_own_mute,
    their_own_appeal,
    banning_an_opponent,
    reset_link_for_an_opponent,
    deleting_an_opponent,
    cancelling_their_match,
]


@pytest.mark.parametrize(
    ("make_staff", "conflict"),
    [(make_moderator, each) for each in OF_ANY_STAFF]
    + [(User.objects.create_superuser, each) for each in (own_report, *OF_SUPERUSERS)],
)
def test_staff_with_a_conflict_act_only_if_nobody_else_could(mina, omar, make_staff, conflict):
    staff = make_staff("nora")
    (path, fields), client = conflict(staff, omar, mina), client_for(staff)
    colleague = make_staff("sara")
    LogEntry.objects.all().delete()
    assert ANOTHER in client.post(path, fields, follow=True).text
    assert not LogEntry.objects.exists()
    User.objects.filter(pk=colleague.pk).update(is_active=False)
    client.post(path, fields)
    assert {ALONE in entry.change_message for entry in LogEntry.objects.all()} == {True}


def test_an_own_report_goes_to_a_colleague_and_offers_its_maker_no_button(milo, hana, omar):
    report = report_of(milo, omar)
    assert (len(inbox_of(milo)), len(inbox_of(hana))) == (0, 1)
    assert 'name="decision"' not in client_for(milo).get(report.admin_url).text
    client_for(hana).post(report.admin_url, MUTE)
    assert {ALONE in entry.change_message for entry in LogEntry.objects.all()} == {False}


def test_a_colleague_who_could_not_act_does_not_count(milo, hana, omar):
    User.objects.create_user("clerk", is_staff=True)
    impose(hana, make_moderator("nora"), "ban", DAY)
    playing.start(hana, omar)
    page = client_for(milo).get(report_of(milo, omar).admin_url).text
    assert "The log will say so" in page
    assert 'name="decision"' in page


def test_of_two_superusers_the_reporter_decides_and_not_the_one_reported(hana):
    sara = User.objects.create_superuser("sara")
    report = report_of(sara, hana)
    assert ANOTHER in client_for(hana).get(report.admin_url).text
    assert ANOTHER not in client_for(sara).get(report.admin_url).text


def test_a_superusers_link_waits_while_they_play_its_person(client, hana, omar):
    User.objects.create_superuser("sara")
    link = client_for(hana).post(f"/admin/accounts/user/{omar.pk}/reset-link/").context["link"]
    playing.start(hana, omar)
    assert ANOTHER in use_link(client, link, "nine purple otters").text
    assert not is_logged_in(client)
