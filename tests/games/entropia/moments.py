"""The moments that the table stages. Each is seen from seat 1."""

from msgspec.structs import replace

from tests.games.entropia.positions import position
from tests.games.suite.moments import Moment

PILE = "glass, 2 tidal, storm"
FIVE_BOARDS = {
    0: "drifter, rogue",
    1: "ocean, lava, ringed",
    2: "frozen, dust",
    3: "twin, ocean, ocean",
    4: "hungry",
}
LAST_BOARDS = {0: "ocean, storm, lava", 1: "rogue, glass"}

MOMENTS = {
    "draws": Moment(
        position("dust, ember", "ocean, void", boards={0: "lava", 1: "twin"}, discard=PILE),
        "0 fuse:dust-world",
        "1 pass",
        "1 draw",
    ),
    "attraction": Moment(
        position("lava, dust", "drifter, rogue, dark, ocean", boards={0: "ringed"}, discard=PILE),
        "0 attract:lava-world:1",
    ),
    "annihilation": Moment(
        position("ember, dust", "storm, twin, drifter", boards={1: "ocean, rogue, ocean"}),
        "0 annihilate:ember-world:1:ocean-world",
    ),
    "chain": Moment(
        position("rogue, dark", "void, ocean", "dust", boards={1: "ringed, lava", 2: "twin"}),
        "0 fuse:rogue-giant:1:ringed-giant",
        "1 cancel:void-world",
        "0 cancel:dark-world",
        "1 pass",
        "2 pass",
    ),
    "cancel": Moment(
        position("void, dust", "storm, glass", boards={0: "frozen"}, discard=PILE, turn=1),
        "1 fuse:storm-world:0",
        "0 cancel:void-world",
        "1 pass",
    ),
    "seizure": Moment(
        position("hungry", "frozen, dying", boards={0: "lava", 1: "ocean, dust"}, discard=PILE),
        "0 fuse:hungry-giant:1:dust-world",
        "1 pass",
        "1 fuse:frozen-world:0:lava-world",
    ),
    "theft": Moment(
        position("glass", "rogue, void, dust, ocean, storm, hungry, ember", boards={1: "lava"}),
        "0 fuse:glass-world:1",
        "1 pass",
        "0 take:rogue-giant",
    ),
    "swap": Moment(
        position(
            "twin, dust",
            "",
            "rogue, void, lava",
            "",
            boards={0: "ocean", 1: "dust, ringed, frozen", 2: "hungry, storm"},
        ),
        "0 fuse:twin-giant:2",
        "2 pass",
    ),
    "search": Moment(
        position("", "ringed, dust", boards={0: "ocean, drifter"}, discard=PILE, turn=1),
        "1 fuse:ringed-giant",
        "1 take:void-world",
    ),
    "five-seats": Moment(
        position(
            "dying", "dust, glass, drifter", "", "2 storm", "", boards=FIVE_BOARDS, discard=PILE
        ),
        "0 fuse:dying-giant:2",
        "1 pass",
        "3 pass",
    ),
    "round": Moment(
        position("twin", "void", boards={0: "ocean, drifter, lava", 1: "rogue"}, discard=PILE),
        "0 attract:twin-giant",
    ),
    "finale": Moment(
        replace(position("ringed", "dust", boards=LAST_BOARDS, won=(1, 1)), round=3),
        "0 attract:ringed-giant",
    ),
}
