"""The moments that the table stages."""

from tests.games.solarcards.positions import position
from tests.games.suite.moments import Moment

READER = "neptune eris oberon slingshot gravity-lens | titania>earth mars puck | miranda ariel"
INES = "ganymede io ceres capture | europa>jupiter mercury | thebe metis | himalia"
TARIQ = "callisto moon eris | kepler-452-b gonggong charon | io europa | dysnomia"


def facing_the_reader(hand, table, *others):
    """Seat 0 is to play against seat 1, whose page is shown."""
    return position(f"{hand} | {table} | dione tethys mimas | janus makemake", READER, *others)


MOMENTS = {
    "summons": Moment(
        facing_the_reader("saturn quaoar hyperion nebula sun", "venus rhea iapetus phoebe"),
        "0 summon:saturn:iapetus+phoebe+rhea",
        "0 end-turn",
    ),
    "attack": Moment(
        facing_the_reader("slingshot quaoar hyperion saturn sun", "titan rhea>venus"),
        "0 anomaly:slingshot",
        "0 attack:titan:1:mars",
        "0 stand:rhea",
    ),
    "wormhole": Moment(
        facing_the_reader("wormhole quaoar hyperion venus sun", "saturn rhea", INES),
        "0 anomaly:wormhole",
        "0 attack:saturn:1:earth",
        "0 defend:saturn:rhea",
    ),
    "black-hole": Moment(
        facing_the_reader("black-hole quaoar hyperion saturn sun", "venus rhea"),
        "0 anomaly:black-hole:1:mars",
    ),
    "eclipse": Moment(
        facing_the_reader("eclipse quaoar hyperion saturn sun", "venus mercury rhea"),
        "0 anomaly:eclipse",
    ),
    "big-bang": Moment(
        facing_the_reader("big-bang quaoar hyperion saturn", "titan>venus rhea", INES, TARIQ),
        "0 anomaly:big-bang",
        "0 bury:hand",
        "1 bury:hand",
        "2 bury:table",
        "3 bury:table",
    ),
    "capture": Moment(
        facing_the_reader("capture hyperion phoebe saturn sun", "venus", INES, TARIQ),
        "0 anomaly:capture:hyperion+phoebe",
    ),
    "nebula": Moment(
        facing_the_reader("nebula quaoar hyperion saturn sun", "venus rhea"),
        "0 anomaly:nebula:makemake",
    ),
    "gravity-lens": Moment(
        facing_the_reader("gravity-lens quaoar hyperion saturn sun", "venus rhea"),
        "0 anomaly:gravity-lens",
        "0 take:dione",
    ),
    "own-turn": Moment(
        facing_the_reader("time-dilation black-hole accretion hyperion saturn", "titan"),
        "0 anomaly:time-dilation",
        "0 summon:hyperion",
        "0 attack:titan:1:titania",
        reader=0,
    ),
    "discard": Moment(
        facing_the_reader("sun saturn venus quaoar wormhole", ""), "0 discard:quaoar"
    ),
    "finale": Moment(
        facing_the_reader("sun quaoar hyperion", "saturn rhea>venus mercury"),
        "0 summon:sun:mercury+saturn+venus",
    ),
    "points": Moment(
        position("hyperion | saturn rhea>venus quaoar | | sun", "| titania>earth mars | | vega"),
        "0 summon:hyperion",
        "0 end-turn",
    ),
}
