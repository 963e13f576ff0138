"""Nothing that Omar does after a threat keeps Mina from reporting it."""

import pytest

from cardgames.accounts.models import User
from cardgames.chat.send import say
from cardgames.lobby.tables import lifecycle, seating
from cardgames.members import blocks
from cardgames.members.personal_data import deletion
from cardgames.moderation.models import Report
from cardgames.moderation.views import reports
from games import registry
from tests.play.pages import client_for, words

THREAT = "I know where you live"
ABOUT_HIM = {"about": "player", "reason": "abuse"}


@pytest.fixture
def table(mina, omar):
    table = lifecycle.open_table(omar, registry.get("earthquake"), most_seats=3, clock="none")
    seating.sit(table.pk, mina, table.token)
    say(table.room_id, omar, THREAT)
    return table


def flag_of(table, number=1):
    return f"/chat/{table.room_id}/lines/{number}/report/"


def remove_mina(table, mina, omar):
    seating.remove_seat(table.pk, omar, table.seats.get(user=mina).pk)


def cancel(table, mina, omar):
    lifecycle.cancel(table.pk, omar)


def block_at_the_table(table, mina, omar):
    blocks.block(omar, mina)


def block_in_the_match(table, mina, omar):
    lifecycle.start(table.pk, omar)
    blocks.block(omar, mina)


def be_blocked(table, mina, omar):
    blocks.block(mina, omar)


def rename_and_block(table, mina, omar):
    User.objects.filter(pk=omar.pk).update(display_name="Angel")
    blocks.block(omar, mina)


@pytest.mark.parametrize(
    "escape",
    [remove_mina, cancel, block_at_the_table, block_in_the_match, be_blocked, rename_and_block],
)
def test_the_line_and_its_author_can_still_be_reported(table, mina, omar, escape):
    escape(table, mina, omar)
    client = client_for(mina)
    listed = client.get("/report/").text
    assert THREAT in listed
    assert flag_of(table) in listed
    assert "Thank you" in client.post(flag_of(table), {"reason": "abuse"}, follow=True).text
    assert "Thank you" in client.post("/players/omar/report/", ABOUT_HIM, follow=True).text
    filed = [(each.player, each.copies[0].text) for each in Report.objects.all()]
    assert filed == [(omar, THREAT)] * 2


def test_a_block_changes_nothing_in_the_blocked_persons_chat(table, mina, omar):
    lifecycle.start(table.pk, omar)
    client, path = client_for(mina), f"/chat/{table.room_id}/lines/"
    before = client.get(path).text
    blocks.block(omar, mina)
    assert flag_of(table) in before
    assert client.get(path).text == before


@pytest.mark.parametrize("escape", [remove_mina, block_in_the_match])
def test_reporting_shows_nothing_that_was_said_afterwards(table, mina, omar, escape):
    escape(table, mina, omar)
    say(table.room_id, omar, "Now that she has gone")
    client = client_for(mina)
    assert "she has gone" not in client.get("/report/").text
    assert client.get(flag_of(table, 2)).status_code == 404


def test_someone_who_sits_down_again_can_report_what_they_missed(table, mina, omar):
    seating.leave(table.pk, mina)
    say(table.room_id, omar, "Coward")
    seating.sit(table.pk, mina, table.token)
    assert client_for(mina).get(flag_of(table, 2)).status_code == 200


def test_a_flood_does_not_bury_the_line(monkeypatch, table, mina, omar):
    monkeypatch.setattr(reports, "LINES_A_PAGE", 1)
    say(table.room_id, omar, "La la")
    assert 'href="?page=2"' in client_for(mina).get("/report/").text
    assert THREAT in client_for(mina).get("/report/?page=2").text


def test_the_dead_ends_lead_to_a_report(table, mina, omar):
    blocks.block(omar, mina)
    client = client_for(mina)
    assert 'href="/players/omar/report/"' in client.get("/players/omar/").text
    assert 'href="/report/"' in client.get(table.get_absolute_url()).text
    lifecycle.cancel(table.pk, omar)
    assert 'href="/report/"' in client.get(table.get_absolute_url()).text


def test_reporting_a_blocker_is_like_reporting_anyone_or_nobody(mina, omar, ines):
    User.objects.filter(pk=omar.pk).update(display_name="Angel")
    blocks.block(omar, mina)

    def seen(name):
        client, path = client_for(mina), f"/players/{name}/report/"
        pages = [client.get(path), *(client.post(path, ABOUT_HIM, follow=True) for _ in range(2))]
        return [(page.status_code, words(page.text).replace(name, "")) for page in pages]

    assert seen("omar") == seen("ines") == seen("nemo")


def test_a_report_of_an_account_that_has_gone_reaches_a_moderator(milo, mina, omar):
    deletion.delete_account(omar)
    client_for(mina).post("/players/omar/report/", ABOUT_HIM | {"note": "He threatened me"})
    page = client_for(milo).get(Report.objects.get().admin_url).text
    assert "He threatened me" in page
    assert "No account has this name" in page


def test_a_name_that_is_too_long_for_anyone_is_not_found(mina):
    assert client_for(mina).post(f"/players/{'o' * 200}/report/", ABOUT_HIM).status_code == 404
