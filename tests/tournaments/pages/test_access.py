import pytest

from cardgames.accounts.models import User
from cardgames.clubs import membership
from cardgames.tournaments import organising
from cardgames.tournaments.views import past
from tests.form_buttons import button_for
from tests.play.pages import HTMX, client_for, words
from tests.tournaments import running
from tests.tournaments.pages.visits import ROUTE, by_seed, get, href

PAGES = ("", "projector/", "standings.csv", "start.ics", "entry/")


def link_of(tournament):
    return f"/tournaments/join/{tournament.token}/"


def statuses(user, tournament, query=""):
    return {get(user, tournament, path + query).status_code for path in PAGES}


def test_a_links_holder_sees_every_page_until_it_is_replaced(mina, omar):
    tournament = running.make(mina)
    query = f"?link={tournament.token}"
    assert statuses(omar, tournament) == {404}
    assert statuses(None, tournament, query) == {200}
    assert href(client_for(None).get(link_of(tournament)).text, "projector").endswith(query)
    organising.replace_link(tournament.pk, mina)
    assert statuses(omar, tournament, query) == {404}
    assert "no longer works" in client_for(omar).get(link_of(tournament)).text
    assert get(omar, tournament, query, headers=HTMX)["HX-Refresh"] == "true"


def test_an_entrant_needs_no_link_and_is_not_shown_it(mina, omar):
    tournament = running.make(mina, [omar])
    assert statuses(omar, tournament) == {200}
    assert client_for(omar).get(link_of(tournament)).url == tournament.get_absolute_url()
    assert not any(tournament.token.encode() in get(omar, tournament, p).content for p in PAGES)
    assert link_of(tournament) in get(mina, tournament).text


def test_a_clubs_tournament_is_for_its_members_whoever_has_its_token(mina, omar):
    club = membership.found(mina, "Owls")
    tournament = running.make(mina, club=club)
    assert statuses(omar, tournament, f"?link={tournament.token}") == {404}
    assert client_for(omar).get(link_of(tournament)).status_code == 404
    membership.join(club.token, omar)
    running.enter(tournament, omar)
    assert statuses(omar, tournament) == {200}
    membership.leave(club.pk, omar)
    assert statuses(omar, tournament) == {404}


def test_a_stranger_enters_by_typing_a_name(mina, client):
    tournament = running.make(mina)
    button = button_for(client, link_of(tournament), f"{ROUTE}entry/")
    assert "was not saved" in button.press(client, name="").text
    page = client.get(button.press(client, name="Sam").url)
    assert "You have entered" in page.text
    assert tournament.entries.get().user.display_name == "Sam"


@pytest.mark.parametrize(
    ("admission", "is_rated"), [("open", True), ("members", False), ("club", False)]
)
def test_where_guests_cannot_play_the_link_leads_through_logging_in(
    mina, client, settings, admission, is_rated
):
    tournament = running.make(mina, is_rated=is_rated)
    settings.ADMISSION = admission
    page = client.get(link_of(tournament)).text
    assert f"/accounts/login/?next={link_of(tournament)}" in page.replace("%2F", "/")
    assert 'name="name"' not in page
    client.post(f"{tournament.get_absolute_url()}entry/?link={tournament.token}", {"name": "Sam"})
    assert list(User.objects.all()) == [mina]


def test_other_pages_name_a_tournament_only_to_those_who_may_see_it(mina, omar):
    tournament = running.play_out(running.make(mina, 3, format="knockout"))
    winner, match = by_seed(tournament)[0], running.pairings(tournament)[-1].match
    profile, page = f"/players/{winner.username}/", match.get_absolute_url()
    for path in (profile, page):
        assert "Spring Open" in client_for(mina).get(path).text
        seen = client_for(omar).get(path).text
        assert "Spring Open" not in seen
        assert tournament.pk not in seen
    assert "A tournament of Earthquake First of 3" in words(client_for(omar).get(profile).text)
    assert client_for(omar).get(f"{page}tournament/", headers=HTMX).text == ""


def test_home_lists_what_one_could_enter_or_is_in(mina, omar, ines):
    club = membership.found(mina, "Owls")
    membership.join(club.token, omar)
    running.make(mina, club=club, name="For the club")
    running.make(mina, [ines], name="For Ines")
    organising.cancel(running.make(mina, [ines], name="For nobody").pk, mina)
    names = ("For the club", "For Ines", "For nobody")
    listed = {
        user: [name for name in names if name in client_for(user).get("/").text]
        for user in (omar, ines)
    }
    assert listed == {omar: ["For the club"], ines: ["For Ines"]}


def test_past_tournaments_can_all_be_found_again_by_those_who_may_see_them(
    mina, omar, ines, monkeypatch
):
    monkeypatch.setattr(past, "PER_PAGE", 5)
    club = membership.found(mina, "Owls")
    membership.join(club.token, omar)
    for _week in range(6):
        organising.cancel(running.make(mina, club=club, name="Club night").pk, mina)
    by_link = running.play_out(running.make(mina, [ines, *running.players(2)], format="knockout"))
    client = client_for(omar)
    listing = href(client.get(club.get_absolute_url()).text, "past-tournaments")
    assert client.get(listing).text.count("Club night") == 5
    assert client.get(f"{listing}&page=2").text.count("Club night") == 1
    assert by_link.name not in client.get("/tournaments/past/").text
    assert client_for(ines).get(listing).status_code == 404
    theirs = words(client_for(ines).get("/tournaments/past/").text)
    assert f"Spring Open Winner: {by_seed(by_link)[0]}" in theirs
    assert "Club night" not in theirs
