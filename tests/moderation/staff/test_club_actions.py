"""The admin's pages for clubs and tournaments, and the conflicts of interest that they bring."""

import pytest
from django.contrib.admin.models import LogEntry

from cardgames.accounts.models import Sanction, User
from cardgames.clubs.models import Club
from cardgames.common.refusals import Refused
from cardgames.moderation import texts
from cardgames.moderation.reports import create
from cardgames.moderation.staff import reset_links
from cardgames.tournaments.models import Pairing, Tournament
from tests import sample_club
from tests.matches.playing import start
from tests.matches.staffing import act, make_staff, page, told
from tests.moderation.factories import impose
from tests.moderation.test_reports import decide
from tests.play.pages import client_for, words

FOR_A_COLLEAGUE = "Another member of staff must deal with this."


def address(place):
    return f"/admin/{place._meta.app_label}/{place._meta.model_name}/{place.pk}/change/"


def press(staff, place, decision, reason="Hateful"):
    data = {"decision": decision, "reason": reason}
    return words(client_for(staff).post(address(place), data, follow=True).text)


def logged(place):
    return list(
        LogEntry.objects.filter(object_id=place.pk).values_list("change_message", flat=True)
    )


def test_closing_a_club_tells_its_members_and_is_logged_once(milo, club, mina, omar):
    assert "The club is closed" in press(milo, club, "end")
    assert "closed already" in press(milo, club, "end", "Twice")
    assert told(mina) == told(omar) == [f"The club “{club}” has closed."]
    assert logged(club) == ["Closed the club. Reason: Hateful"]
    assert client_for(mina).get(club.get_absolute_url()).status_code == 404


def test_cancelling_a_tournament_shows_its_players_the_reason(milo, league, mina):
    assert "Give a reason" in press(milo, league, "end", reason="")
    assert "The tournament is cancelled" in press(milo, league, "end", "It was rigged")
    press(milo, league, "end", "Twice")
    assert "It was rigged" in page(mina, league.get_absolute_url())
    assert any("cancelled" in each for each in told(mina))
    assert logged(league) == ["Cancelled the tournament. Reason: It was rigged"]


def test_removing_words_is_a_sanction_and_leaves_the_ruling(milo, league, mina, omar):
    name, reason = texts.in_place(league)
    for text in (name, reason):
        assert "The words are removed" in press(milo, league, text.key)
    assert "changed or removed already" in press(milo, league, reason.key, "Twice")
    league.refresh_from_db()
    assert [text.is_removable for text in texts.in_place(league)] == [False]
    assert (league.rulings.get().kind, len(logged(league))) == ("correction", 2)
    assert {each.line_text for each in omar.sanctions.all()} == {name.words, reason.words}
    assert told(mina) == [
        f"A moderator has reset the name of your tournament. It is now “{league}”."
    ]


def test_only_a_superuser_removes_the_words_of_staff(milo, hana, club, omar):
    make_staff(omar)
    (name,) = texts.in_place(club)
    assert "Only a superuser" in press(milo, club, name.key)
    assert (logged(club), Club.objects.get().name) == ([], name.words)
    assert "The words are removed" in press(hana, club, name.key)


def test_the_right_to_read_is_no_right_to_act(club, league):
    clerk = make_staff(rights=["view_club", "view_tournament"])
    for place in (club, league):
        assert "for good" not in page(clerk, address(place))
        refused = client_for(clerk).post(address(place), {"decision": "end", "reason": "Spite"})
        assert refused.status_code == 403


def test_no_page_search_or_filter_gives_a_secret_away(hana, club, omar, mina):
    cup = sample_club.open_tournament(omar, mina)
    cup.entries.update(standing_order="never-defend", deck=["ganymede"])
    secrets = [
        club.token,
        cup.token,
        cup.seed,
        sample_club.ENTERED_DECK,
        "never-defend",
        "ganymede",
    ]
    client = client_for(hana)
    for place in (club, cup):
        listing = address(place).partition(place.pk)[0]
        shown = client.get(listing).text + client.get(address(place)).text
        assert [secret for secret in secrets if secret in shown] == []
        counts = [
            client.get(listing, {"q": typed}).context["cl"].result_count
            for typed in ("mina", *secrets)
        ]
        assert counts == [1] + [0] * len(secrets)
        assert client.get(listing, {"token__startswith": place.token[0]}).status_code == 400


def test_a_member_leaves_the_club_and_its_tournament_to_a_colleague(milo, hana, club, league, mina):
    sample_club.add_members(club, milo)
    for place in (club, league):
        name = texts.in_place(place)[0]
        assert FOR_A_COLLEAGUE in page(milo, address(place))
        for decision in ("end", name.key):
            press(milo, place, decision)
        report = create.report_text(mina, name, "offensive")
        assert FOR_A_COLLEAGUE in decide(milo, report, "dismiss").text
    assert (Club.objects.get().closed_at, Tournament.objects.get().status) == (None, "running")
    assert (Sanction.objects.count(), LogEntry.objects.count(), told(milo)) == (0, 0, [])


def test_with_no_colleague_a_member_may_act_and_the_log_says_so(milo, club):
    sample_club.add_members(club, milo)
    press(milo, club, "end")
    assert logged(club)[0].startswith("They had a conflict of interest")


def test_a_moderator_cannot_clear_rivals_from_their_own_tournament(milo, hana, league, mina, omar):
    match = start(omar, mina)
    Pairing.objects.filter(outcome="").update(match=match)
    sample_club.enter(league, milo)
    assert "You play in this match’s tournament." in page(milo, address(match))
    cancel = f"/admin/matches/match/{match.pk}/act/cancel/"
    assert client_for(milo).post(cancel, {"reason": "Mine"}).status_code == 403
    theo = User.objects.get(username="theo")
    assert "in a tournament with the moderator" in reset_links.objection_to_link(milo, theo)
    for kind in ("ban", "mute"):
        with pytest.raises(Refused, match="You are in a tournament with this player"):
            impose(milo, theo, kind)

    act(hana, match, "cancel", reason="Stuck")
    assert match.ended
    press(hana, league, "end")
    assert impose(milo, theo, "ban").is_in_force
