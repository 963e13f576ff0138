from datetime import timedelta
from functools import partial

import pytest
from django.contrib.admin.models import LogEntry

from cardgames.accounts.models import Sanction, User
from cardgames.chat import rooms
from cardgames.chat.models import Line
from cardgames.common.refusals import Refused
from cardgames.members.personal_data import deletion
from cardgames.moderation.models import Report
from cardgames.moderation.reports import create, decisions
from cardgames.moderation.sanctions.impose_and_lift import Ruling
from tests.members.factories import downloaded
from tests.moderation.factories import DAY, impose, make_moderator
from tests.notifications.factories import inbox_of
from tests.play.pages import HTMX, client_for, words
from tests.threads import together


def flag(user, line, reason="abuse"):
    path = f"/chat/{line.room_id}/lines/{line.number}/report/"
    return client_for(user).post(path, {"reason": reason}, headers=HTMX)


def decide(staff, report, decision, **fields):
    data = {"decision": decision, "reason": "Name-calling", "hours": "24"} | fields
    return client_for(staff).post(report.admin_url, data, follow=True)


def add_lines(room, author, numbers):
    return Line.objects.bulk_create(
        Line(room=room, number=number, author=author, text=f"line {number}") for number in numbers
    )


def test_evidence_outlasts_200_lines_a_rename_and_hiding(milo, mina, omar, room, line):
    assert flag(mina, line).status_code == 200
    report = Report.objects.get()
    add_lines(room, omar, range(4, 204))
    User.objects.filter(pk=omar.pk).update(display_name="Angel")
    decide(milo, report, "hidden_line")
    page = words(client_for(milo).get(report.admin_url).text)
    assert page.index("Good luck") < page.index("You <b>turnip</b>") < page.index("That is unkind")
    assert "About omar" in page
    assert "Angel (@omar)" in page
    assert "turnip" not in client_for(mina).get(f"/chat/{room.pk}/?before=9").text
    assert "agreed with your report about Angel" in inbox_of(mina)[0]
    assert inbox_of(omar) == ["A moderator has hidden one of your chat messages."]


def test_evidence_outlasts_the_account_and_the_room(milo, omar, room, report):
    deletion.delete_account(omar)
    room.delete()
    assert "turnip" in client_for(milo).get(report.admin_url).text
    assert "has been deleted" in decide(milo, report, "ban").text
    omar.delete()
    assert "is decided" in decide(milo, report, "uphold").text


def test_nobody_reports_a_line_that_they_cannot_read(milo, mina, omar, ines, line):
    assert flag(ines, line).status_code == 404
    impose(milo, omar, "hidden_line", line=line)
    assert flag(mina, line).status_code == 404
    assert not Report.objects.exists()


def test_a_report_needs_a_reason_and_someone_else(mina, omar, line):
    assert flag(mina, line, "whim").text == "Choose one of the reasons."
    assert flag(omar, line).text == "You cannot report yourself."
    assert not Report.objects.exists()


def test_a_second_tap_makes_no_second_report(mina, line):
    assert [flag(mina, line).status_code for _ in range(2)] == [200, 200]
    assert Report.objects.count() == 1


def test_a_line_can_be_reported_without_javascript(mina, line):
    path, client = f"/chat/{line.room_id}/lines/{line.number}/report/", client_for(mina)
    assert "You &lt;b&gt;turnip" in client.get(path).text
    assert "Thank you" in client.post(path, {"reason": "spam"}, follow=True).text


def test_reports_are_limited_each_hour(clock, mina, omar, room):
    lines = add_lines(room, omar, range(1, 12))
    assert [flag(mina, line).status_code for line in lines] == [200] * 10 + [429]
    clock.shift(timedelta(minutes=61))
    assert flag(mina, lines[-1]).status_code == 200


def test_a_report_of_a_player_copies_only_the_reporters_chats(mina, omar, ines, line):
    for reporter in (mina, ines):
        client_for(reporter).post("/players/omar/report/", {"about": "player", "reason": "abuse"})
    assert [copy.text for copy in mina.reports_made.get().copies] == [line.text]
    assert ines.reports_made.get().copies == []


def test_a_refused_report_keeps_its_note(mina, omar):
    send = partial(client_for(mina).post, "/players/omar/report/")
    send({"about": "name", "reason": "offensive"})
    page = send({"about": "name", "reason": "offensive", "note": "Read it backwards"}).text
    assert "reported this already" in page
    assert "Read it backwards" in page


def test_moderators_hear_of_a_report_until_it_is_decided(milo, report):
    assert inbox_of(milo) == ["A new report waits for a moderator: Insults or harassment."]
    decide(milo, report, "dismiss")
    assert inbox_of(milo) == []


def test_only_staff_are_offered_notices_of_reports(milo, mina):
    assert "A new report" in client_for(milo).get("/settings/notices/").text
    assert "A new report" not in client_for(mina).get("/settings/notices/").text


def test_only_the_reporter_hears_of_a_dismissal(milo, mina, omar, report):
    decide(milo, report, "dismiss", reason="")
    assert "took no action" in inbox_of(mina)[0]
    assert inbox_of(omar) == []


def test_the_reported_player_never_learns_who_reported(milo, omar, report):
    decide(milo, report, "mute", hide="on")
    for path in ("/standing/", "/inbox/", "/settings/data/"):
        assert "mina" not in client_for(omar).get(path).text


def test_a_sanction_without_a_reason_leaves_the_report_open(milo, report):
    assert "Give a reason" in decide(milo, report, "ban", reason=" ").text
    assert Report.objects.get().is_open


def test_one_decision_closes_every_report_of_the_line(milo, mina, omar, ines, room, report):
    rooms.set_members(room.pk, [mina.pk, omar.pk, ines.pk])
    flag(ines, report.line)
    decide(milo, report, "warning")
    assert [each.sanctions.get().kind for each in Report.objects.all()] == ["warning"] * 2
    assert "agreed" in inbox_of(ines)[0]


@pytest.mark.django_db(transaction=True)
def test_two_moderators_at_once_make_one_decision(milo, report):
    attempts = [
        partial(decisions.uphold, staff, report, Ruling(kind, "Rudeness", DAY))
        for staff, kind in ((milo, "mute"), (make_moderator("nora"), "ban"))
    ]
    assert sum(isinstance(result, Refused) for result in together(*attempts)) == 1
    assert Sanction.objects.count() == 1
    assert LogEntry.objects.values("user").distinct().order_by().count() == 1


def test_a_report_about_staff_is_for_superusers(milo, hana, mina):
    report = create.report_player(mina, milo, "player", "abuse")
    for moderator in (milo, make_moderator("nora")):
        assert inbox_of(moderator) == []
        assert client_for(moderator).get(report.admin_url).status_code == 404
        assert decide(moderator, report, "dismiss").status_code == 404
    assert "Reported by @mina" in client_for(hana).get(report.admin_url).text


def test_a_superuser_is_not_shown_who_reported_them(hana, mina):
    report = create.report_player(mina, hana, "player", "abuse", "This is mina")
    page = client_for(hana).get(report.admin_url).text
    assert "You cannot act on yourself" in page
    assert "mina" not in page


def test_a_reporters_download_does_not_keep_a_deleted_name(mina, omar, report):
    assert "omar" in str(downloaded(mina)["reports_made"])
    deletion.delete_account(omar)
    assert "omar" not in str(downloaded(mina))
