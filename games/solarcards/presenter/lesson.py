"""The guided first match: up the ladder, from a Moon to a Star."""

from games.engine.contract import Setup
from games.engine.presenter.lessons import LEARNER, Lesson, Step
from games.engine.text.translation import gettext_noop
from games.solarcards.rules.cards import STARTERS_V1, in_order, without
from games.solarcards.rules.state import Player, State, Turn
from games.solarcards.rules.tableau import Post

Cards = tuple[str, ...]


def _player(deck: str, *, table: str, hand: Cards, graveyard: Cards, draws: Cards = ()) -> Player:
    cards = STARTERS_V1[deck]
    others = without(cards, table, *hand, *graveyard, *draws)
    return Player(cards, draws + others, in_order(hand), (Post(table),), graveyard)


_LEARNER = _player(
    "Ice Giants",
    table="earth",
    hand=("titania", "pluto", "neptune", "sirius-a", "oberon"),
    graveyard=("puck", "sedna"),
    draws=("uranus", "miranda", "accretion"),
)
_RIVAL = _player(
    "Ringed Realm",
    table="haumea",
    hand=("titan", "venus", "rhea", "makemake", "mimas"),
    graveyard=("janus",),
)

_STEPS = (
    Step(
        gettext_noop(
            "Welcome! Summon a Star and you win. You climb to it: Moon, Dwarf Planet, Planet, "
            "Star. A Star costs three Planets, and you already have Earth."
        )
    ),
    Step(
        gettext_noop("Each turn you summon one card, or attack. Moons are free."),
        gettext_noop("Tap Titania, then the button below."),
        action="summon:titania",
        why=gettext_noop("That is allowed, but the climb starts with a Moon. Let’s use Titania."),
    ),
    Step(
        gettext_noop("That is the first rung. As your turn ends, you draw back up to five cards."),
        gettext_noop("Tap “End turn”."),
        action="end-turn",
        why=gettext_noop("That is a defence, which comes later. Just end your turn for now."),
        replies=("summon:titan", "end-turn"),
    ),
    Step(
        gettext_noop("To climb, you sacrifice cards from your table. A Dwarf Planet costs a Moon."),
        gettext_noop("Tap Pluto, then Titania."),
        action="summon:pluto:titania",
        why=gettext_noop("Keep climbing: trade Titania for Pluto, which can then buy a Planet."),
    ),
    Step(
        gettext_noop("One rung up! %(rival)s is climbing too, so watch that table."),
        gettext_noop("Tap “End turn”."),
        action="end-turn",
        why=gettext_noop("Leave Earth standing free, as it is about to attack. End your turn."),
        replies=("summon:venus:haumea", "end-turn"),
    ),
    Step(
        gettext_noop(
            "%(rival)s has a Planet. Attack it! The bigger radius wins, and Earth’s 6,371 km "
            "just beats Venus."
        ),
        gettext_noop("Tap Earth, then Venus."),
        action="attack:earth:1:venus",
        why=gettext_noop("Venus is a third of %(rival)s’s Star. Knock it out with Earth."),
    ),
    Step(
        gettext_noop(
            "Titan is big enough to destroy Pluto. A defender lies in front of a card, "
            "and must be beaten first."
        ),
        gettext_noop("Tap Earth, then Pluto."),
        action="defend:earth:pluto",
        why=gettext_noop("Titan would get Pluto. Tap Earth first, so that Earth is the defender."),
        replies=("summon:rhea", "end-turn"),
    ),
    Step(
        gettext_noop(
            "After an attack you must rest from attacking for a turn, so build. "
            "A Planet costs a Dwarf Planet, or three Moons."
        ),
        gettext_noop("Tap Neptune, then Pluto."),
        action="summon:neptune:pluto",
        why=gettext_noop("You saved Pluto for this: trade it for Neptune, your second Planet."),
    ),
    Step(
        gettext_noop(
            "Two Planets, both too big for %(rival)s to hit. In a real match, one press can both "
            "summon and end your turn."
        ),
        gettext_noop("Tap “End turn”."),
        action="end-turn",
        why=gettext_noop("Neither Planet needs a defender. End your turn, and see what you draw."),
        replies=("summon:makemake:rhea", "end-turn"),
    ),
    Step(
        gettext_noop(
            "You drew an anomaly! You may play one a turn, before your action. "
            "This one summons a Planet for free."
        ),
        gettext_noop("Tap Accretion, then Uranus."),
        action="anomaly:accretion:uranus",
        why=gettext_noop("Play Accretion first. It is free, so you will still have your action."),
    ),
    Step(
        gettext_noop("Three Planets, and you still have your action. Light your Star!"),
        gettext_noop("Tap Sirius A, then all three Planets."),
        action="summon:sirius-a:earth+neptune+uranus",
        why=gettext_noop("So close! Sacrifice your three Planets for Sirius A, and you win."),
    ),
)

LESSON = Lesson(
    Setup(seats=2, decks=(_LEARNER.deck_list, _RIVAL.deck_list)),
    State((_LEARNER, _RIVAL), Turn(LEARNER)),
    _STEPS,
    closing_text=gettext_noop(
        "Climb the ladder, knock down a rival who gets ahead, and shield your small cards "
        "with big ones."
    ),
)
