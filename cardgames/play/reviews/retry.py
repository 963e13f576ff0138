"""Plays a mistake's position again, on a fresh deal that fits what its seat knew.

Nothing is stored, and the match's own seed and hidden cards are never used.
"""

from dataclasses import dataclass, replace
from typing import Any, Self

from django.http import QueryDict
from django.utils.translation import gettext as _

from cardgames.common.refusals import Refused
from cardgames.common.requests import whole_number
from cardgames.matches.updates import Entry
from cardgames.play.reviews.mistakes import Mistake
from games.engine import bots, referee
from games.engine.chance import Chance, seed_from
from games.engine.contract import known_to
from games.engine.referee import Position, Sight

# Each request plays them all again, so their number is bounded. The bots' moves count.
MAX_MOVES = 600


@dataclass(frozen=True)
class Attempt:
    """All the state of a try, which its address carries."""

    deal: int = 1
    moves: tuple[int, ...] = ()
    """The player's own, each as an index into the legal actions."""
    plays_on: bool = False
    """Whether the bots answer. Until then the try stops after one move, to compare it."""

    @classmethod
    def parse(cls, query: QueryDict) -> Self:
        moves = query.get("moves", "")
        texts = [query.get("deal", "1"), *(moves.split(".") if moves else ())]
        numbers = [number for number in map(whole_number, texts) if number is not None]
        if len(numbers) < len(texts):
            raise _bad_address()
        deal, *indexes = numbers
        return cls(deal, tuple(indexes), plays_on=len(indexes) + ("on" in query) > 1)

    @property
    def query(self) -> dict[str, str]:
        moves = {"moves": ".".join(map(str, self.moves))} if self.moves else {}
        return {"deal": str(self.deal), **moves, **({"on": "1"} if self.plays_on else {})}

    @property
    def is_paused(self) -> bool:
        return bool(self.moves) and not self.plays_on


class Retry:
    """The table after an attempt's moves. Raises `Refused` if they cannot be played."""

    def __init__(self, mistake: Mistake, attempt: Attempt) -> None:
        self.attempt, self._game, self._seat = attempt, mistake.game, mistake.seat
        self._seed = seed_from(f"retry:{mistake.move}:{attempt.deal}")
        sight, seats = mistake.choice.sight, range(len(mistake.roster.seats))
        state = self._game.rules.sample(sight.view, mistake.choice.known_events, Chance(self._seed))
        self._position = Position(state, len(seats), sight.number, sight.resigned)
        # What the other seats saw in secret belongs to the true deal, so they start without it.
        public = mistake.events_known_to(None)
        self._known = [list(public) for _seat in seats]
        self.entries: list[Entry] = []
        """Each move of the try, as the seat may know it."""
        self.first_key = ""
        self._shown = 0
        for index in attempt.moves:
            self._play_own(index)

    @property
    def sight(self) -> Sight[Any, Any]:
        return referee.sight(self._game, self._position, self._seat)

    @property
    def fresh(self) -> list[Entry]:
        """The moves that the last press brought."""
        return self.entries[self._shown :]

    @property
    def is_at_limit(self) -> bool:
        return len(self.entries) >= MAX_MOVES

    @property
    def actions(self) -> tuple[Any, ...]:
        return () if self.is_at_limit or self.attempt.is_paused else self.sight.actions

    def after(self, key: str) -> Attempt:
        keys = [action.key for action in self.actions]
        if key not in keys:
            raise Refused(_("That move is not allowed now."))
        return replace(self.attempt, moves=(*self.attempt.moves, keys.index(key)))

    def _play_own(self, index: int) -> None:
        actions = self.sight.actions
        if self.is_at_limit or index >= len(actions):
            raise _bad_address()
        self.first_key = self.first_key or actions[index].key
        # "Play on" comes after the first move has been shown.
        self._shown = len(self.entries) or int(self.attempt.plays_on)
        self._play(self._seat, actions[index].key)
        while self.attempt.plays_on and (seat := self._bot_to_move()) is not None:
            sight = referee.sight(self._game, self._position, seat)
            chance = Chance(seed_from(f"bot:{self._seed}"), sight.number)
            self._play(seat, bots.choose(self._game, bots.NORMAL, sight, self._known[seat], chance))

    def _bot_to_move(self) -> int | None:
        """The seat that `normal` moves for next. It also makes the player's forced passes."""
        decision = referee.decision(self._game, self._position)
        if self.is_at_limit or not decision.seats:
            return None
        if self._seat not in decision.seats:
            return decision.seats[0]
        return self._seat if decision.kind == "reaction" and len(self.sight.actions) == 1 else None

    def _play(self, mover: int, key: str) -> None:
        self._position, events = referee.play(self._game, self._position, self._seed, mover, key)
        for seat, known in enumerate(self._known):
            known += known_to(seat, events)
        self.entries.append(Entry(self._position.number, known_to(self._seat, events)))


def _bad_address() -> Refused:
    return Refused(_("This address does not describe a try that can be played."))
