from collections.abc import Iterable

from django.utils.translation import gettext as _

from games.engine.contract import Event
from games.engine.game import AnyGame
from games.engine.presenting import Reader
from games.engine.referee import RanOutOfTime, Resigned, UsedHint
from games.engine.words import remembered


# The log and the recap tell the same events, and the recap again at each move.
@remembered
def narrate(game: AnyGame, event: Event, reader: Reader) -> str:
    """The sentence for a game's event or the referee's, or "" if it is not worth one."""
    match event:
        case Resigned(seat):
            return _("%(who)s resigned.") % {"who": reader.subject(seat)}
        case RanOutOfTime(seat):
            return _("%(who)s ran out of time.") % {"who": reader.subject(seat)}
        case UsedHint(seat):
            return _("%(who)s used a hint.") % {"who": reader.subject(seat)}
    return game.presenter.narrate(event, reader)


def narrate_all(game: AnyGame, events: Iterable[Event], reader: Reader) -> str:
    return " ".join(filter(None, (narrate(game, event, reader) for event in events)))
