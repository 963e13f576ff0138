"""Reports of what is written in clubs and tournaments, and the sanctions that remove it."""

import pytest

from cardgames.accounts.models import Sanction, User
from cardgames.chat.send import say
from cardgames.clubs import membership, organising
from cardgames.common.refusals import Refused
from cardgames.members.personal_data import deletion
from cardgames.moderation import texts
from cardgames.moderation.models import Report
from cardgames.moderation.reports import create
from tests import sample_club
from tests.matches.staffing import page, told
from tests.moderation.factories import DAY, lift
from tests.moderation.test_reports import decide, flag
from tests.play.pages import client_for, words

RUDE = "<b>Turnips</b>"


def report_page(place):
    return f"{place.get_absolute_url()}report/"


def send(user, place, text, address=None):
    data = {"text": text.key, "reason": "offensive", "note": "Look"}
    return client_for(user).post(address or report_page(place), data)


def now(text):
    return texts.find(text.kind, text.id).words


@pytest.fixture(params=texts.TextKind.values)
def text(request, club, league):
    """Each thing that Omar wrote."""
    written = [*texts.in_place(club), *texts.in_place(league)]
    return next(each for each in written if each.kind == request.param)


def test_a_text_is_reported_removed_and_given_back_on_appeal(text, milo, mina, omar, ines):
    for reporter in (mina, ines):
        assert send(reporter, text.place, text).url == text.place.get_absolute_url()
    report = Report.objects.earliest("pk")
    assert (report.player, report.text) == (omar, text.words)
    assert text.words in page(milo, "/admin/")

    decide(milo, report, text.kind)
    assert now(text) != text.words
    assert text.words not in page(mina, text.place.get_absolute_url())
    assert text.words in page(milo, report.admin_url)
    assert text.words in page(omar, "/standing/")
    assert told(omar)[0].startswith("A moderator has re")
    for reporter in (mina, ines):
        assert any("agreed with your report of an organiser’s" in each for each in told(reporter))
    assert text.words not in page(mina, report_page(text.place))

    lift(milo, omar.sanctions.get())
    assert texts.find(text.kind, text.id) == text


@pytest.mark.parametrize(("ticked", "kinds"), [({"hide": "on"}, 2), ({}, 1)], ids=["on", "off"])
def test_another_sanction_can_remove_the_text_too(club, milo, mina, omar, ticked, kinds):
    (name,) = texts.in_place(club)
    decide(milo, create.report_text(mina, name, "offensive"), "mute", **ticked)
    assert [each.kind for each in omar.sanctions.all()] == ["mute", "club_name"][:kinds]
    assert (now(name) == name.words) == (not ticked)


def test_a_name_is_its_authors_and_a_later_one_is_left_alone(club, milo, mina, omar, ines):
    organising.make_organiser(club.pk, omar, ines.pk)
    organising.rename(club.pk, ines, RUDE)
    membership.leave(club.pk, ines)
    name = texts.find("club_name", club.pk)
    assert RUDE in page(mina, report_page(club))
    send(mina, club, name)
    report = Report.objects.get(player=ines)

    organising.rename(club.pk, omar, "Parsnips")
    assert "changed or removed since" in send(mina, club, name).text
    assert "changed or removed already" in decide(milo, report, "club_name").text
    assert RUDE in words(
        decide(milo, report, "warning", hide="on").client.get(report.admin_url).text
    )
    assert (now(name), ines.sanctions.get().kind) == ("Parsnips", "warning")


def test_after_a_reset_only_another_organiser_can_name_the_club(club, milo, mina, omar, clock):
    organising.make_organiser(club.pk, omar, mina.pk)
    (name,) = texts.in_place(club)
    decide(milo, create.report_text(mina, name, "offensive"), "club_name")
    assert any(f"It is now “{now(name)}”" in each for each in told(mina))
    with pytest.raises(Refused, match="cannot name a club until"):
        organising.rename(club.pk, omar, name.words)
    organising.rename(club.pk, mina, "Parsnips")
    clock.shift(7 * DAY)
    membership.found(omar, "Swedes")
    lift(milo, omar.sanctions.get())
    assert now(name) == "Parsnips"


def test_the_same_words_are_reported_once_and_never_by_their_author(league, mina, omar):
    name, reason = texts.in_place(league)
    assert [send(mina, league, each).status_code for each in (name, reason, name)] == [
        302,
        302,
        422,
    ]
    assert "none to report" in send(omar, league, name).text
    assert Report.objects.count() == 2


def test_the_holder_of_a_link_can_report_its_tournament(mina, omar):
    cup = sample_club.open_tournament(omar)
    (name,), link = texts.in_place(cup), f"?link={cup.token}"
    assert send(mina, cup, name).status_code == 404
    assert send(mina, cup, name, report_page(cup) + link).url == cup.get_absolute_url() + link


def test_a_deleted_authors_name_can_still_be_reported_and_reset(club, milo, mina, omar):
    deletion.delete_account(omar)
    name = texts.find("club_name", club.pk)
    send(mina, club, name)
    address = f"/admin/clubs/club/{club.pk}/change/"
    assert address in client_for(milo).get(Report.objects.get().admin_url).text
    client_for(milo).post(address, {"decision": name.key, "reason": "Hateful"})
    assert now(name) != name.words
    assert not Sanction.objects.exists()


@pytest.mark.parametrize("how", ["removed", "closed"])
def test_someone_who_has_lost_a_club_can_report_what_they_saw_there(club, milo, mina, omar, how):
    seen = say(club.room_id, omar, RUDE)
    if how == "removed":
        organising.remove_member(club.pk, omar, mina.pk)
        assert flag(mina, say(club.room_id, omar, "Now that she has gone")).status_code == 404
    else:
        organising.close(club.pk, omar)
    assert RUDE in page(mina, "/report/")
    assert "Back to the messages" in page(mina, f"/chat/{club.room_id}/lines/{seen.number}/report/")
    assert flag(mina, seen).status_code == 200
    shown = page(milo, Report.objects.get().admin_url)
    assert RUDE in shown
    assert f"In this club {club.name}" in shown


def test_a_report_of_a_player_quotes_only_clubs_that_the_reporter_is_in(club, mina, omar):
    elsewhere = sample_club.club_of(User.objects.create_user("sam"), omar)
    say(elsewhere.room_id, omar, "Private")
    report = create.report_player(mina, omar, "player", "abuse")
    assert [copy.text for copy in report.copies] == [sample_club.SAID_IN_CLUB]
