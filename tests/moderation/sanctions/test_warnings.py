import pytest
from asgiref.sync import sync_to_async

from cardgames.moderation.sanctions import impose_and_lift
from cardgames.moderation.sanctions.impose_and_lift import Ruling
from tests.matches import playing
from tests.moderation.factories import DAY, impose, lift
from tests.play.pages import HTMX, client_for, watching, words

WARNED = "A moderator has warned you. The reason: Rudeness"


def test_a_warning_is_on_every_page_until_it_is_acknowledged(milo, mina, omar):
    over = playing.start(mina, omar)
    playing.move(over, "resign")
    table = playing.start(mina, omar).get_absolute_url()
    pages = ("/", "/decks/", table, f"/matches/{over.pk}/replay/", "/standing/warning/")
    warning, client = impose(milo, omar, "warning"), client_for(omar)
    assert all(WARNED in words(client.get(page, follow=True).text) for page in pages)
    assert WARNED not in words(client_for(mina).get(table).text)
    assert client.post(f"/standing/{warning.pk}/acknowledge/", {"next": table}).url == table
    assert not any(WARNED in words(client.get(page, follow=True).text) for page in pages)


def test_each_warning_is_shown_until_it_is_acknowledged_or_lifted(milo, omar):
    first = impose(milo, omar, "warning")
    (second,) = impose_and_lift.impose(milo, omar, Ruling("warning", "Stalling"))
    client = client_for(omar)
    after = client.post(f"/standing/{first.pk}/acknowledge/", headers=HTMX, follow=True)
    assert f"/standing/{second.pk}/acknowledge/" in after.text
    lift(milo, second)
    assert not words(client.get("/standing/warning/").text)


@pytest.mark.django_db(transaction=True)
async def test_an_open_table_hears_of_a_warning(milo, mina, omar):
    async with watching(await sync_to_async(playing.start)(mina, omar), omar) as socket:
        await sync_to_async(impose)(milo, omar, "warning")
        assert await socket.next_frame('{"warnings"') == '{"warnings": true}'


def test_a_banned_players_page_reloads_when_the_ban_is_lifted(milo, omar):
    ban, client = impose(milo, omar, "ban", DAY), client_for(omar)
    assert "HX-Refresh" not in client.get("/standing/?banned", headers=HTMX)
    lift(milo, ban)
    assert client.get("/standing/?banned", headers=HTMX)["HX-Refresh"] == "true"
