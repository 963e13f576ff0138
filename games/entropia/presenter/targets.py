"""Lists what a line of chat can point at: each player, and each of their planets."""

from collections.abc import Iterator

from games.engine.presenter.interface import Reader, Target
from games.engine.text.translation import gettext
from games.entropia.presenter.faces import name_of, printed_name
from games.entropia.presenter.offers import planet_token, seat_token
from games.entropia.rules.cards import MASS
from games.entropia.rules.view import View


def targets(view: View, reader: Reader) -> Iterator[Target]:
    for seat, (player, name) in enumerate(zip(view.players, reader.names, strict=True)):
        yield Target(seat_token(seat), seat, name, name)
        for planet in dict.fromkeys(player.planets):
            # Most tables show a planet's mass, and have no room for its name.
            listed = gettext("%(card)s (mass %(mass)d)") % {
                "card": printed_name(planet),
                "mass": MASS[planet],
            }
            label = gettext("%(name)s’s %(card)s") % {"name": name, "card": name_of(planet)}
            yield Target(planet_token(seat, planet), seat, listed, label)
