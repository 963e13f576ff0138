from datetime import timedelta

import pytest
from django.core.cache import cache
from django.test import Client

from cardgames.accounts.models import User
from cardgames.moderation import announcements
from cardgames.moderation.models import Announcement
from cardgames.realtime import loop
from tests.matches.playing import start
from tests.play.pages import HTMX, client_for

ADMIN = "/admin/moderation/announcement/"


@pytest.fixture
def post(db, clock, django_capture_on_commit_callbacks):
    client = client_for(User.objects.create_superuser("keeper"))

    def post(address="add/", **fields):
        with django_capture_on_commit_callbacks(execute=True):
            assert client.post(ADMIN + address, fields).url == ADMIN

    return post


def dismiss(client, **options):
    mark = client.get("/").context["announcement"].mark
    return client.post(f"/announcements/{mark}/dismiss/", **options)


def test_it_is_on_every_page_as_text(post, mina, omar):
    post(text="<b>Back at noon</b>")
    for address in ("/", "/settings/", "/nowhere/", start(mina, omar).get_absolute_url()):
        assert "&lt;b&gt;Back at noon" in client_for(mina).get(address).text


def test_it_costs_pages_and_the_loop_no_query(post, client, django_assert_num_queries):
    post(text="Back at noon")
    with django_assert_num_queries(0):
        announcements.run()
        assert "Back at noon" in client.get("/").text


def test_it_outlives_a_restart(post, client):
    post(text="Back at noon")
    cache.clear()
    loop.run_once()
    assert "Back at noon" in client.get("/").text


def test_it_goes_when_it_ends_or_is_deleted(post, client, clock):
    post(text="Welcome all")
    post(text="Back at noon", ends_at_0="2030-01-07", ends_at_1="13:00")
    assert "Back at noon" in client.get("/").text
    clock.shift(timedelta(hours=1))
    assert client.get("/").context["announcement"].text == "Welcome all"
    post(f"{Announcement.objects.get(ends_at=None).pk}/delete/", post="yes")
    assert client.get("/").context["announcement"] is None


def test_dismissing_holds_for_one_browser_until_the_text_changes(post, client):
    post(text="Back at noon")
    assert dismiss(client, headers=HTMX).status_code == 200
    assert "Back at" not in client.get("/").text
    assert "Back at" in Client().get("/").text
    post(f"{Announcement.objects.get().pk}/change/", text="Back at two")
    assert "Back at two" in client.get("/").text


@pytest.mark.parametrize(
    ("asked", "given"), [("/decks/", "/decks/"), ("//a.test", "/"), ("x", "/")]
)
def test_without_scripts_dismissing_leads_back_within_the_site(post, client, asked, given):
    post(text="Back at noon")
    assert dismiss(client, data={"next": asked}).url == given
