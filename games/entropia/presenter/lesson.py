"""The guided first match: one round, with each kind of play in it."""

from games.engine.contract import Setup
from games.engine.presenter.lessons import LEARNER, Lesson, Step
from games.engine.text.translation import gettext_noop
from games.entropia.rules.cards import DECK, Card, in_order, without
from games.entropia.rules.setup import ONE_ROUND
from games.entropia.rules.state import Player, State

_LEARNER = Player(in_order(["dust-world", "frozen-world", "ember-world"]), ("glass-world",))
_RIVAL = Player(in_order(["ocean-world", "twin-giant"]), ("storm-world",))
_DRAWS: tuple[Card, ...] = (
    "void-world",
    "rogue-giant",  # The rival's.
    *("tidal-world", "ringed-giant"),
    "lava-world",  # The rival's.
)
_OTHERS = without(DECK, *_LEARNER.hand, *_LEARNER.planets, *_RIVAL.hand, *_RIVAL.planets, *_DRAWS)

_OPENING = State(
    players=(_LEARNER, _RIVAL),
    deck=_DRAWS + _OTHERS,
    discard_pile=(),
    rounds_to_win=1,
    turn=LEARNER,
)

_STEPS = (
    Step(
        gettext_noop(
            "Welcome! You are a young star, and every card is a planet. Get four into orbit "
            "before %(rival)s does, and you win."
        )
    ),
    Step(
        gettext_noop("You do just one thing a turn. Attracting puts a planet in your orbit."),
        gettext_noop("Tap Frozen World, then “Attract”."),
        action="attract:frozen-world",
        why=gettext_noop("Attract Frozen World first. Your other cards will soon have their turn."),
        replies=("attract:ocean-world",),
    ),
    Step(
        gettext_noop("Two each. Your hand never refills by itself, so drawing takes a whole turn."),
        gettext_noop("Tap “Draw a card”."),
        action="draw",
        why=gettext_noop("You would soon run out of cards. Draw one while it is safe."),
        replies=("attract:twin-giant",),
    ),
    Step(
        gettext_noop(
            "%(rival)s has three! A card’s number is its mass. Give up a card to annihilate a "
            "planet of the same mass."
        ),
        gettext_noop("Tap Ember World, then Ocean World."),
        action="annihilate:ember-world:1:ocean-world",
        why=gettext_noop("%(rival)s is one planet from winning. Match mass 2 with mass 2."),
        replies=("draw",),
    ),
    Step(
        gettext_noop("Phew. You can also fuse a card: discard it, and do what it says."),
        gettext_noop("Tap Dust World, then “Fuse” to draw two."),
        action="fuse:dust-world",
        why=gettext_noop("You need more cards, and fusing Dust World brings two at once."),
        replies=("pass", "draw"),
    ),
    Step(
        gettext_noop("Now you hold enough to win. Keep Void World back: it is your shield."),
        gettext_noop("Attract Tidal World as your third planet."),
        action="attract:tidal-world",
        why=gettext_noop("It is time to race. Attract Tidal World, and keep Void World in hand."),
        replies=("fuse:rogue-giant:0:frozen-world",),
    ),
    Step(
        gettext_noop(
            "%(rival)s is fusing to destroy your planet! Void World and Dark World can "
            "cancel any fusion, even out of turn."
        ),
        gettext_noop("Tap Void World to cancel it."),
        action="cancel:void-world",
        why=gettext_noop("Passing would cost you a planet. This is what you kept Void World for."),
        replies=("pass",),
    ),
    Step(
        gettext_noop("Saved! And nobody can cancel an attraction."),
        gettext_noop("Attract Ringed Giant to win."),
        action="attract:ringed-giant",
        why=gettext_noop("So close! Attract Ringed Giant, and you have four planets."),
    ),
)

LESSON = Lesson(
    Setup(seats=2, options=(ONE_ROUND,)),
    _OPENING,
    _STEPS,
    closing_text=gettext_noop(
        "Draw, attract, annihilate or fuse, and stop anyone who reaches three planets. "
        "A full match goes to the first to win two rounds."
    ),
)
