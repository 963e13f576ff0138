"""Staff gain nothing by their powers, and have what they need to judge."""

import pytest

from cardgames.accounts.models import Sanction
from cardgames.chat import send
from cardgames.lobby.tables import lifecycle, seating
from cardgames.moderation.reports import create, decisions
from cardgames.moderation.sanctions import appeals
from games import registry
from tests.matches import playing, staffing
from tests.moderation.factories import impose, make_moderator
from tests.play.pages import client_for


@pytest.mark.parametrize("hours", ["1", "forever"])
def test_a_moderator_cannot_ban_their_opponent(milo, omar, report, hours):
    match, client = playing.start(milo, omar), client_for(milo)
    ban = {"decision": "ban", "reason": "Because", "hours": hours, "hide": "on"}
    for page in (f"/admin/accounts/sanction/impose/{omar.pk}/", report.admin_url):
        assert 'value="ban"' not in client.get(page).text
        assert "only another moderator" in client.post(page, ban, follow=True).text
    report.refresh_from_db()
    assert report.is_open
    assert not Sanction.objects.exists()
    playing.move(match, "resign")
    client.post(report.admin_url, ban)
    assert omar.sanctions.filter(kind="ban").exists()


def test_a_superuser_can_ban_their_opponent(hana, omar):
    playing.start(hana, omar)
    assert impose(hana, omar, "ban").is_in_force


def test_only_a_superuser_hands_over_the_seat_of_staff(milo, hana, omar):
    match = playing.start(make_moderator("nora"), omar)
    refusal = staffing.act(milo, match, "hand-over", seat=0)
    assert "Only a superuser" in refusal
    assert refusal.count("Hand to a bot") == 1
    assert not playing.seat_of(match, 0).bot
    staffing.act(hana, match, "hand-over", seat=0)
    assert playing.seat_of(match, 0).bot


def test_the_log_hides_reports_and_appeals_about_staff_from_moderators(milo, hana, mina, report):
    decisions.dismiss(hana, report)
    decisions.dismiss(hana, create.report_player(mina, milo, "player", "abuse"))
    appeal = appeals.appeal(impose(hana, milo, "warning"), "Unfair")
    appeals.answer(hana, appeal, "No", is_granted=False)
    seen, everything = (
        set(client_for(staff).get("/admin/admin/logentry/").context["cl"].result_list)
        for staff in (milo, hana)
    )
    hidden = everything - seen
    assert sorted(entry.content_type.model for entry in hidden) == ["appeal", "report"]
    assert all("milo" in entry.object_repr for entry in hidden)
    for entry in hidden:
        assert client_for(milo).get(f"/admin/admin/logentry/{entry.pk}/change/").status_code == 302


def test_a_report_links_the_matches_that_the_two_had_shared(milo, mina, omar, ines):
    shared, other = playing.start(mina, omar), playing.start(ines, omar)
    report = create.report_player(mina, omar, "player", "cheating")
    later = playing.start(mina, omar)
    page = client_for(milo).get(report.admin_url).text
    linked = [each for each in (shared, other, later) if f"/match/{each.pk}/change/" in page]
    assert linked == [shared]


def test_a_reported_superuser_is_not_shown_what_would_name_the_reporter(hana, mina):
    match = playing.start(mina, hana)
    report = create.report_player(mina, hana, "player", "cheating", "She stalled me")
    assert match.pk not in client_for(hana).get(report.admin_url).text
    assert "stalled" not in staffing.page(hana, "/admin/")


def test_a_reported_line_links_its_match(milo, mina, omar):
    table = lifecycle.open_table(mina, registry.get("earthquake"), most_seats=3)
    seating.sit(table.pk, omar, table.token)
    table.refresh_from_db()
    report = create.report_line(mina, send.say(table.room_id, omar, "Turnip"), "abuse")
    lifecycle.deal(table)
    assert f"/match/{table.match_id}/change/" in client_for(milo).get(report.admin_url).text


def test_the_front_page_tells_reports_apart(milo, mina, omar, report):
    create.report_player(mina, omar, "player", "abuse", "All evening")
    front = staffing.page(milo, "/admin/")
    assert "A chat line: “You <b>turnip</b>”" in front
    assert "A player: “All evening”" in front
