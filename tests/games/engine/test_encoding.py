import msgspec
import pytest

from games.earthquake import GAME
from games.engine import encoding, referee
from games.engine.contract import RESIGN, Setup
from tests.games.earthquake.positions import SEED


def test_a_resignation_survives_encoding():
    dealt, _ = referee.deal(GAME, Setup(2), SEED)
    position, events = referee.play(GAME, dealt, SEED, 1, RESIGN)
    sight = referee.sight(GAME, position, 0)
    assert encoding.decode_position(GAME, encoding.encode(position)) == position
    assert encoding.decode_events(GAME, encoding.encode(events)) == events
    assert encoding.decode_sight(GAME, encoding.encode(sight)) == sight


@pytest.mark.parametrize("name", ["Resigned", "RanOutOfTime", "UsedHint"])
def test_an_event_is_stored_under_the_name_of_its_class(name):
    stored = f'[{{"type":"{name}","seat":1}}]'
    assert encoding.encode([getattr(referee, name)(1)]) == stored
    assert encoding.encode(encoding.decode_events(GAME, stored)) == stored


@pytest.mark.parametrize(("good", "bad"), [("}", ""), ('"elf"', '"troll"'), ('"turn"', '"tern"')])
def test_a_damaged_position_is_refused(good, bad):
    text = encoding.encode(referee.deal(GAME, Setup(2), SEED)[0])
    with pytest.raises(msgspec.DecodeError):
        encoding.decode_position(GAME, text.replace(good, bad))
