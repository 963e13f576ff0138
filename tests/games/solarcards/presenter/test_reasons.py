import pytest

from games.solarcards import GAME
from games.solarcards.presenter.reasons.forecast import after
from games.solarcards.rules.actions import Bury
from tests.games.reasons import by_moves, cases, reason
from tests.games.solarcards.positions import play, position
from tests.games.suite.playouts import playout
from tests.games.suite.subjects import Case

STAR = "summon:sun:earth+mars+venus"


def moving(table, rival):
    """The position once Metis has been summoned to this table, and only moves are left."""
    return play(position(f"metis | {table} | thebe", f"deimos | {rival}"), "summon:metis")


CASES = cases(
    (
        position("sun io gravity-lens | earth mars venus | thebe"),
        {
            STAR: "Summons the Star, which wins the match.",
            f"summon:io < {STAR}": "Passes up the win: 3 Planets were ready to summon the Sun.",
            f"anomaly:gravity-lens < {STAR}": "Spends Gravity Lens too soon",
        },
    ),
    (
        position("sun venus io accretion | earth mars | thebe"),
        {
            "anomaly:accretion:venus": "Leads to a win: the Star can be summoned this turn.",
            "summon:io < anomaly:accretion:venus": "with Accretion, the Star could be summoned",
        },
    ),
    (
        position("io gravity-lens | earth mars venus | thebe sun"),
        {
            "summon:io < anomaly:gravity-lens": "with Gravity Lens, the Star could be summoned",
        },
    ),
    (
        position("io black-hole | saturn | thebe", "deimos | earth mars venus"),
        {
            "attack:saturn:1:mars": "Destroys Bo’s Mars, one of the 3 Planets",
            "summon:io < attack:saturn:1:mars": "Leaves Bo the 3 Planets for a Star, when Mars",
            "summon:io < anomaly:black-hole:1:earth": (
                "Leaves Bo the 3 Planets for a Star, when Earth"
            ),
            "anomaly:black-hole:1:mars < summon:io": "Spends Black Hole on Bo’s Mars",
            "attack:saturn:1:mars < attack:saturn:1:earth": "leaves Bo’s Earth, which is larger",
        },
    ),
    (
        position("io | saturn | thebe", "deimos | mars ceres puck phobos>earth"),
        {
            "attack:saturn:1:mars": "Destroys Bo’s Mars, which leaves them 1 Planet.",
            "attack:saturn:1:ceres": "before it can pay for a Planet",
            "attack:saturn:1:phobos": "which leaves Earth undefended",
            "attack:saturn:1:puck": "a Moon that could defend or be sacrificed",
            "summon:io < attack:saturn:1:mars": "Spares Bo’s Mars, a Planet that Saturn could",
            "summon:io < attack:saturn:1:ceres": "Spares Bo’s Ceres, which can pay for a Planet",
            "summon:io < attack:saturn:1:puck": "Spares Bo’s Puck, a Moon",
            "attack:saturn:1:puck < attack:saturn:1:mars": (
                "when Bo’s Mars, a Planet, was within reach"
            ),
            "attack:saturn:1:puck < attack:saturn:1:phobos": "leaves Bo’s Phobos defending Earth",
            "attack:saturn:1:mars < attack:saturn:1:ceres": "Bo’s Ceres to pay for a new Planet",
            "attack:saturn:1:puck < summon:io": "Builds nothing and rules out an attack next turn",
        },
    ),
    (
        position("io | saturn | thebe", "deimos | mars", "deimos | earth venus"),
        {
            "attack:saturn:1:mars < attack:saturn:2:venus": "Cy is nearer a Star with 2 Planets",
        },
    ),
    (
        position("io | saturn metis | thebe", "deimos | titan"),
        {
            "attack:saturn:1:titan": "Destroys Bo’s Titan before it can attack Metis.",
        },
    ),
    (
        position("saturn mars eris io puck | ceres titan metis phobos | thebe"),
        {
            "summon:saturn:ceres": "Makes Saturn (58,232 km) Planet 1 of the 3 that a Star takes.",
            "summon:eris:metis": "Turns a Moon into a Dwarf Planet",
            "summon:io": "Adds Io (1,822 km) for free",
            "summon:io < summon:mars:ceres": "Mars could be number 1 of the 3 for a Star",
            "summon:io < summon:eris:metis": "Puts off summoning Eris",
            "summon:eris:titan < summon:eris:metis": (
                "Sacrifices Titan (2,575 km), when Metis (22 km)"
            ),
            "summon:mars:metis+phobos+titan < summon:mars:ceres": "Sacrifices 3 Moons, when Ceres",
            "summon:puck < summon:io": "when Io (1,822 km) is stronger in attack and defence",
            "summon:io < summon:puck": "Uses up Io (1,822 km) now",
            "summon:mars:ceres < summon:io": "Sacrifices Ceres now, when Io could have built up",
        },
    ),
    (
        position("saturn io | ceres earth mars venus | thebe"),
        {
            "summon:saturn:ceres": "Adds a spare Planet",
            "summon:io < summon:saturn:ceres": "Saturn could have been a spare against attack",
        },
    ),
    (position("eris io | | thebe"), {"summon:io": "Lets the table pay for Eris"}),
    (
        position("eris io | metis | thebe"),
        {
            "summon:eris:metis < summon:io": "with no Planet in hand to follow it",
        },
    ),
    (
        position("eris io | metis | thebe", "deimos | saturn"),
        {
            "summon:eris:metis < summon:io": (
                "Eris within reach of Bo’s Saturn, with no card to defend"
            ),
        },
    ),
    (
        position("eris io | metis", "deimos"),
        {
            "summon:io < summon:eris:metis": "Gives away 1 point as the cards run out",
        },
    ),
    (
        position(
            "saturn mars io accretion capture eclipse nebula | metis | thebe | titan",
            "deimos | earth",
        ),
        {
            "anomaly:accretion:saturn": "Summons Saturn for free, and the turn’s action is still",
            "anomaly:eclipse": "Keeps Bo’s Earth from attacking Metis for a round.",
            "anomaly:nebula:titan": "It costs nothing to summon Titan (2,575 km)",
            "summon:io < anomaly:accretion:mars": "costs no action. It would have summoned Mars",
            "summon:io < anomaly:eclipse": "It would have kept Bo’s Earth from attacking Metis.",
            "anomaly:eclipse < anomaly:nebula:titan": (
                "instead of Nebula. It would have brought back"
            ),
            "anomaly:accretion:mars < anomaly:accretion:saturn": (
                "could have brought Saturn (58,232"
            ),
            "anomaly:accretion:saturn < anomaly:accretion:mars": "Exposes Saturn (58,232 km) now",
            "anomaly:capture:io < summon:io": "Spends Capture on Io, instead of saving it",
        },
    ),
    (
        position("io slingshot black-hole | titan | thebe", "deimos | mars"),
        {
            "anomaly:slingshot": "Brings Bo’s Mars within reach of an attack.",
            "summon:io < anomaly:slingshot": "It would have brought Bo’s Mars within reach.",
            "summon:io < anomaly:black-hole:1:mars": "It would have destroyed Bo’s Mars.",
        },
    ),
    (
        position("io eclipse big-bang gravity-lens time-dilation | mars | sun"),
        {
            "anomaly:time-dilation": "It gives a turn a second action.",
            "anomaly:eclipse < summon:io": "while no rival’s card can attack this table",
            "anomaly:big-bang < summon:io": "the hand, or a table worth 5 points",
            "anomaly:gravity-lens < summon:io": "it could fetch the Star once 3 Planets are ready",
        },
    ),
    (
        position("io puck time-dilation | | thebe"),
        {
            "anomaly:time-dilation": "enough to summon Io and then Puck.",
            "summon:io < anomaly:time-dilation": "A second action could have summoned Puck too.",
        },
    ),
    (
        position("io time-dilation | saturn | thebe", "deimos | mars"),
        {
            "anomaly:time-dilation": "enough to summon Io and destroy Bo’s Mars.",
            "summon:io < anomaly:time-dilation": "could have destroyed Bo’s Mars too.",
        },
    ),
    (
        play(position("io puck time-dilation | | thebe"), "anomaly:time-dilation"),
        {
            "summon:puck < summon:io": (
                "the first of two actions on Puck, when Io should come first"
            ),
        },
    ),
    (
        play(position("io puck time-dilation | | thebe"), "anomaly:time-dilation", "summon:puck"),
        {
            "end-turn < summon:io": "Gives up an action, when Io was there to summon.",
        },
    ),
    (
        play(position("io gravity-lens | ceres | sun saturn mars eris"), "anomaly:gravity-lens"),
        {
            "take:saturn": "The table can already pay for Saturn",
            "take:eris": "One Moon pays for Eris",
            "take:mars < take:saturn": "Takes Mars (3,390 km) over Saturn (58,232 km)",
            "take:mars < take:sun": "Takes Mars, and passes over the Sun.",
        },
    ),
    (
        position("sun saturn mars | | thebe"),
        {
            "discard:mars": "Gives up Mars (3,390 km), and keeps another of its kind.",
            "discard:sun": "Gives up the Sun, which the table cannot pay for yet.",
            "discard:saturn < discard:mars": "keeps Mars (3,390 km), which is smaller",
            "discard:saturn < discard:sun": "Throws away Saturn. A Star takes 3 Planets",
        },
    ),
    (
        play(position("sun io big-bang | earth | thebe"), "anomaly:big-bang"),
        {
            "bury:hand": "Keeps a table worth 5 points.",
            "bury:table": "Keeps 2 cards in hand, and gives up a table worth 5 points.",
            "bury:table < bury:hand": "Gives up a table worth 5 points",
            "bury:hand < bury:table": "Puts the Sun, the deck’s only Star, under the deck.",
        },
    ),
    (
        play(position("io big-bang | | thebe"), "anomaly:big-bang"),
        {
            "bury:hand": "to draw a full one again",
            "bury:table < bury:hand": "Keeps the same hand",
            "bury:hand < bury:table": "Gives up the hand to keep a table worth 0 points.",
        },
    ),
    (
        moving("mars", "saturn"),
        {
            "defend:metis:mars": "Shields Mars from Bo’s Saturn.",
            "end-turn": "Keeps Mars (3,390 km) upright, where it can attack.",
            "end-turn < defend:metis:mars": "Leaves Mars open to attack by Bo’s Saturn.",
            "defend:mars:metis < defend:metis:mars": "Puts Mars in front as a defender",
        },
    ),
    (
        moving("mars", ""),
        {
            "end-turn": "Nothing needs to move",
            "defend:metis:mars": "Puts Metis in front",
            "defend:metis:mars < end-turn": "Leaves Mars (3,390 km) behind a defender",
            "defend:mars:metis < end-turn": "Leaves Mars (3,390 km) lying as a defender",
            "end-turn < defend:metis:mars": "Leaves Mars undefended, when Metis could",
        },
    ),
    (moving("saturn", "mars"), {"end-turn": "the most that an attack can take is Metis"}),
    (
        position("io | saturn | thebe", "deimos | mars"),
        {"attack:saturn:1:mars": "Destroys Bo’s Mars, their only Planet."},
    ),
    (
        position("sun big-bang | | thebe"),
        {
            "discard:big-bang": "Gives up Big Bang, and keeps the rest of the hand.",
            "discard:big-bang < anomaly:big-bang": "Throws away Big Bang, when playing it costs",
        },
    ),
    (moving("phobos>mars", ""), {"stand:phobos": "Frees Mars (3,390 km) to attack."}),
    (
        moving("saturn io phobos>mars", ""),
        {
            "stand:phobos": "Stands Phobos upright",
            "defend:io:metis < end-turn": "Shields Metis with Io, which is the greater loss",
            "defend:metis:io < end-turn": "Pairs Metis with Io, so that neither can attack.",
            "end-turn < stand:phobos": "Keeps Phobos lying down",
            "stand:phobos < end-turn": "leaves the card behind it undefended",
        },
    ),
)


@pytest.mark.parametrize(("state", "moves", "words"), CASES, ids=by_moves)
def test_a_reason_names_what_matters(state, moves, words):
    assert words in reason(GAME, state, moves)


def test_the_tables_forecast_are_those_that_the_rules_give():
    for position_then, _, seat, _ in playout(Case(GAME, 2)).moments[:-1]:
        state = position_then.state
        for action in GAME.rules.legal_actions(state, seat):
            if not isinstance(action, Bury):
                expected = after(GAME.rules.view(state, seat), action).players
                actual = play(state, action.key).players
                assert [each.table for each in expected] == [each.table for each in actual]
