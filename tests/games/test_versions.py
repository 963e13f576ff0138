"""Two versions of one game side by side. The shared suite also runs on both."""

import msgspec
import pytest

from cardgames.lobby.models import Table
from cardgames.lobby.tables import lifecycle, seating
from games import registry, solarcards
from games.engine import records, referee
from games.engine.chance import Chance, seed_from
from games.engine.contract import Setup
from games.engine.game import override
from games.solarcards.rules import cards
from games.solarcards.rules.cards import cards_of_version
from tests.games import next_version
from tests.games.solarcards.positions import play, position
from tests.games.suite.subjects import Case
from tests.matches import playing
from tests.play import test_secrets as html_secrets
from tests.play.pages import client_for
from tests.play.replays.finished import record_url, replay_url

OLD, NEW = registry.get("solarcards", 1), next_version.GAME


def register(monkeypatch, *games):
    monkeypatch.setattr(registry, "GAMES", games)


def starters(game):
    return [starter.cards for starter in game.decks.starters()]


def problems(game, deck, *options):
    return referee.setup_problems(game, Setup(2, options, (starters(game)[0], deck)))


def started(host, guest):
    table = lifecycle.open_table(host, registry.get("solarcards"), most_seats=2, clock="none")
    seating.sit(table.pk, guest, table.token)
    return Table.objects.get(pk=table.pk).match


def test_a_misspelt_override_is_refused():
    with pytest.raises(TypeError, match="legal_moves"):
        override(OLD.rules, legal_moves=lambda state, seat: [])


def test_a_changed_rule_holds_only_in_the_new_version():
    state = play(position("io | phobos>mars"), "summon:io")

    def keys(game):
        return {action.key for action in game.rules.legal_actions(state, 0)}

    assert keys(OLD) - keys(NEW) == {"stand:phobos"}


def test_a_new_option_holds_only_in_the_new_version():
    deck = tuple(card.replace("jupiter", "jupiter-god") for card in starters(OLD)[0])
    assert problems(NEW, deck) == []
    assert problems(NEW, deck, "no-gods") == ["This table allows no God edition."]
    assert problems(OLD, deck, "no-gods") == ["SolarCards has no option “no-gods”."]


@pytest.mark.parametrize(("game", "other"), [(OLD, NEW), (NEW, OLD)], ids=["old", "new"])
def test_each_version_has_its_own_starter_decks(game, other):
    assert problems(game, starters(game)[1], "starter-decks") == []
    assert "starter decks only" in problems(game, starters(other)[1], "starter-decks")[0]
    shown = [group.name for group in game.presenter.gallery().starter_decks]
    assert shown == [starter.name for starter in game.decks.starters()]


@pytest.mark.parametrize(("game", "has_it"), [(OLD, True), (NEW, False)], ids=["old", "new"])
def test_a_card_outside_a_versions_pool_is_never_allowed_offered_or_sampled(game, has_it):
    deck = ("vega", *starters(game)[0][1:])
    assert (not problems(game, deck)) == (not game.decks.check(deck)) == has_it
    assert ("vega" in [card.id for card in game.decks.pool()]) == has_it
    assert ("vega" in [face.id for face in game.presenter.gallery().kinds[0].faces]) == has_it

    chance = Chance(seed_from("pool"))
    view = game.rules.view(game.rules.start(Case(game, 2).setup, chance)[0], 0)
    sampled = [game.rules.sample(view, (), chance).players[1].deck_list for _ in range(40)]
    assert any("vega" in deck for deck in sampled) == has_it
    assert any("vega" in game.decks.fill((), chance) for _ in range(40)) == has_it


def test_no_version_has_a_card_before_the_one_that_it_names():
    assert cards_of_version(0) == ()


def test_a_stored_match_keeps_its_version_and_new_tables_get_the_newest(mina, omar, monkeypatch):
    register(monkeypatch, OLD)
    old = started(mina, omar)
    register(monkeypatch, OLD, NEW)
    new = started(mina, omar)
    assert (old.game, new.game) == (OLD, NEW)
    assert playing.position(new).state.players[0].deck_list in starters(NEW)

    while not old.ended:
        keys = playing.legal(old, playing.mover(old))
        playing.move(old, next((key for key in keys if key.startswith("stand:")), keys[0]))

    client = client_for(mina)
    assert client.get(replay_url(old, move=old.last_move)).status_code == 200
    record = records.from_json(client.get(record_url(old)).content)
    records.verify(OLD, record)
    with pytest.raises(records.BadRecord, match="the action 'stand:"):
        list(records.replay(NEW, record.setup, record.seed, record.moves))


def test_the_new_versions_html_tells_no_secret(monkeypatch, clock):
    register(monkeypatch, OLD, NEW)
    html_secrets.test_rearranging_unseen_cards_changes_no_html(Case(NEW, 2), clock)


def test_new_starter_decks_and_cards_in_the_catalogue_leave_earlier_versions_alone(monkeypatch):
    newer = {"Newer": cards.STARTERS_V1["Ice Giants"]}
    monkeypatch.setitem(cards._CATALOGUE.starter_decks, 3, newer)
    card = msgspec.structs.replace(cards.CARDS["mars"], id="mars-2", since=3)
    monkeypatch.setitem(cards.CARDS, card.id, card)
    assert [cards.pool_of_version(n) for n in (1, 2)] == [cards.POOL_V1, cards.POOL_V2]
    assert cards.starters_of_version(3) == cards.starters_of_version(4) == newer
    assert cards_of_version(3) == (*cards.POOL_V2.cards, "mars-2")


def test_a_name_in_a_deck_list_means_the_edition_that_the_version_has():
    pool = cards.CardPool(cards.without(cards.POOL_V1.cards, "pluto"), {})
    later = solarcards.build(2, pool).decks
    assert OLD.decks.read("Pluto").cards == ("pluto",)
    assert later.read("Pluto").cards == ("pluto-planet",)
    assert later.check(["pluto"])[0] == "Pluto (Dwarf planet) is not in this version of the game."
