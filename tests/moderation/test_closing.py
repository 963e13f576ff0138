"""Unticking Active, and what keeps a site from losing its last administrator."""

import pytest
from django.contrib.admin.models import LogEntry

from cardgames.accounts.models import User
from cardgames.lobby.models import Table
from cardgames.lobby.tables import lifecycle
from games import registry
from tests.matches import playing
from tests.play.pages import client_for

ONLY = "only administrator"
PASSWORD = "correct horse battery"


def edit(staff, user, **fields):
    page = f"/admin/accounts/user/{user.pk}/change/"
    response = client_for(staff).post(page, {"username": user.username} | fields, follow=True)
    user.refresh_from_db()
    return response.text


def test_closing_an_account_cancels_its_public_table(hana, mina):
    lifecycle.open_table(mina, registry.get("earthquake"), most_seats=2, is_public=True)
    edit(hana, mina)
    assert not Table.objects.still_open().exists()


def test_closing_an_opponent_is_left_to_a_colleague_if_there_is_one(hana, omar):
    match, colleague = playing.start(hana, omar), User.objects.create_superuser("sara")
    assert "Another member of staff" in edit(hana, omar)
    match.refresh_from_db()
    assert (omar.is_active, match.ended) == (True, "")
    User.objects.filter(pk=colleague.pk).update(is_active=False)
    edit(hana, omar)
    assert not omar.is_active
    assert LogEntry.objects.filter(change_message__contains="only member of staff").exists()


@pytest.mark.parametrize("unticked", ["is_active", "is_staff", "is_superuser"])
def test_the_only_administrator_cannot_be_closed_or_demoted(hana, unticked):
    ticks = {"is_active": "on", "is_staff": "on", "is_superuser": "on"}
    del ticks[unticked]
    assert ONLY in edit(hana, hana, **ticks)
    assert getattr(hana, unticked)
    User.objects.create_superuser("sara")
    edit(hana, hana, **ticks)
    assert not getattr(hana, unticked)


def test_the_only_administrator_is_told_why_they_cannot_delete_their_account(db):
    hana = User.objects.create_superuser("hana", password=PASSWORD)
    client = client_for(hana)
    assert ONLY in client.post("/settings/delete/", {"password": PASSWORD}).text
    User.objects.create_superuser("sara")
    client.post("/settings/delete/", {"password": PASSWORD})
    hana.refresh_from_db()
    assert hana.is_deleted
