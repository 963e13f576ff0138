"""Every name in `cards.json` has a message."""

from games.solarcards.presenter.faces import face
from games.solarcards.presenter.gallery import CREDITS
from games.solarcards.presenter.names import listed, name_with_radius
from games.solarcards.presenter.plans import PLANS
from games.solarcards.rules.cards import BODIES, POOL_V1, POOL_V2, SOURCES
from games.solarcards.rules.names import body_name, edition_of
from tests.games.languages import bracketed, speak


def test_every_body_its_edition_and_what_it_orbits_are_translated(monkeypatch):
    speak(monkeypatch, bracketed)
    for body in BODIES.values():
        assert face(body.id).name == f"[{body.name}]"
        assert edition_of(body.id) == (body.edition and f"[{body.edition}]")
        assert not body.orbits or body_name(body.orbits) == f"[{body.orbits}]"


def test_every_starter_deck_and_source_is_marked_for_translation():
    assert PLANS.keys() == POOL_V1.starters.keys() | POOL_V2.starters.keys()
    assert tuple(SOURCES.values()) == CREDITS


def test_a_language_chooses_its_own_quotes_and_digit_groups(monkeypatch):
    own = {"card in a sentence": "«%(card)s»", "digit groups": "%(high)s.%(low)s"}
    speak(monkeypatch, own.get)
    assert listed(["io", "rhea", "titan"]) == "«Io», «Rhea» and «Titan»"
    assert name_with_radius("Vega", 1822180) == "Vega (1.822.180 km)"
    assert face("io").name == "Io"
