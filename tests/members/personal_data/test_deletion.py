from datetime import timedelta

import pytest
from asgiref.sync import sync_to_async
from django.contrib.admin.models import LogEntry
from django.utils import timezone

from cardgames.accounts.models import Block, Friendship, User
from cardgames.chat.send import say
from cardgames.decks.models import Deck
from cardgames.lobby.tables import rematches
from cardgames.matches import interventions
from cardgames.members import vacations
from cardgames.members.personal_data import deletion
from cardgames.members.personal_data.inventory import PERSONAL_FIELDS, OnDeletion
from cardgames.realtime.sockets import RECONNECT_CODE
from tests.conftest import PASSWORD
from tests.matches.playing import BOT, move, position, start, work
from tests.matches.staffing import make_staff, page, told
from tests.members.factories import finished_table, table_of
from tests.play.pages import client_for, watching, words

DOWNLOAD, DELETE = "/settings/data/", "/settings/delete/"


def from_settings(user):
    assert client_for(user).post(DELETE, {"password": PASSWORD}).url == "/"


def from_the_admin(user):
    client = client_for(User.objects.create_superuser("root"))
    address = f"/admin/accounts/user/{user.pk}/erase/"
    assert address in client.get(f"/admin/accounts/user/{user.pk}/change/").text
    assert "cannot be undone" in client.get(address).text
    client.post(address)
    assert LogEntry.objects.get().change_message == "Deleted the account."


def is_deleted(user):
    return User.objects.get(pk=user.pk).is_deleted


@pytest.mark.parametrize("delete", [from_settings, from_the_admin])
def test_when_a_host_leaves_the_others_are_told_and_play_on(mina, omar, ines, delete):
    hosted, joined = table_of(mina, omar, seats=3), table_of(omar, mina, seats=3)
    finished, duel, trio = (
        finished_table(mina, omar),
        table_of(mina, omar),
        table_of(mina, omar, ines),
    )
    say(finished.room_id, mina, "Call me later")
    delete(mina)
    for row in (hosted, joined, duel.match, trio.match):
        row.refresh_from_db()
    assert (hosted.status, joined.status, joined.seats.count()) == ("cancelled", "open", 1)
    assert (duel.match.ended, trio.match.ended) == ("resigned", "")
    assert {
        "Your Earthquake table was cancelled, because its host left the site.",
        "A player left the site, and so gave up a seat at your Earthquake table.",
        "A player left the site, which resigned their seat in Earthquake.",
        "You won Earthquake with Deleted player.",
    } <= set(told(omar))
    while not trio.match.ended:
        work()
        trio.match.refresh_from_db()
        if not trio.match.ended:
            move(trio.match)
    assert trio.match.seats.get(user=mina).place == 3
    history = page(omar, finished.match.get_absolute_url())
    assert "Deleted player resigned." in history
    assert "This message was deleted." in history
    for shown in (finished.match, trio.match, hosted, finished.room, "/", "/players/omar/"):
        address = shown if isinstance(shown, str) else shown.get_absolute_url()
        html = client_for(omar).get(address, follow=True).text
        assert not [trace for trace in ("mina", "deleted-", "Call me") if trace in words(html)]
        assert "deleted-" not in html


def test_leaving_erases_what_is_personal_and_frees_the_name(mina, omar, ines):
    User.objects.filter(pk=mina.pk).update(email="m@example.com", display_name="M", is_staff=True)
    mina.refresh_from_db()
    Deck.objects.create(owner=mina, slug="solarcards", name="Mine")
    Friendship.objects.create(asker=omar, asked=mina)
    Block.objects.create(blocker=mina, blocked=ines)
    vacations.begin(mina.pk, 1)
    table_of(mina, omar)
    other_browser = client_for(mina)
    from_settings(mina)
    mina.refresh_from_db()
    assert (mina.email, mina.display_name, mina.away_until, mina.is_staff) == ("", "", None, False)
    assert not [
        h.field for h in PERSONAL_FIELDS if h.on_deletion is OnDeletion.DELETED and h.rows_of(mina)
    ]
    assert other_browser.get("/settings/").status_code == 302
    assert client_for(omar).get(f"/players/{mina.username}/").status_code == 404
    assert not User.objects.named_like("mina")


def test_two_deleted_players_are_not_told_apart_by_their_accounts(mina, omar, ines):
    table = table_of(mina, omar, ines)
    for user in (mina, omar):
        say(table.room_id, user, "Bye")
        deletion.delete_account(user)
    assert "deleted-" not in client_for(ines).get(table.match.get_absolute_url()).text


def test_a_seat_that_a_bot_was_minding_is_resigned_too(mina, omar):
    match = start(mina, omar, BOT)
    interventions.hand_to_bot(match.pk, 0)
    deletion.delete_account(mina)
    assert position(match).resigned == (0,)


def test_a_rematch_invites_nobody_who_has_left(mina, omar, ines):
    match = finished_table(mina, omar, ines).match
    deletion.delete_account(mina)
    rematch = rematches.offer_or_accept(match.pk, omar)
    assert [each.user for each in rematch.invitations.all()] == [ines]


def test_a_member_must_give_their_password(mina):
    response = client_for(mina).post(DELETE, {"password": "wrong", "confirm": "on"})
    assert "not your current password" in response.text
    assert not is_deleted(mina)


def test_a_guest_ticks_a_box_instead(db):
    guest = User.objects.create_user("guest-1", is_guest=True)
    assert "Tick the box" in client_for(guest).post(DELETE).text
    client_for(guest).post(DELETE, {"confirm": "on"})
    assert is_deleted(guest)


def test_a_banned_person_can_download_and_leave(mina):
    User.objects.filter(pk=mina.pk).update(banned_until=timezone.now() + timedelta(days=1))
    assert client_for(mina).get(DOWNLOAD).json()["account"]["username"] == "mina"
    from_settings(mina)
    assert is_deleted(mina)


def test_only_a_superuser_deletes_someone_else(mina):
    staff = make_staff(rights=["change_user", "delete_user"])
    assert client_for(staff).post(f"/admin/accounts/user/{mina.pk}/erase/").status_code == 403
    assert not is_deleted(mina)


@pytest.mark.django_db(transaction=True)
async def test_leaving_closes_ones_sockets_and_renames_one_on_open_tables(mina, omar, ines):
    match = await sync_to_async(start)(mina, omar, ines)
    async with watching(match, mina) as own, watching(match, omar) as other:
        await sync_to_async(deletion.delete_account)(mina)
        assert await own.closing_code() == RECONNECT_CODE
        assert "Deleted player resigned." in words(await other.update())


def test_no_rematch_is_offered_when_every_other_person_has_gone(mina, omar, ines):
    matches = [start(mina, *rest) for rest in ([omar], [omar, ines], [BOT])]
    deletion.delete_account(omar)
    for match in matches[1:]:
        move(match, "resign", seat=0)
    pages = [client_for(mina).get(match.get_absolute_url()).text for match in matches]
    assert ['id="rematch"' in page for page in pages] == [False, True, True]
