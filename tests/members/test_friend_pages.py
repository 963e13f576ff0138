import pytest

from cardgames.accounts import avatars
from cardgames.accounts.friendships import friends_of, relationships_of
from cardgames.accounts.models import User
from cardgames.lobby.tables import lifecycle
from cardgames.members import friend_requests, people
from games import registry
from tests.conftest import PASSWORD
from tests.matches.playing import move, start
from tests.members.factories import befriend, crowd
from tests.play.pages import client_for, words

MARKUP = '<img src=x onerror="x">'


def named(user, display_name):
    user.display_name = display_name
    user.save()
    return user


@pytest.mark.parametrize("text", ["OMAR", " @oma ", "шар", "ШАРИ", "om\u200bar"])
def test_people_are_found_by_either_name_in_any_case(mina, omar, ines, text):
    named(omar, "Омар Шариф")
    assert [person.user for person in people.find(text, mina)] == [omar]


@pytest.mark.parametrize("text", ["", "@", "%", "_", ".*", "(é", "mina"])
def test_a_search_is_plain_text_and_never_finds_the_searcher(mina, omar, text):
    assert people.find(text, mina) == []


def test_an_exact_name_is_found_first_however_many_contain_it(mina, omar):
    crowd(people.MAX_FOUND, prefix="a-omar")
    found = people.find("omar", mina)
    assert (found[0].user, len(found)) == (omar, people.MAX_FOUND)


def test_guests_and_closed_accounts_are_not_found(mina):
    User.objects.create_user("sam-guest", is_guest=True)
    User.objects.create_user("sam-gone", is_active=False)
    assert people.find("sam", mina) == []


@pytest.mark.parametrize(("text", "cause"), [("x" * 41, "at most 40"), ("a\0b", "Null characters")])
def test_a_bad_search_is_explained(mina, text, cause):
    assert cause in client_for(mina).get("/friends/", {"q": text}).text


@pytest.mark.parametrize("name", ["nobody-here", "a%00b", "%F0%9F%83%8F"])
def test_an_unknown_name_has_no_profile(mina, name):
    assert client_for(mina).get(f"/players/{name}/").status_code == 404


def test_a_refused_request_keeps_the_search(mina, omar, monkeypatch):
    monkeypatch.setattr(friend_requests, "MAX_WAITING_REQUESTS", 0)
    sent = {"next": "/friends/?q=oma"}
    page = client_for(mina).post("/players/omar/friend-request/", sent, follow=True).text
    assert "which is the limit" in page
    assert 'value="oma"' in page


@pytest.mark.parametrize("elsewhere", ["//example.org/", "https://example.org/", "friends"])
def test_a_button_leads_back_only_to_a_path_of_this_site(mina, omar, elsewhere):
    response = client_for(mina).post("/players/omar/friend-request/", {"next": elsewhere})
    assert response.url == "/players/omar/"


def test_names_stay_text(mina, omar):
    befriend(mina, named(omar, MARKUP))
    start(mina, omar)
    game = registry.get("earthquake")
    invited = lifecycle.open_table(mina, game, most_seats=3, friends=[omar])
    pages = [
        *("/friends/", "/players/omar/", "/players/mina/", "/players/omar/challenge/"),
        *("/games/earthquake/tables/new/", invited.get_absolute_url()),
        lifecycle.open_table(mina, game, most_seats=2).get_absolute_url(),
    ]
    texts = [client_for(mina).get(page).text for page in pages]
    texts.append(client_for(mina).get("/friends/", {"q": "<img src=y"}).text)
    texts.append(client_for(None).get(friend_requests.link_of(omar).get_absolute_url()).text)
    assert all("&lt;img" in text and "<img src=x" not in text for text in texts)
    assert all("<img src=y" not in text for text in texts)


def test_looking_at_a_link_changes_nothing_and_its_button_makes_friends(mina, omar):
    link = friend_requests.link_of(mina).get_absolute_url()
    for visitor in (None, omar, mina):
        assert client_for(visitor).get(link).status_code == 200
    assert relationships_of(mina.pk) == {}
    assert "You and mina are now friends" in client_for(omar).post(link, follow=True).text
    assert [*friends_of(mina.pk)] == [omar]


def test_a_newcomer_comes_back_to_the_link_after_signing_up(client, mina):
    link = friend_requests.link_of(mina).get_absolute_url()
    assert f"/accounts/signup/?next={link.replace('/', '%2F')}" in client.get(link).text
    form = {"username": "sam", "password1": PASSWORD, "next": link}
    assert "Become friends" in client.post("/accounts/signup/", form, follow=True).text


def test_a_revoked_link_is_dead_and_the_new_one_works(mina, omar):
    old = friend_requests.link_of(mina).get_absolute_url()
    client_for(mina).post("/friends/link/")
    assert client_for(omar).post(old).status_code == 404
    new = friend_requests.link_of(mina).get_absolute_url()
    assert new in client_for(mina).get("/friends/").text
    assert client_for(omar).get(new).status_code == 200


def test_profiles_are_for_those_logged_in(client, mina):
    assert client.get("/players/mina/").url.startswith("/accounts/login/")


def test_a_profile_counts_wins_among_finished_matches(mina, omar):
    for loser in (0, 1, 1):
        move(start(mina, omar), "resign", seat=loser)
    start(mina, omar)
    assert "Earthquake Won 2 of 3" in words(client_for(omar).get("/players/MINA/").text)


def test_a_match_leads_to_profiles_from_its_menu_and_then_from_its_standings_too(mina, omar):
    match, link = start(mina, omar), 'href="/players/omar/"'
    assert client_for(mina).get(match.get_absolute_url()).text.count(link) == 1
    move(match, "resign", seat=0)
    assert client_for(mina).get(match.get_absolute_url()).text.count(link) == 2


def test_only_a_friend_can_be_challenged(mina, omar):
    assert client_for(mina).get("/players/omar/challenge/").url == "/players/omar/"
    befriend(mina, omar)
    page = client_for(mina).get("/players/omar/challenge/").text
    assert "/games/entropia/tables/new/?friends=omar" in page


def test_avatars_differ_between_accounts():
    assert len({avatars.draw(user_id) for user_id in range(100)}) > 95
