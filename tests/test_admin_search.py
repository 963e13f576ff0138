"""Whatever one of the admin's lists shows finds its row again, and no secret finds anything."""

import re

import pytest
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.urls import reverse

from cardgames.accounts.models import User
from cardgames.chat.models import Line
from cardgames.decks.models import Deck
from cardgames.lobby.models import Table
from cardgames.matches.admin.pages import HIDDEN
from cardgames.matches.models import Match, Move
from cardgames.members.personal_data import deletion
from cardgames.moderation.models import HouseRules, Report
from cardgames.notifications.models import Delivery
from cardgames.ratings.models import RatingChange
from tests.matches.playing import BOT, move, start
from tests.play.pages import client_for, words
from tests.sample_site import DECK_NAME, World

LISTED = [model for model in admin.site._registry if model is not HouseRules]
CELL = re.compile(r'<t[dh] class="field-(\w+)[^>]*>(.*?)</t[dh]>', re.DOTALL)
DATE = re.compile(r".*\d{4},.*")
ROWS_TRIED = 3


@pytest.fixture
def staff(db):
    return client_for(User.objects.create_superuser("root"))


@pytest.fixture
def world(db):
    world = World()
    shown = {"mina": "Мина Ли", "player": "שרה", "invited": "Zoë O’Neil", "milo": "Mr Green"}
    for name, display_name in shown.items():
        User.objects.filter(username=name).update(display_name=display_name)
    User.objects.filter(username="elsewhere").update(display_name="Kenji")
    return world


def listing(staff, model, typed=""):
    name = f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist"
    return staff.get(reverse(name), {"q": typed})


def found(staff, model, typed):
    return list(listing(staff, model, typed).context["cl"].result_list)


def cells(page):
    """Each row of a list, with the text of each cell that holds any. Dates are not searched."""
    drawn = page.text.partition("<tbody>")[2].split("</tr>")
    for row, html in zip(page.context["cl"].result_list[:ROWS_TRIED], drawn, strict=False):
        texts = (words(cell) for _name, cell in CELL.findall(html))
        yield from ((row, t) for t in texts if t not in ("", "-", HIDDEN) and not DATE.match(t))


def test_every_list_finds_a_row_by_each_thing_that_it_shows_of_it(staff, world):
    leaver, guest = User.objects.create_user("leaver"), User.objects.get(username="elsewhere")
    start(guest, leaver, BOT, BOT)
    deletion.delete_account(leaver)
    match = start(guest, world.mina)
    move(match)
    move(match, "resign", seat=0)
    RatingChange.objects.update(slug=match.slug, match_id=match.pk)
    Delivery.objects.update(error="550 No such mailbox")
    edit = [{"changed": {"fields": ["Name", "Time zone"]}}]
    LogEntry.objects.log_actions(world.warning.imposed_by_id, [guest], 2, edit)

    missed = []
    for model in LISTED:
        page = listing(staff, model)
        assert 'id="searchbar"' in page.text, model
        shown = list(cells(page))
        assert shown, model
        missed += [(model, text) for row, text in shown if row not in found(staff, model, text)]
        assert found(staff, model, "zzzz") == []
    assert missed == []


@pytest.mark.parametrize("typed", ["Kenji", "kenji (guest)", "KEN", "(guest) Kenji"])
def test_a_guest_is_found_with_or_without_the_word_guest(staff, mina, omar, typed):
    guest = User.objects.create_user("k", display_name="Kenji", is_guest=True)
    theirs, _other = start(guest, mina), start(mina, omar)
    assert found(staff, Match, typed) == [theirs]
    assert found(staff, Move, typed) == [theirs.moves.get()]
    assert found(staff, User, typed) == [guest]


def test_a_search_ignores_case_in_any_script_and_needs_every_word(staff, world):
    assert set(found(staff, Line, "мина")) == set(Line.objects.filter(author=world.mina))
    assert found(staff, Line, "МИНА said TABLE") == [world.line]
    assert found(staff, Line, "мина unsaid") == found(staff, Line, "%") == []


def test_no_secret_finds_a_row(staff, world):
    match = start(world.mina, User.objects.get(username="player"))
    move(match)
    action = match.moves.latest("number").action
    assert found(staff, Move, action) == found(staff, Move, "person") == []
    assert found(staff, Match, match.seed) == found(staff, Table, world.table.token) == []
    assert found(staff, Deck, DECK_NAME) == found(staff, Deck, "pluto") == []
    assert found(staff, User, world.mina.password) == []
    assert found(staff, Report, str(Report.objects.get().reporter)) == []
    move(match, "resign", seat=0)
    assert found(staff, Move, action) == [match.moves.get(number=1)]
