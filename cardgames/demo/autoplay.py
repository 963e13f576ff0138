"""Starts and plays the demo's matches, through the lobby and the gate as people's own are."""

from collections.abc import Sequence

from cardgames.accounts.models import User
from cardgames.lobby.models import Table
from cardgames.lobby.tables import lifecycle, seating
from cardgames.matches import gate, seals
from cardgames.matches.history.positions import events_of, position_of
from cardgames.matches.models import Match, Move
from cardgames.matches.timing.clocks import Clock
from games.engine import bots, referee
from games.engine.chance import Chance, new_seed
from games.engine.contract import RESIGN, Event, known_to
from games.engine.game import AnyGame


def start(
    game: AnyGame,
    people: Sequence[User],
    *,
    with_bot: bool = False,
    is_public: bool = False,
    is_rated: bool = False,
) -> Table:
    """The first person hosts. Bots fill any other seats that the game needs.

    The clock is the slowest, so that nobody runs out of time while the demo is being tried.
    """
    host, *others = people
    seats = min(max(len(people) + with_bot, game.min_seats), game.max_seats)
    table = lifecycle.open_table(
        host,
        game,
        most_seats=seats,
        clock=Clock.SEVEN_DAYS,
        is_public=is_public,
        is_rated=is_rated and seats == len(people),
    )
    for _ in range(seats - len(people)):
        seating.add_bot(table.pk, host)
    for person in others:
        seating.sit(table.pk, person, table.token)
    return Table.objects.get(pk=table.pk)


def play(table: Table, *, rounds: int | None = None) -> None:
    """Plays to the end or, given `rounds`, until the host has had so many turns and is to move.

    The normal bot chooses for everyone, from what their seat may know.
    """
    play_match(Match.objects.get(table=table), table.host_id, rounds=rounds)


def play_match(
    match: Match, host_id: int, *, rounds: int | None = None, level: str = bots.NORMAL
) -> None:
    """As `play`, where the bot of this level chooses for the host."""
    game, seats, chance = match.game, list(match.seats.all()), Chance(new_seed())
    known: list[list[Event]] = [[] for _ in seats]
    unread = hosts_turns = 0
    while not match.ended:
        position = position_of(match)
        decision = referee.decision(game, position)
        seat = seats[decision.seats[0]]
        if seat.user_id == host_id and decision.kind == "turn" and not decision.is_mid_turn:
            if hosts_turns == rounds:
                return
            hosts_turns += 1
        for _number, events in events_of(match, unread):
            for number, seen in enumerate(known):
                seen += known_to(number, events)
        unread = match.last_move + 1
        sight = referee.sight(game, position, seat.number)
        bot = level if seat.user_id == host_id else bots.NORMAL
        luck = Chance(seals.bot_seed(match)) if match.is_sealed else chance
        key = bots.choose(game, bot, sight, known[seat.number], luck)
        cause = Move.Cause.BOT if seat.is_played_by_bot else Move.Cause.PERSON
        gate.submit(match.pk, seat.number, decision.number, key, cause)
        match.refresh_from_db(fields=["snapshot", "last_move", "ended"])


def resign(table: Table, person: User) -> None:
    """It does nothing to a match that is over."""
    if match := Match.objects.filter(table=table, ended="").first():
        gate.submit(match.pk, match.seats.get(user=person).number, 0, RESIGN, Move.Cause.PERSON)
