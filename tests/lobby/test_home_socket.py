import asyncio
from contextlib import AsyncExitStack, asynccontextmanager

import pytest
from asgiref.sync import sync_to_async

from cardgames.accounts.models import Block
from cardgames.lobby import home_lists, sockets
from cardgames.lobby.tables import lifecycle
from tests.matches import playing
from tests.play.pages import PATIENCE_SECONDS, client_for, socket_to

pytestmark = pytest.mark.django_db(transaction=True)

open_table = sync_to_async(lifecycle.open_table)


@pytest.fixture(autouse=True)
def _lists_are_redrawn_soon(monkeypatch):
    monkeypatch.setattr(sockets, "DEBOUNCE_SECONDS", 0.05)


@asynccontextmanager
async def at_home(user):
    socket = socket_to("/home/socket/", await sync_to_async(client_for)(user))
    assert (await socket.connect(PATIENCE_SECONDS))[0]
    await socket.ping()
    try:
        yield socket
    finally:
        await socket.disconnect(timeout=PATIENCE_SECONDS)


async def test_a_public_table_is_read_once_for_all_home_pages(mina, omar, ines, game, monkeypatch):
    reads, read = [], home_lists.public_listings
    monkeypatch.setattr(home_lists, "public_listings", lambda: reads.append(1) or read())
    async with AsyncExitStack() as stack:
        pages = [await stack.enter_async_context(at_home(user)) for user in [omar, ines] * 4]
        table = await open_table(mina, game, most_seats=2, is_public=True)
        frames = await asyncio.gather(*(page.receive_from(PATIENCE_SECONDS) for page in pages))
    assert (len(reads), len(set(frames))) == (1, 1)
    assert table.pk in frames[0]


@pytest.mark.parametrize("host_blocks", [True, False])
async def test_a_block_hides_a_table_as_it_does_on_the_page(mina, omar, ines, game, host_blocks):
    blocker, blocked = (mina, omar) if host_blocks else (omar, mina)
    await Block.objects.acreate(blocker=blocker, blocked=blocked)
    async with at_home(omar) as his, at_home(ines) as hers, at_home(mina) as hosts:
        table = await open_table(mina, game, most_seats=2, is_public=True)
        frames = [await page.next_frame("<") for page in (his, hers, hosts)]
    assert [table.pk in frame for frame in frames] == [False, True, False]


async def test_a_private_table_is_not_sent(mina, omar, game):
    async with at_home(omar) as page:
        private = await open_table(mina, game, most_seats=2)
        public = await open_table(mina, game, most_seats=2, is_public=True)
        frame = await page.next_frame("<")
    assert (private.pk in frame, public.pk in frame) == (False, True)


async def test_a_match_to_watch_leaves_the_list_when_it_ends(mina, omar, ines):
    matches = [await sync_to_async(playing.start)(mina, omar, is_public=True) for _ in range(2)]
    async with at_home(ines) as page:
        await sync_to_async(playing.move)(matches[0], "resign")
        frame = await page.next_frame("<")
    assert [match.pk in frame for match in matches] == [False, True]


async def test_a_page_whose_login_has_ended_is_sent_no_lists(mina, omar, game):
    async with at_home(None) as logged_out, at_home(omar) as his:
        await open_table(mina, game, most_seats=2, is_public=True)
        await his.next_frame("<")
        assert await logged_out.receive_nothing()
