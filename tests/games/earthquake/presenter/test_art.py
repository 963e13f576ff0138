import re

from django.template.loader import render_to_string

from games.earthquake import GAME
from games.earthquake.presenter.faces import BACK, PICTURES_PER_SUIT, face_of, played_clone
from games.earthquake.rules.cards import CARDS, SUITS

FACES = {
    BACK,
    *(face_of(card, position) for card in CARDS for position in range(PICTURES_PER_SUIT + 1)),
    *(played_clone(suit) for suit in SUITS),
}


def render(name, **context):
    return render_to_string(f"games/earthquake/{name}.html", {"game": GAME, **context})


def test_every_picture_that_is_used_is_in_the_sprite_once():
    sprite = render("art")
    cards = "".join(render("card", card=face) for face in FACES)
    defined = re.findall(r' id="([^"]+)"', sprite)
    assert sorted(defined) == sorted(set(re.findall(r'href="#([^"]+)"', sprite + cards)))


def test_the_rules_page_draws_every_kind_of_card():
    page = render("rules", gallery=GAME.presenter.gallery())
    assert [card for card in CARDS if f'href="#eq-{card}-0"' not in page] == []
    assert 'href="#eq-"' not in page
