import pytest
from asgiref.sync import sync_to_async

from cardgames.members import blocks
from tests.matches.playing import move
from tests.play.pages import HTMX, client_for, socket_to, watching


def test_a_stranger_is_offered_a_login_that_leads_back(match, mina, ines):
    address = match.get_absolute_url()
    link = f'href="/accounts/login/?next={address}">Playing here? Log in'
    offered = [link in client_for(user).get(address).text for user in (None, mina, ines)]
    assert offered == [True, False, False]


@pytest.mark.parametrize("order", [1, -1])
def test_a_block_either_way_hides_a_match_from_a_spectator(match, mina, ines, order):
    move(match, "resign", seat=0)
    address, client = match.get_absolute_url(), client_for(ines)
    pages = [(address, {}), (address, HTMX), (f"{address}replay/", {}), (f"{address}replay/", HTMX)]
    assert {client.get(page, headers=asked).status_code for page, asked in pages} == {200}
    blocks.block(*(mina, ines)[::order])
    assert {client.get(page, headers=asked).status_code for page, asked in pages} == {404}
    assert client.post(f"{address}moves/").status_code == 404


def test_players_who_block_each_other_keep_their_match(match, mina, omar):
    blocks.block(mina, omar)
    assert client_for(omar).get(match.get_absolute_url()).status_code == 200


@pytest.mark.django_db(transaction=True)
async def test_a_block_closes_a_spectators_socket_for_good(match, mina, ines):
    async with watching(match, ines) as socket:
        await sync_to_async(blocks.block)(mina, ines)
        await socket.closing_code()
    again = socket_to(f"/matches/{match.pk}/socket/", socket.client)
    assert not (await again.connect(20))[0]
