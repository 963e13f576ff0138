import re

from games import registry
from games.solarcards.presenter import interface
from games.solarcards.presenter.artwork import APPEARANCES
from games.solarcards.presenter.faces import BACK, face
from games.solarcards.rules.cards import ANOMALIES, BODIES, CARDS, RADIUS
from tests.games.solarcards.presenter.views import render


def test_every_picture_that_a_card_uses_is_in_the_sprite_once():
    sprite = render("art")
    cards = "".join(render("card", card=each) for each in (BACK, *map(face, CARDS)))
    defined = re.findall(r' id="([^"]+)"', sprite)
    assert len(defined) == len(set(defined))
    assert set(re.findall(r'(?:href="|url\()#([\w-]+)', sprite + cards)) <= set(defined)


def test_every_body_has_a_look_of_its_own():
    assert set(APPEARANCES) == set(BODIES)
    assert len(set(APPEARANCES.values())) == len(BODIES)


def test_a_larger_body_is_never_drawn_smaller():
    scales = [float(face(card).scale) for card in sorted(BODIES, key=RADIUS.get)]
    assert scales == sorted(scales)
    assert scales[0] < scales[-1] == 1


def test_editions_can_be_told_apart_without_their_pictures():
    assert len({face(card).label for card in CARDS}) == len(CARDS)


def test_the_rules_page_draws_every_card():
    page = render("rules", gallery=interface.gallery())
    assert [card for card in CARDS if render("card", card=face(card)) not in page] == []
    assert 'href="#sc-"' not in page


def test_every_card_is_printed_with_the_price_that_new_tables_charge():
    for card in registry.get("solarcards").decks.pool():
        assert f'aria-label="Price {card.price}">{card.price}<' in render("card", card=card.face)
    assert "sc-price" not in render("card", card=BACK)


def test_the_rules_page_gives_the_budget_as_our_own_and_each_starter_decks_plan():
    game = registry.get("solarcards")
    page = render("rules", gallery=game.presenter.gallery())
    assert "Our addition" in page
    assert f"add up to {game.decks.price_limit()} at most" in page
    assert all(starter.plan in page for starter in game.decks.starters())


def test_every_anomaly_says_what_it_does_in_a_few_words_of_its_own():
    summaries = {face(card).summary for card in ANOMALIES}
    assert len(summaries) == len(ANOMALIES)
    assert all(2 <= len(summary.split()) <= 4 for summary in summaries)
