"""Tables have a budget unless their host turns it off, and hold every deck to it."""

import re
from html import unescape

import pytest
from django.utils.html import escape

from cardgames.common.refusals import Refused
from cardgames.lobby.models import Table
from cardgames.lobby.tables import invitations, lifecycle, seating
from cardgames.matches.models import Match
from games import registry
from tests.lobby.decks import DECKS, GAME, OVER, WITHIN, save
from tests.members.factories import befriend
from tests.play.pages import client_for, words

NEW, PLAY = "/games/solarcards/tables/new/", "/games/solarcards/play/"
FORM = {"most_seats": 2, "clock": "1d", "is_public": "no"}
(TOO_DEAR,) = DECKS.problems_at(OVER, ["budget"])


@pytest.fixture
def table(mina):
    return lifecycle.open_table(mina, GAME, most_seats=3, clock="1d")


def box(response, value):
    return re.search(f'<input[^>]* value="{value}"[^>]*>', response.text)[0]


def alert(response):
    """The words of the alert that comes before the page's form. Its links must lead somewhere."""
    above_form = response.text.partition("<main")[2].partition("<form")[0]
    summary = above_form.partition('role="alert">')[2].partition("</div>")[0]
    assert all(f'id="{each}"' in response.text for each in re.findall('href="#(.*?)"', summary))
    return words(summary)


def test_the_box_is_ticked_until_the_host_unticks_it(mina):
    client = client_for(mina)
    assert "checked" in box(client.get(NEW), "budget")
    assert "checked" not in box(client.post(NEW, FORM | {"most_seats": 99}), "budget")
    client.post(NEW, FORM | {"deck": save(mina, OVER).pk})
    assert (Table.objects.get().options, mina.table_seats.get().deck) == ([], list(OVER))


@pytest.mark.parametrize("asked", [{"options": "budget"}, {"is_rated": "on"}], ids=str)
def test_a_new_table_refuses_a_deck_over_its_budget_and_lets_the_options_change(mina, asked):
    deck = save(mina, OVER)
    page = client_for(mina).post(NEW, FORM | asked | {"deck": deck.pk})
    assert TOO_DEAR in page.context["choices_form"].errors["deck"][0]
    assert "disabled" not in box(page, deck.pk)
    assert not Table.objects.exists()


@pytest.mark.parametrize(
    ("ticked", "options"), [([], ["budget"]), (["starter-decks"], ["starter-decks"])], ids=str
)
def test_a_rated_table_has_a_budget_unless_it_is_for_starter_decks(mina, ticked, options):
    client_for(mina).post(NEW, FORM | {"is_rated": "on", "options": ticked})
    assert Table.objects.get().options == options


def test_an_own_deck_within_the_limit_plays_rated(mina, omar):
    table = lifecycle.open_table(mina, GAME, most_seats=2, clock="1d", is_rated=True)
    client_for(omar).post(f"/join/{table.token}/", {"deck": save(omar, WITHIN).pk})
    match = Match.objects.get()
    assert (match.is_rated, match.setup["decks"][1]) == (True, list(WITHIN))


def test_the_choice_gives_plans_prices_and_reasons(table, omar):
    over, within = save(omar, OVER, "Dear"), save(omar, WITHIN, "Cheap")
    page = client_for(omar).get(f"/join/{table.token}/")
    assert all(starter.plan and escape(starter.plan) in page.text for starter in DECKS.starters())
    assert f"Cheap Your own · price {DECKS.price(WITHIN)}" in words(page.text)
    assert f"Dear Your own · price {DECKS.price(OVER)} {TOO_DEAR}" in words(page.text)
    assert "disabled" in box(page, over.pk)
    assert "disabled" not in box(page, within.pk)


def test_the_limit_holds_when_sitting_and_when_changing_deck(table, omar):
    client, over = client_for(omar), {"deck": save(omar, OVER).pk}
    assert "not seated" in client.post(f"/join/{table.token}/", over, follow=True).text
    client.post(f"/join/{table.token}/", {"deck": save(omar, WITHIN, "Cheap").pk})
    assert "cannot be played" in client.post(f"/tables/{table.pk}/kit/", over, follow=True).text
    assert omar.table_seats.get().deck == list(WITHIN)


def test_a_deck_edited_after_sitting_plays_as_it_was(table, mina, omar):
    client_for(omar).post(f"/join/{table.token}/", {"deck": save(omar, WITHIN).pk})
    omar.decks.update(cards=list(OVER))
    assert lifecycle.start(table.pk, mina).setup["decks"][1] == WITHIN


def test_the_limit_holds_at_the_start_and_only_the_owner_is_told_why(table, mina, omar, ines):
    seating.sit(table.pk, omar, table.token)
    omar.table_seats.update(deck=list(OVER))
    seating.sit(table.pk, ines, table.token)
    assert (table.seats.count(), Match.objects.count()) == (3, 0)
    with pytest.raises(Refused, match=r"from: omar\.$"):
        lifecycle.start(table.pk, mina)
    assert TOO_DEAR in client_for(omar).get(table.get_absolute_url()).text
    assert TOO_DEAR not in client_for(mina).get(table.get_absolute_url()).text


def test_one_tap_plays_a_bot_with_a_starter_and_a_budget_and_only_once(mina):
    client = client_for(mina)
    assert client.post(PLAY).url == client.post(PLAY).url
    setup = Match.objects.get().setup
    assert setup["options"] == ["budget"]
    assert tuple(setup["decks"][0]) in [starter.cards for starter in DECKS.starters()]


def test_a_bot_can_be_played_with_a_deck_of_ones_choice(mina):
    client, chosen = client_for(mina), {"deck": save(mina, WITHIN).pk}
    by_chance = client.post(PLAY).url
    assert client.post(PLAY, chosen).url == client.post(PLAY, chosen).url != by_chance
    assert Match.objects.latest("started_at").setup["decks"][0] == list(WITHIN)
    refused = client.post(PLAY, {"deck": save(mina, OVER, "Dear").pk, "bot": "hard"})
    assert "cannot be played" in refused.text
    assert re.search('value="hard" (selected|checked)', refused.text)
    assert Match.objects.count() == 2


def test_a_guest_picks_a_starter_to_play_a_bot(client, db):
    *_others, last = re.findall(r'value="(starter-[\w-]+)"', client.get(PLAY).text)
    client.post(PLAY, {"name": "Pat", "deck": last})
    setup = Match.objects.get().setup
    assert (setup["options"], setup["decks"][0]) == (["budget"], list(DECKS.starters()[-1].cards))


@pytest.mark.parametrize(
    ("cards", "asked", "advice"),
    [
        (OVER, {"options": "budget"}, f"{TOO_DEAR} To play this deck, untick “Budget”."),
        (OVER, {"is_rated": "on"}, "“Rated” turns on “Budget”. To play this deck, untick “Rated”."),
        (OVER, {"is_rated": "on", "options": ["budget", "x"]}, "untick “Budget” and “Rated”."),
        (WITHIN, {"is_rated": "on", "options": "starter-decks"}, "untick “Starter decks only”."),
        (WITHIN[1:], {"is_rated": "on"}, DECKS.check(WITHIN[1:])[0]),
    ],
    ids=["budget", "rated", "both", "starters", "unfinished"],
)
def test_a_refused_table_says_at_the_top_what_to_change(mina, cards, asked, advice):
    said = alert(client_for(mina).post(NEW, FORM | asked | {"deck": save(mina, cards).pk}))
    assert said.startswith("The table was not opened.")
    assert said.endswith(advice)


def test_the_other_forms_with_decks_say_at_the_top_why_they_were_refused(client, table, omar):
    assert not alert(client_for(omar).get(PLAY))
    assert TOO_DEAR in alert(client_for(omar).post(PLAY, {"deck": save(omar, OVER).pk}))
    for path in (PLAY, f"/join/{table.token}/"):
        assert "not on offer" in alert(client.post(path, {"name": "Pat", "deck": "gone"}))


def test_a_new_table_describes_its_decks_alike_whatever_is_ticked(mina):
    client, _decks = client_for(mina), (save(mina, OVER), save(mina, WITHIN))
    sent = [{}, {"options": "budget"}, {"options": "starter-decks"}, {"is_rated": "on"}]
    pages = (client.post(NEW, ticked).text for ticked in sent)
    (listed,) = {page.partition("deck-choices")[2].partition("</fieldset>")[0] for page in pages}
    assert listed.count("Free tables only: not with “Budget”, “Starter decks only” or “Rated”") == 1
    assert "deck-refused" not in listed


@pytest.mark.parametrize(
    ("slug", "options", "is_free"),
    [
        (GAME.slug, [], True),
        (GAME.slug, ["professional"], True),
        (GAME.slug, ["budget"], False),
        (GAME.slug, ["starter-decks"], False),
        ("earthquake", [], False),
    ],
    ids=str,
)
def test_a_free_table_says_so_wherever_it_is_listed(mina, omar, ines, slug, options, is_free):
    game = registry.get(slug)
    table = lifecycle.open_table(mina, game, most_seats=3, options=options, is_public=True)
    befriend(mina, omar)
    invitations.invite(table.pk, mina, [omar])
    for user in (mina, omar, ines):
        for path in ("/", table.get_absolute_url()):
            assert ("Free table: no price limit" in client_for(user).get(path).text) == is_free
    assert ("This is a free table" in client_for(omar).get(f"/join/{table.token}/").text) == is_free


def test_a_deck_too_dear_for_a_bot_links_to_a_free_table_with_it_chosen(mina):
    client, deck = client_for(mina), save(mina, OVER)
    save(mina, OVER[1:], "Unfinished")
    (link,) = re.findall('href="([^"]*)">Open a free table', client.get(PLAY).text)
    page = client.get(unescape(link))
    assert "checked" in box(page, deck.pk)
    assert "checked" not in box(page, "budget")
    assert client.get(NEW, {"deck": "gone"}).context["choices_form"]["deck"].value() != "gone"


def test_chance_does_not_return_an_unplayed_match_with_ones_own_deck(mina):
    client = client_for(mina)
    with_own = client.post(PLAY, {"deck": save(mina, WITHIN).pk}).url
    assert client.post(PLAY).url == client.post(PLAY).url != with_own
