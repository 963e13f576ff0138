"""The names in `cards.json`, in the reader's language. Messages are extracted from here."""

from games.engine.text.translation import cached_per_language, gettext, pgettext
from games.solarcards.rules.cards import ANOMALIES, BODIES


@cached_per_language
def name_of(card: str) -> str:
    """The name that is printed on a card."""
    return body_name(BODIES[card].name) if card in BODIES else gettext(ANOMALIES[card].name)


def edition_of(card: str) -> str:
    """Which edition of its body a card is, or "" if it has none."""
    edition = BODIES[card].edition if card in BODIES else ""
    return _editions().get(edition, edition)


def body_name(english: str) -> str:
    """Translates the name of a body that has a card, or that one orbits."""
    return _bodies().get(english, english)


@cached_per_language
def _editions() -> dict[str, str]:
    return {
        "God": pgettext("edition of a card", "God"),
        "Planet": pgettext("edition of a card", "Planet"),
        "Dwarf planet": pgettext("edition of a card", "Dwarf planet"),
        "Moon": pgettext("edition of a card", "Moon"),
    }


@cached_per_language
def _bodies() -> dict[str, str]:
    return {
        "Vega": pgettext("celestial body", "Vega"),
        "Sirius A": pgettext("celestial body", "Sirius A"),
        "Alpha Centauri A": pgettext("celestial body", "Alpha Centauri A"),
        "Sun": pgettext("celestial body", "Sun"),
        "Alpha Centauri B": pgettext("celestial body", "Alpha Centauri B"),
        "Barnard's Star": pgettext("celestial body", "Barnard's Star"),
        "Proxima Centauri": pgettext("celestial body", "Proxima Centauri"),
        "TRAPPIST-1": pgettext("celestial body", "TRAPPIST-1"),
        "Jupiter": pgettext("celestial body", "Jupiter"),
        "Saturn": pgettext("celestial body", "Saturn"),
        "Uranus": pgettext("celestial body", "Uranus"),
        "Neptune": pgettext("celestial body", "Neptune"),
        "Kepler-22 b": pgettext("celestial body", "Kepler-22 b"),
        "Kepler-452 b": pgettext("celestial body", "Kepler-452 b"),
        "Kepler-442 b": pgettext("celestial body", "Kepler-442 b"),
        "TRAPPIST-1 g": pgettext("celestial body", "TRAPPIST-1 g"),
        "TRAPPIST-1 b": pgettext("celestial body", "TRAPPIST-1 b"),
        "Kepler-186 f": pgettext("celestial body", "Kepler-186 f"),
        "TRAPPIST-1 c": pgettext("celestial body", "TRAPPIST-1 c"),
        "TRAPPIST-1 f": pgettext("celestial body", "TRAPPIST-1 f"),
        "Earth": pgettext("celestial body", "Earth"),
        "Venus": pgettext("celestial body", "Venus"),
        "TRAPPIST-1 e": pgettext("celestial body", "TRAPPIST-1 e"),
        "TRAPPIST-1 d": pgettext("celestial body", "TRAPPIST-1 d"),
        "TRAPPIST-1 h": pgettext("celestial body", "TRAPPIST-1 h"),
        "Mars": pgettext("celestial body", "Mars"),
        "Mercury": pgettext("celestial body", "Mercury"),
        "Kepler-37 b": pgettext("celestial body", "Kepler-37 b"),
        "Pluto": pgettext("celestial body", "Pluto"),
        "Triton": pgettext("celestial body", "Triton"),
        "Eris": pgettext("celestial body", "Eris"),
        "Haumea": pgettext("celestial body", "Haumea"),
        "Makemake": pgettext("celestial body", "Makemake"),
        "Gonggong": pgettext("celestial body", "Gonggong"),
        "Quaoar": pgettext("celestial body", "Quaoar"),
        "Ceres": pgettext("celestial body", "Ceres"),
        "Orcus": pgettext("celestial body", "Orcus"),
        "Sedna": pgettext("celestial body", "Sedna"),
        "Salacia": pgettext("celestial body", "Salacia"),
        "Ganymede": pgettext("celestial body", "Ganymede"),
        "Titan": pgettext("celestial body", "Titan"),
        "Callisto": pgettext("celestial body", "Callisto"),
        "Io": pgettext("celestial body", "Io"),
        "Moon": pgettext("celestial body", "Moon"),
        "Europa": pgettext("celestial body", "Europa"),
        "Titania": pgettext("celestial body", "Titania"),
        "Rhea": pgettext("celestial body", "Rhea"),
        "Oberon": pgettext("celestial body", "Oberon"),
        "Iapetus": pgettext("celestial body", "Iapetus"),
        "Charon": pgettext("celestial body", "Charon"),
        "Umbriel": pgettext("celestial body", "Umbriel"),
        "Ariel": pgettext("celestial body", "Ariel"),
        "Dione": pgettext("celestial body", "Dione"),
        "Tethys": pgettext("celestial body", "Tethys"),
        "Dysnomia": pgettext("celestial body", "Dysnomia"),
        "Enceladus": pgettext("celestial body", "Enceladus"),
        "Miranda": pgettext("celestial body", "Miranda"),
        "Vanth": pgettext("celestial body", "Vanth"),
        "Proteus": pgettext("celestial body", "Proteus"),
        "Mimas": pgettext("celestial body", "Mimas"),
        "Hi'iaka": pgettext("celestial body", "Hi'iaka"),
        "Nereid": pgettext("celestial body", "Nereid"),
        "Hyperion": pgettext("celestial body", "Hyperion"),
        "Phoebe": pgettext("celestial body", "Phoebe"),
        "Larissa": pgettext("celestial body", "Larissa"),
        "Janus": pgettext("celestial body", "Janus"),
        "Himalia": pgettext("celestial body", "Himalia"),
        "Amalthea": pgettext("celestial body", "Amalthea"),
        "Puck": pgettext("celestial body", "Puck"),
        "Epimetheus": pgettext("celestial body", "Epimetheus"),
        "Thebe": pgettext("celestial body", "Thebe"),
        "Metis": pgettext("celestial body", "Metis"),
        "Phobos": pgettext("celestial body", "Phobos"),
        "Deimos": pgettext("celestial body", "Deimos"),
        "Kepler-22": pgettext("celestial body", "Kepler-22"),
        "Kepler-452": pgettext("celestial body", "Kepler-452"),
        "Kepler-442": pgettext("celestial body", "Kepler-442"),
        "Kepler-186": pgettext("celestial body", "Kepler-186"),
        "Kepler-37": pgettext("celestial body", "Kepler-37"),
    }
