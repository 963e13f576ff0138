"""Turns trials into what a page shows: shares won, their intervals, and what has changed since."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Q
from django.utils.translation import gettext as _

from cardgames.accounts.models import User
from cardgames.decks.models import Deck, Trial, trial_key
from games.engine.decks import Decks, Starter
from games.engine.game import AnyGame
from games.engine.intervals import wilson_interval


@dataclass(frozen=True)
class Share:
    """A share of matches won and its 95% interval, in whole percents."""

    won: int
    low: int
    high: int

    @classmethod
    def of(cls, wins: float, matches: int) -> "Share":
        low, high = wilson_interval(wins / matches, matches)
        return cls(round(100 * wins / matches), round(100 * low), round(100 * high))

    @property
    def width(self) -> int:
        return self.high - self.low

    @property
    def verdict(self) -> str:
        """Calls a deck stronger or weaker only if its whole interval is on that side of a half."""
        if self.low > 50:
            return _("Stronger than the starter decks")
        if self.high < 50:
            return _("Weaker than the starter decks")
        return _("About as strong as the starter decks")


@dataclass(frozen=True)
class Result:
    """A trial as far as it has got. It has no shares until a round has been played."""

    trial: Trial
    played: int
    matches: int
    overall: Share | None
    by_starter: list[tuple[Starter, Share]]


@dataclass(frozen=True)
class EarlierResult:
    """A trial of cards that the deck no longer holds."""

    result: Result
    had: list[str]
    """The names of its cards that the deck has since lost."""
    lacked: list[str]
    """The names of the cards that the deck has since gained."""


def results_of(
    game: AnyGame, decks: Decks, deck: Deck
) -> tuple[Result | None, list[EarlierResult]]:
    """The result of the deck's present cards, if they have been tried, and its earlier ones."""
    key = trial_key(game, deck.cards)
    owned = Trial.objects.filter(owner=deck.owner_id, version=game.version)
    results = [_result(decks, trial) for trial in owned.filter(Q(key=key) | Q(deck=deck))]
    current = next((each for each in results if each.trial.key == key), None)
    earlier = [each for each in results if each is not current and not each.trial.has_failed]
    return current, [_compared(decks, each, deck.cards) for each in earlier]


def shares_by_key(owner: User) -> dict[str, Share]:
    """The overall share of each of a person's finished trials, in one query."""
    ended = Trial.objects.filter(owner=owner, due_at=None).defer("cards")
    return {trial.key: _overall(trial) for trial in ended if trial.is_done}


def _result(decks: Decks, trial: Trial) -> Result:
    starters = decks.starters()
    played, matches = trial.played_each * len(starters), trial.matches_each * len(starters)
    if not played:
        return Result(trial, played, matches, None, [])
    shares = [Share.of(wins, trial.played_each) for wins in trial.wins]
    return Result(trial, played, matches, _overall(trial), list(zip(starters, shares, strict=True)))


def _overall(trial: Trial) -> Share:
    return Share.of(sum(trial.wins), trial.played_each * len(trial.wins))


def _compared(decks: Decks, result: Result, cards: Sequence[str]) -> EarlierResult:
    pool, then, now = decks.pool(), set(result.trial.cards), set(cards)
    return EarlierResult(
        result,
        had=[card.name for card in pool if card.id in then - now],
        lacked=[card.name for card in pool if card.id in now - then],
    )
