"""The guided first match: the last three turns of a comeback."""

from games.earthquake.rules.cards import DECK, Card, CardSet, in_order, without
from games.earthquake.rules.setup import ONE_DECK_TARGET
from games.earthquake.rules.state import Player, State
from games.engine.contract import Setup
from games.engine.presenter.lessons import LEARNER, Lesson, Step
from games.engine.text.translation import gettext_noop

_HAND = in_order(["goblin", "goblin", "goblin", "wizard", "wizard", "clone", "prosper"])
_RIVALS_HAND = in_order(["goblin", "goblin", "soldier", "soldier", "soldier", "wizard", "skeleton"])
_WIZARDS = CardSet("wizard", 3)
_DRAWS: tuple[Card, ...] = (
    *("soldier", "soldier", "earthquake", "elf", "time-warp"),
    *("soldier", "soldier", "elf", "elf", "skeleton"),  # The rival's.
    *("elf", "opportunity", "skeleton", "goblin"),
    *("skeleton", "wizard", "goblin", "soldier"),  # The rival's.
    *("elf", "elf", "skeleton", "wizard"),
)
_OTHERS = without(DECK, _HAND + _RIVALS_HAND + _WIZARDS.cards + _DRAWS)

_OPENING = State(
    players=(Player(_HAND, score=35), Player(_RIVALS_HAND, sets=(_WIZARDS,), score=70)),
    draw_pile=_DRAWS + _OTHERS[20:],
    discard_pile=_OTHERS[:20],
    target=ONE_DECK_TARGET,
    turn=LEARNER,
)

_STEPS = (
    Step(
        gettext_noop(
            "Welcome! The first to 100 points wins. %(rival)s has 70 and you have 35, "
            "so let’s stage a comeback."
        )
    ),
    Step(
        gettext_noop("Cards of one suit make a set, and big sets pay best: three score 3 × 3."),
        gettext_noop("Tap a Goblin to pick all three, then the button below."),
        action="set:goblin:3:0",
        why=gettext_noop("That works too, but your three Goblins show what a set is worth."),
    ),
    Step(
        gettext_noop(
            "You get two plays a turn. A set scores its size × all the cards of its suit on the "
            "table, even %(rival)s’s."
        ),
        gettext_noop("Tap a Wizard, and play both for 2 × 5."),
        action="set:wizard:2:0",
        why=gettext_noop("Save the rest. Your two Wizards score off %(rival)s’s three."),
        replies=("set:goblin:2:0", "set:soldier:3:0"),
    ),
    Step(
        gettext_noop(
            "You drew back up to seven, and your old sets left as your turn began. "
            "A Clone joins any set."
        ),
        gettext_noop("Tap a Soldier, then the Clone."),
        action="set:soldier:2:1",
        why=gettext_noop("Two Soldiers and the Clone score 18, the most that you can get."),
    ),
    Step(
        gettext_noop(
            "Careful! %(rival)s needs only 11 points, and could score off those six Soldiers."
        ),
        gettext_noop("Play Earthquake to clear the table."),
        action="special:earthquake",
        why=gettext_noop("That leaves six Soldiers out, and two more would win it for %(rival)s."),
        replies=("set:soldier:2:0", "set:elf:2:0"),
    ),
    Step(
        gettext_noop(
            "Just in time: those Soldiers scored 4, not 16. Now you need more than two plays."
        ),
        gettext_noop("Play Time Warp to lift the limit."),
        action="special:time-warp",
        why=gettext_noop("Two plays cannot reach 100. Time Warp gives you as many as you like."),
    ),
    Step(
        gettext_noop("For the rest of this turn, play all you like. Prosper is a sure 5 points."),
        gettext_noop("Play Prosper."),
        action="special:prosper",
        why=gettext_noop("Take Prosper’s 5 points first. You will need them."),
    ),
    Step(
        gettext_noop("%(rival)s left two Elves on the table. If only you held more Elves…"),
        gettext_noop("Play Opportunity to draw four cards."),
        action="special:opportunity",
        why=gettext_noop("Draw first: one big set scores more than two small ones."),
    ),
    Step(
        gettext_noop("There they are! Your four Elves make six on the table, and 4 × 6 is 24."),
        gettext_noop("Play all four Elves to win."),
        action="set:elf:4:0",
        why=gettext_noop("So close! You need 23 points, and all four Elves score 24."),
    ),
)

LESSON = Lesson(
    Setup(seats=2),
    _OPENING,
    _STEPS,
    closing_text=gettext_noop(
        "That is the whole game: save up big sets, score off what others lay, "
        "and mind what you leave for them."
    ),
)
