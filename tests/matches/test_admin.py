import re

import pytest
from django.contrib import admin
from django.urls import reverse
from django.utils.html import escape

from cardgames.lobby.models import Table
from cardgames.lobby.tables import lifecycle, seating
from cardgames.matches.models import Match, Move
from games import registry
from games.earthquake.rules.cards import DECK
from tests.matches.playing import move

ANY_CARD = re.compile(rf"\b({'|'.join(set(DECK) - {'earthquake'})})\b", re.IGNORECASE)


@pytest.fixture
def match(mina, omar):
    table = lifecycle.open_table(mina, registry.get("earthquake"), most_seats=2)
    seating.sit(table.pk, omar, table.token)
    match = Match.objects.get()
    move(match)
    return match


def every_page(client):
    for model in admin.site._registry:
        name = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        yield client.get(reverse(f"{name}_changelist"))
        for row in model.objects.all():
            for view in ("change", "history", "delete"):
                yield client.get(reverse(f"{name}_{view}", args=[row.pk]))


def test_no_admin_page_shows_a_running_matchs_secrets(admin_client, client, match):
    text = "".join(page.text for page in every_page(admin_client))
    assert match.seed_hash in text
    assert match.seed not in text
    assert match.moves.get(number=1).action not in text
    for line in client.get(match.get_absolute_url()).context["scene"].log.lines:
        text = text.replace(escape(line.text), "")
    assert not ANY_CARD.search(text)


def test_once_it_is_over_the_seed_and_the_actions_show(admin_client, match):
    move(match, "resign")
    text = "".join(page.text for page in every_page(admin_client))
    assert match.seed in text
    assert match.moves.get(number=1).action in text


@pytest.mark.parametrize(
    "address",
    [
        "matches/match/?seed__startswith=a",
        "matches/match/?snapshot__contains=elf",
        "matches/move/?events__contains=elf",
        "matches/move/?match__seed__gt=8",
        "lobby/table/?token__startswith=b",
    ],
)
def test_a_secret_cannot_be_spelt_out_by_filtering(admin_client, match, address):
    assert admin_client.get(f"/admin/{address}").status_code == 400


@pytest.mark.parametrize(("model", "rows"), [(Match, 1), (Move, 2), (Table, 1)])
def test_tables_matches_and_moves_are_found_by_a_players_name(admin_client, match, model, rows):
    address = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
    assert admin_client.get(address, {"q": "omar"}).context["cl"].result_count == rows
    assert admin_client.get(address, {"q": match.seed}).context["cl"].result_count == 0


def test_the_lists_own_filters_work(admin_client, match):
    page = admin_client.get("/admin/matches/match/", {"slug": "earthquake", "ended__exact": ""})
    assert page.context["cl"].result_count == 1


def test_moves_cannot_be_edited(admin_client, match):
    address = reverse("admin:matches_move_change", args=[match.moves.get(number=1).pk])
    assert admin_client.post(address, {"action": "resign"}).status_code == 403
