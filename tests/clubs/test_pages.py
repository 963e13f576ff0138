import re

import pytest

from cardgames.accounts import presence
from cardgames.accounts.models import User
from cardgames.clubs import membership, organising
from cardgames.clubs.models import Club, Membership
from cardgames.hosting import logs
from cardgames.members import blocks
from cardgames.ratings.models import Rating
from tests.clubs.factories import club_with, link_of, roll_of
from tests.form_buttons import browser_of
from tests.members.factories import crowd
from tests.play.pages import HTMX, client_for, words


def page(user, club, path=""):
    return client_for(user).get(club.get_absolute_url() + path)


def faces(user, club):
    labels = re.findall(r'class="face" [^>]*aria-label="([^"]*)"', page(user, club).text)
    return [re.sub("[\u2068\u2069]", "", label) for label in labels]


def test_a_new_club_leads_its_organiser_to_the_link_and_then_to_a_tournament(mina, omar):
    first = client_for(mina).post("/clubs/", {"name": "The Owls"}, follow=True)
    club = Club.objects.get()
    assert first.text.index(link_of(club)) < first.text.index(f"?club={club.pk}&amp;preset=night")
    membership.join(club.token, omar)
    refresh = client_for(mina).get(f"{club.get_absolute_url()}?steps=yes", headers=HTMX)
    assert "1 person has joined you" in refresh.text


@pytest.mark.parametrize("path", ["", "members/", "leaderboards/earthquake/"])
def test_a_large_clubs_pages_fetch_other_peoples_news_at_a_pace(mina, path):
    club = club_with(mina)
    others = User.objects.bulk_create(User(username=f"member-{n}") for n in range(59))
    Membership.objects.bulk_create(Membership(club=club, user=user) for user in others)
    assert 'hx-trigger="paced from:body, bell from:body' in page(mina, club, path).text
    refresh = client_for(mina).get(club.get_absolute_url() + path, headers=HTMX)
    assert 'data-pace="7.5"' in refresh.text


def test_only_organisers_are_shown_the_link(mina, omar):
    club = club_with(mina, omar)
    assert club.token in page(mina, club, "manage/").text
    refresh = client_for(omar).get(f"{club.get_absolute_url()}?steps=yes", headers=HTMX)
    assert club.token not in page(omar, club).text + refresh.text


def test_a_refused_name_is_kept_in_its_box(mina):
    answer = client_for(mina).post("/clubs/", {"name": "Staff"})
    assert 'value="Staff"' in answer.text
    assert "That name is reserved" in answer.text


def test_a_name_stays_text(mina, client):
    club = club_with(mina, name="<b>Owls</b>")
    pages = [page(mina, club, path) for path in ("", "members/", "manage/")]
    for shown in (*pages, client.get(link_of(club)), client_for(mina).get("/clubs/")):
        assert "&lt;b&gt;Owls" in shown.text
        assert "<b>Owls" not in shown.text


def test_a_stranger_cannot_tell_a_club_from_none(mina, omar):
    club = club_with(mina)
    real, made_up = page(omar, club), client_for(omar).get("/clubs/nothing/")
    assert (real.status_code, words(real.text)) == (404, words(made_up.text))


def test_the_link_shows_only_the_name_and_a_visitor_joins_by_typing_theirs(mina, client):
    club = club_with(mina)
    shown = client.get(link_of(club)).text
    assert ("The Owls" in shown, "mina" in shown, roll_of(club)) == (True, False, ["mina*"])
    assert client.post(link_of(club), {"name": "Sam"}).url == club.get_absolute_url()
    assert "2 members" in client.get(club.get_absolute_url()).text


def test_a_refused_visitor_keeps_their_name_and_gets_no_account(mina, client, monkeypatch):
    monkeypatch.setattr(membership, "MAX_MEMBERS", 1)
    answer = client.post(link_of(club_with(mina)), {"name": "Sam"})
    assert "which is the limit" in answer.text
    assert 'value="Sam"' in answer.text
    assert list(User.objects.all()) == [mina]


@pytest.mark.parametrize(("admission", "status"), [("members", 200), ("club", 403)])
def test_a_site_with_no_guests_sends_a_visitor_to_log_in_and_back(
    mina, omar, client, settings, admission, status
):
    settings.ADMISSION = admission
    club = club_with(mina)
    shown = client.get(link := link_of(club))
    assert (shown.status_code, "The Owls" in shown.text) == (status, admission == "members")
    assert re.search(rf"/accounts/login/\?next=[^\"]*{club.token}", shown.text)
    client.post(link, {"name": "Sam"})
    client_for(omar).post(link)
    assert roll_of(club) == ["mina*", "omar"]


def test_a_revoked_link_says_so(mina, omar):
    club = club_with(mina)
    old = link_of(club)
    client_for(mina).post(f"{club.get_absolute_url()}link/")
    answer = client_for(omar).post(old)
    assert (answer.status_code, "This link no longer works" in answer.text) == (404, True)
    assert roll_of(club) == ["mina*"]


def test_the_log_has_the_route_of_a_link_and_not_its_token(mina, caplog):
    club = club_with(mina)
    assert browser_of().post(link_of(club)).status_code == 403
    logged = [record.getMessage() for record in caplog.records if logs.redact_paths(record)]
    assert "/clubs/join/<slug:token>/" in logged[0]
    assert club.token not in "".join(logged)


def test_a_removed_members_open_page_goes_to_their_clubs(mina, omar):
    club = club_with(mina, omar)
    organising.remove_member(club.pk, mina, omar.pk)
    assert client_for(omar).get(club.get_absolute_url(), headers=HTMX)["HX-Redirect"] == "/clubs/"


def test_an_organiser_cannot_reach_a_member_of_another_club(mina, omar, ines):
    own, other = club_with(mina), club_with(omar, ines)
    path = f"{own.get_absolute_url()}members/{other.memberships.last().pk}/"
    assert "ines" not in client_for(mina).get(path, follow=True).text
    client_for(mina).post(f"{path}remove/")
    assert roll_of(other) == ["omar*", "ines"]


def test_those_online_come_first(mina, omar, ines):
    club = club_with(mina, omar, ines)
    presence.mark_online([omar.pk])
    assert faces(mina, club) == ["Challenge omar, who is online", "Challenge ines"]
    assert "3 members · 2 online" in words(page(mina, club).text)


def test_a_block_hides_each_from_the_other_but_shields_nobody_from_removal(mina, omar, ines):
    club = club_with(mina, omar, ines)
    presence.mark_online([mina.pk, omar.pk])
    blocks.block(omar, mina)
    for reader, hidden in ((mina, "omar"), (omar, "mina")):
        assert "2 members · 1 online" in words(page(reader, club).text)
        assert "2 members" in client_for(reader).get("/clubs/").text
        assert hidden not in page(reader, club).text + page(reader, club, "members/").text
    assert "omar" in page(mina, club, "manage/").text


def test_leaderboards_rank_only_members_with_settled_ratings_first(mina):
    new, best, good, weak, stranger = people = crowd(5)
    for person, points in zip(people, (1900, 1800, 1700, 1600, 2000), strict=True):
        played = 1 if person == new else 9
        Rating.objects.create(user=person, slug="earthquake", points=points, played=played)
    club = club_with(mina, new, weak, good, best)
    board = page(mina, club, "leaderboards/earthquake/").text
    assert re.findall(r"/players/(person-\d)/", board) == [
        each.username for each in (best, good, weak, new)
    ]
    assert stranger.username not in board


def test_a_name_is_offered_for_reporting_to_all_but_its_author(mina, omar):
    club = club_with(mina, omar)
    assert [f"{club.pk}/report/" in page(each, club).text for each in (mina, omar)] == [False, True]
