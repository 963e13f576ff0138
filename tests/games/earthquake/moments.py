"""The moments that the table stages."""

from tests.games.earthquake.positions import position
from tests.games.suite.moments import Moment

MOMENTS = {
    "set": Moment(
        position("2 wizard, 5 elf", "7 goblin", sets={1: "4 wizard"}), "0 set:wizard:2:0"
    ),
    "earthquake": Moment(
        position("earthquake, 6 elf", "7 goblin", sets={1: "4 wizard; 2 soldier"}),
        "0 special:earthquake",
    ),
}
