import json
import re
from datetime import timedelta

import pytest
from asgiref.sync import sync_to_async
from django.apps import apps
from django.contrib.admin.models import LogEntry
from django.utils import timezone

from cardgames.accounts.models import Block, Friendship, User
from cardgames.chat.speaking import say
from cardgames.common.sockets import CHECK_AGAIN
from cardgames.decks.models import Deck
from cardgames.lobby import rematches, seating, tables
from cardgames.matches import interventions
from cardgames.matches.clocks import Clock
from cardgames.members import exporting, leaving, vacations
from cardgames.members.holdings import HOLDINGS, Export, Fate
from cardgames.members.views import data as data_views
from games import earthquake
from games.engine import records
from tests.conftest import PASSWORD
from tests.matches.playing import BOT, move, position, start, work
from tests.matches.staffing import make_staff, page, told
from tests.play.pages import client_for, watching, words
from tests.server import ROOT

DOWNLOAD, DELETE = "/settings/data/", "/settings/delete/"
DOCS = ROOT / "docs" / "your-data.md"


def table_of(host, *others, seats=None):
    most = seats or len(others) + 1
    table = tables.open_table(host, earthquake.GAME, most_seats=most, clock=Clock.NONE)
    for other in others:
        seating.sit(table.pk, other, table.token)
    table.refresh_from_db()
    return table


def finished_table(host, *others):
    table = table_of(host, *others)
    move(table.match)
    for seat in range(len(others)):
        move(table.match, "resign", seat)
    return table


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


def test_every_field_that_points_at_a_person_has_a_place_in_download_and_deletion():
    pointing = {
        f"{model._meta.label}.{field.name}"
        for model in apps.get_models(include_auto_created=True)
        for field in model._meta.fields
        if field.related_model is User
    }
    assert pointing == {held.field for held in HOLDINGS}


def test_every_field_of_the_account_is_downloaded_or_deliberately_left_out():
    left_out = {"id", "password", "name_key"}
    left_out |= {"is_active", "is_deleted", "is_kept_guest", "has_new_warning"}
    assert {field.name for field in User._meta.fields} == {*exporting.ACCOUNT_FIELDS, *left_out}


def test_the_download_has_records_of_finished_matches_and_no_secrets(mina, omar, ines):
    User.objects.filter(pk=omar.pk).update(email="omar@example.com")
    finished, running = finished_table(mina, omar), table_of(mina, omar)
    move(running.match)
    say(running.room_id, mina, "Mine")
    say(running.room_id, omar, "Not mine")
    Block.objects.create(blocker=ines, blocked=mina)
    response = client_for(mina).get(DOWNLOAD)
    data = response.json()
    assert response["Content-Disposition"] == 'attachment; filename="cardgames-mina.json"'
    assert [line["text"] for line in data["chat_lines"]] == ["Mine"]
    record, no_record = (match["record"] for match in data["matches"])
    records.verify(earthquake.GAME, records.from_json(json.dumps(record)))
    assert (record["seed"], no_record) == (finished.match.seed, None)
    for secret in (running.match.seed, running.token, mina.password, "omar@", '"ines"'):
        assert secret not in response.text


def test_the_download_has_exactly_the_keys_that_the_docs_promise(mina, omar):
    rows = re.findall(r"^\| `(\w+)` \|.*\| (`.*`) \|$", DOCS.read_text(), re.MULTILINE)
    promised = {section: re.findall(r"`(\w+)`", keys) for section, keys in rows}
    start(mina, omar)
    data = exporting.all_about(mina)
    exports = [held.download for held in HOLDINGS if isinstance(held.download, Export)]
    given = {export.section: list(export.columns) for export in exports}
    assert promised == given | {"account": [*data["account"]], "matches": [*data["matches"][0]]}
    assert (data["format"], set(data)) == (1, {"format", "made_at", *promised})


def test_the_download_lists_rows_with_random_ids_oldest_first(mina, omar, clock):
    opened = []
    for _table in range(5):
        opened.append(table_of(mina, omar))
        clock.shift(1)
    data = exporting.all_about(mina)
    assert [table["id"] for table in data["tables_hosted"]] == [table.pk for table in opened]
    assert [match["id"] for match in data["matches"]] == [table.match_id for table in opened]


def test_downloads_are_limited(mina, monkeypatch):
    monkeypatch.setattr(data_views, "MAX_DOWNLOADS_AN_HOUR", 1)
    client = client_for(mina)
    assert client.get(DOWNLOAD).status_code == 200
    assert "Try again later" in client.get(DOWNLOAD, follow=True).text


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
    assert not [h.field for h in HOLDINGS if h.fate is Fate.DELETED and h.rows_of(mina)]
    assert other_browser.get("/settings/").status_code == 302
    assert client_for(omar).get(f"/players/{mina.username}/").status_code == 404
    assert not User.objects.named_like("mina")


def test_two_deleted_players_are_not_told_apart_by_their_accounts(mina, omar, ines):
    table = table_of(mina, omar, ines)
    for user in (mina, omar):
        say(table.room_id, user, "Bye")
        leaving.delete_account(user)
    assert "deleted-" not in client_for(ines).get(table.match.get_absolute_url()).text


def test_a_seat_that_a_bot_was_minding_is_resigned_too(mina, omar):
    match = start(mina, omar, BOT)
    interventions.hand_to_bot(match.pk, 0)
    leaving.delete_account(mina)
    assert position(match).resigned == (0,)


def test_a_rematch_invites_nobody_who_has_left(mina, omar, ines):
    match = finished_table(mina, omar, ines).match
    leaving.delete_account(mina)
    assert [each.user for each in rematches.offer_or_accept(match.pk, omar).invitations.all()] == [
        ines
    ]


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
        await sync_to_async(leaving.delete_account)(mina)
        assert await own.closing_code() == CHECK_AGAIN
        assert "Deleted player resigned." in words(await other.update())
