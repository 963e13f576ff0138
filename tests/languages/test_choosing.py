import re

import pytest
from django.test import Client

from cardgames.accounts.models import User
from tests.conftest import PASSWORD
from tests.languages.marks import FIRST, marks_in, reading
from tests.matches.playing import start
from tests.members.factories import downloaded
from tests.moderation.factories import DAY, impose, make_moderator
from tests.play.pages import client_for, words

pytestmark = pytest.mark.django_db

KOREAN = {"Accept-Language": "ko-KR,ko;q=0.9,en;q=0.8"}


def language_of(response):
    (language,) = re.findall(r'<html lang="(.*?)"', response.text)
    assert response["Content-Language"] == language
    return language


def stored(name):
    return User.objects.get(username=name).language


@pytest.mark.parametrize(
    ("accepted", "language"),
    [("ko-KR,en;q=0.8", "ko"), ("fr,ru;q=0.9,en;q=0.8", "ru"), ("en-US", "en"), ("fr", "en")],
)
def test_a_stranger_reads_their_browsers_language(client, accepted, language):
    for path in ("/", "/nothing/"):
        page = client.get(path, headers={"Accept-Language": accepted})
        assert language_of(page) == language
        assert {"Accept-Language", "Cookie"} <= set(page["Vary"].split(", "))


def test_a_stranger_chooses_goes_back_and_signs_up_in_that_language(client):
    page = client.get("/language/", headers={"Referer": "http://testserver/accounts/signup/?a=b"})
    assert 'name="next" value="/accounts/signup/?a=b"' in page.text
    assert "no native speaker has checked them" in words(page.text)
    back = client.post("/language/", {"language": "ru", "next": "/accounts/signup/"})
    assert language_of(client.get(back.url, headers=KOREAN)) == "ru"
    client.post(back.url, {"username": "dmitri", "password1": PASSWORD}, headers=KOREAN)
    assert stored("dmitri") == "ru"


def test_a_guest_keeps_their_browsers_language(client):
    client.post("/games/earthquake/play/", {"name": "Seoyeon"}, headers=KOREAN)
    assert User.objects.get(is_guest=True).language == "ko"


def test_someone_with_no_language_takes_their_browsers_once(mina):
    client = client_for(mina)
    client.get("/")
    assert stored("mina") == ""
    client.get("/", headers=KOREAN)
    assert language_of(client.get("/", headers={"Accept-Language": "ru"})) == stored("mina") == "ko"


def test_a_choice_holds_in_every_browser_and_is_in_the_download(mina):
    client_for(mina).post("/language/", {"language": "ru"})
    assert language_of(client_for(mina).get("/", headers=KOREAN)) == "ru"
    mina.refresh_from_db()
    assert downloaded(mina)["account"]["language"] == "ru"


def test_a_language_that_was_withdrawn_gives_way_to_the_browsers(mina):
    assert language_of(client_for(reading(mina, "fr")).get("/", headers=KOREAN)) == "ko"


@pytest.mark.parametrize("language", ["", "fr", "../ko", "x" * 999])
def test_only_a_listed_language_can_be_chosen(mina, language):
    answer = client_for(mina).post("/language/", {"language": language})
    assert (stored("mina"), "django_language" in answer.cookies) == ("", False)


def test_a_choice_never_leads_off_the_site(client):
    assert client.post("/language/", {"language": "ko", "next": "//example.org/"}).url == "/"


def test_a_banned_person_can_choose(mina):
    impose(make_moderator("milo"), mina, "ban", DAY)
    client_for(mina).post("/language/", {"language": "ko"})
    assert stored("mina") == "ko"


def test_tables_lessons_errors_and_the_admin_link_to_the_choice(mina, omar):
    client, match = client_for(make_moderator("milo")), start(mina, omar)
    for path in ("/", match.get_absolute_url(), "/games/entropia/learn/", "/nothing/", "/admin/"):
        assert 'href="/language/' in client.get(path).text, path


def test_the_manifest_is_in_the_language_of_the_page_that_links_to_it(mina):
    page = client_for(reading(mina, FIRST)).get("/").text
    manifest = Client().get(re.search(r'rel="manifest" href="(.*?)"', page)[1]).json()
    assert (manifest["lang"], marks_in(manifest["description"])) == (FIRST, {FIRST})
