"""The command that fits and checks SolarCards' prices."""

from types import SimpleNamespace

import pytest

from games.engine.bots import NORMAL
from games.engine.chance import Chance
from games.solarcards.rules.cards import KIND, PLANET, RADIUS, Budget
from games.solarcards.rules.prices import price_of
from tests.bench.prices import adjusting, checks, climbing, matches, pricing
from tests.bench.prices.__main__ import main
from tests.bench.prices.matches import GAME, Arena

SERIAL = SimpleNamespace(imap=lambda function, items, chunksize: map(function, items))


def arena_where(worth):
    """An arena with no luck, in which each card adds its worth to its deck's share."""

    def share(match):
        return 0.5 + sum(map(worth, match.deck)) - sum(map(worth, match.other))

    return SimpleNamespace(shares=lambda played: [share(match) for match in played])


def test_prices_are_in_proportion_to_what_cards_win():
    worths = {"jupiter": 0.2, "jupiter-god": 0.2, "eclipse": 0.1}
    prices = pricing.fit(arena_where(lambda card: worths.get(card, 0)), [600], seed=1).prices
    assert prices["jupiter"] == pytest.approx(200, abs=8)
    assert prices["eclipse"] == pytest.approx(100, abs=8)
    assert max(price for card, price in prices.items() if card not in worths) <= 2


def test_adjusting_shuts_out_a_strong_deck_and_keeps_a_starter_at_the_limit():
    fitted = {"saturn": 50, "uranus": 50, "accretion": 50, "capture": 44, "eclipse": 10}
    starter, strong = ("uranus", "accretion"), ("accretion", "capture")
    budget = adjusting.adjust(Budget(100, fitted), [starter], [strong])
    assert 96 <= price_of(starter, budget) <= 100
    assert price_of(strong, budget) == 101
    assert budget.prices["eclipse"] == 10


def test_adjusting_never_makes_a_smaller_planet_dearer_than_a_larger():
    budget = adjusting.adjust(Budget(10, {"saturn": 5, "uranus": 5}), [], [("uranus",)])
    assert budget.prices == {"saturn": 11, "uranus": 11}


def test_adjusting_gives_up_if_a_starter_is_too_strong():
    with pytest.raises(adjusting.NoPricesError):
        adjusting.adjust(Budget(10, {"eclipse": 10}), [("eclipse",)], [("eclipse",)])


def test_every_deck_listed_as_too_strong_is_over_the_limit():
    assert min(map(GAME.decks.price, adjusting.too_strong())) > GAME.decks.price_limit()


def test_the_climb_finds_what_is_too_cheap_and_keeps_within_the_limit():
    arena = arena_where(lambda card: 0.01 * (KIND[card] == PLANET and RADIUS[card] > 7000))
    deck = climbing.climb(arena, NORMAL, [GAME.decks.fill(["jupiter"], Chance("00"))], 6, seed=1)
    assert sum(KIND[card] == PLANET and RADIUS[card] > 7000 for card in deck) >= 4
    assert not GAME.decks.problems_at(deck, ["budget"])


def test_a_run_goes_on_from_its_cache(tmp_path, monkeypatch):
    first = checks.starters_shares(Arena(SERIAL, tmp_path / "cache"), NORMAL, 6, seed=1)
    assert sum(map(sum, first.values())) == 12
    monkeypatch.setattr(matches, "play", None)
    assert checks.starters_shares(Arena(SERIAL, tmp_path / "cache"), NORMAL, 6, seed=1) == first


def test_a_climb_cannot_start_from_a_deck_over_the_limit(tmp_path, capsys):
    deck = GAME.decks.fill(["jupiter", "saturn", "uranus"], Chance("00"))
    (tmp_path / "deck.txt").write_text(GAME.decks.write("", deck), encoding="utf-8")
    with pytest.raises(SystemExit):
        main(["climb", "--steps=0", "--matches=1", "--start", str(tmp_path / "deck.txt")])
    assert "and the budget is" in capsys.readouterr().err
