"""Works out the position after a move, as far as its player can see, and what is at stake there."""

from msgspec import Struct
from msgspec.structs import replace

from games.solarcards.rules import cards, legal_actions, tableau
from games.solarcards.rules.actions import Attack, Defend, Play, PlayAnomaly, Stand, Summon, Take
from games.solarcards.rules.cards import KIND, RADIUS, STAR, without
from games.solarcards.rules.ladder import PLANETS_FOR_A_STAR, planets_on
from games.solarcards.rules.state import ACTING_PHASES, Phase
from games.solarcards.rules.tableau import POINTS, Post, Table
from games.solarcards.rules.view import View


class Threat(Struct, frozen=True):
    """An attack that a rival could make on their next turn, with no anomaly."""

    seat: int
    attacker: str
    target: str


def after(view: View, play: Play) -> View:
    """The view after a play, before any card is drawn. Only tables, hand and turn are kept true."""
    table = view.player.table
    match play:
        case Summon(card, sacrificed):
            return _acted(_summoned(view, tableau.remove(table, *sacrificed), card))
        case Attack(_, victim, target):
            view = replace(view, turn=replace(view.turn, attacked=True))
            return _acted(_destroyed(view, victim, target))
        case Defend(defender, card):
            return _in_phase(_with_table(view, tableau.defend(table, defender, card)), "move")
        case Stand(card):
            return _in_phase(_with_table(view, tableau.stand(table, card)), "move")
        case Take(card):
            return _in_phase(replace(view, hand=(*view.hand, card)), "action")
        case PlayAnomaly(card):
            turn = replace(view.turn, anomaly=card)
            return _with_effect(replace(view, turn=turn, hand=without(view.hand, card)), play)
    return _in_phase(view, "move")


def is_win(play: Play) -> bool:
    return isinstance(play, Summon) and KIND[play.card] == STAR


def leads_to_win(view: View, play: Play) -> bool:
    """Whether the play summons the Star, or makes sure that this turn can."""
    if is_win(play):
        return True
    view = after(view, play)
    if planets_on(view.player.table) < PLANETS_FOR_A_STAR - 1:
        return False
    following: list[Play] = []
    if view.turn.phase == "search":
        following += map(Take, _own_deck(view)[:1])  # The Star comes first, if it is there.
    elif view.turn.phase in ACTING_PHASES:
        following += legal_actions.summons(view, view.hand)
    return any(leads_to_win(view, each) for each in following)


def is_still_open(then: View, play: Play) -> bool:
    """Whether the rest of the turn can make this summon or attack."""
    if then.turn.phase not in ACTING_PHASES:
        return False
    return play in (
        *legal_actions.summons(then, then.hand),
        *legal_actions.attacks(then, then.turn.anomaly),
    )


def best_action(view: View) -> Summon | Attack | None:
    """The summon or attack that would now bring or destroy the greatest body short of a Star."""
    if view.turn.phase not in ACTING_PHASES:
        return None
    actions: list[Summon | Attack] = [
        *legal_actions.summons(view, view.hand),
        *legal_actions.attacks(view, view.turn.anomaly),
    ]
    return max(
        (each for each in actions if not is_win(each)),
        key=lambda each: rank(each.target if isinstance(each, Attack) else each.card),
        default=None,
    )


def worst_threat(view: View) -> Threat | None:
    """The attack that would cost the player on turn most, if the turn ended here."""
    if view.player.eclipsed:
        return None
    threats = [
        Threat(seat, attacker, post.front)
        for seat, enemy in legal_actions.enemies(view)
        if not enemy.resting
        for attacker in tableau.lone_cards(enemy.table)
        for post in view.player.table
        if RADIUS[attacker] > RADIUS[post.front]
    ]
    return max(threats, key=lambda each: (*rank(each.target), RADIUS[each.attacker]), default=None)


def at_risk(view: View) -> int:
    """The points of the card that the worst threat would take."""
    threat = worst_threat(view)
    return POINTS[KIND[threat.target]] if threat else 0


def opened_attack(view: View, play: PlayAnomaly) -> Attack | None:
    """The attack on the best target that a Wormhole or a Slingshot brings within reach."""
    before = {(each.victim, each.target) for each in legal_actions.attacks(view, None)}
    attacks = legal_actions.attacks(view, play.card)
    opened = (each for each in attacks if (each.victim, each.target) not in before)
    return max(opened, key=lambda attack: rank(attack.target), default=None)


def largest_attacker(view: View) -> str | None:
    return max(tableau.lone_cards(view.player.table), key=RADIUS.__getitem__, default=None)


def rank(body: str) -> tuple[int, int]:
    """Orders bodies on a table by their kind, and then by their radius."""
    return POINTS[KIND[body]], RADIUS[body]


def is_larger(card: str, other: str) -> bool:
    return RADIUS.get(card, 0) > RADIUS.get(other, 0)


def _own_deck(view: View) -> tuple[str, ...]:
    player = view.player
    return without(view.deck_list, *view.hand, *player.graveyard, *tableau.cards_on(player.table))


def _with_effect(view: View, play: PlayAnomaly) -> View:
    match play:
        case PlayAnomaly(cards.ACCRETION | cards.CAPTURE, bodies):
            return _summoned(view, view.player.table, *bodies)
        case PlayAnomaly(cards.BLACK_HOLE, (target,), int(victim)):
            return _destroyed(view, victim, target)
        case PlayAnomaly(cards.NEBULA, bodies):
            return replace(view, hand=view.hand + bodies)
        case PlayAnomaly(cards.ECLIPSE):
            return _with_player(view, view.turn.seat, eclipsed=True)
        case PlayAnomaly(cards.GRAVITY_LENS):
            return _in_phase(view, "search")
        case PlayAnomaly(cards.BIG_BANG):
            return _in_phase(view, "big-bang")
    return view


def _summoned(view: View, table: Table, *bodies: str) -> View:
    view = _with_table(view, (*table, *map(Post, bodies)))
    return replace(view, hand=without(view.hand, *bodies))


def _destroyed(view: View, victim: int, target: str) -> View:
    return _with_player(view, victim, table=tableau.remove(view.players[victim].table, target))


def _acted(view: View) -> View:
    again = view.turn.anomaly == cards.TIME_DILATION and view.turn.phase != "second-action"
    return _in_phase(view, "second-action" if again else "move")


def _in_phase(view: View, phase: Phase) -> View:
    return replace(view, turn=replace(view.turn, phase=phase))


def _with_table(view: View, table: Table) -> View:
    return _with_player(view, view.turn.seat, table=table)


def _with_player(view: View, seat: int, **changes: object) -> View:
    changed = replace(view.players[seat], **changes)
    return replace(view, players=(*view.players[:seat], changed, *view.players[seat + 1 :]))
