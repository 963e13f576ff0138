"""What a person is shown of each game's deal: their try, their friends' and their ranks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from cardgames.accounts.models import User
from cardgames.daily import days
from cardgames.daily.models import BOT_LEVEL, Try
from cardgames.daily.rankings import Ranker, Ranking, Row, add_accuracies
from cardgames.matches.bots.opponents import character_of
from games.engine.game import AnyGame

MAX_FRIENDS_SHOWN = 3


@dataclass(frozen=True)
class Card:
    """One game's deal on one day."""

    game: AnyGame
    attempt: Try | None = None
    circle: Sequence[Try] = ()
    """The ended tries of the reader and their friends, the best first."""
    own: Row | None = None
    """The reader's result. It and the rankings come from `with_results`."""
    among_friends: Ranking | None = None
    on_site: Ranking | None = None

    @property
    def bot_level(self) -> str:
        return self.attempt.deal.bot if self.attempt else BOT_LEVEL

    @property
    def bot_name(self) -> str:
        return character_of(self.game.slug, self.bot_level).name

    @property
    def rows(self) -> list[Row]:
        rankings = filter(None, (self.among_friends, self.on_site))
        return [*filter(None, [self.own]), *(row for each in rankings for row in each.rows)]


def cards_of(user: User, games: Sequence[AnyGame], day: date) -> list[Card]:
    """A card for each game, with no results yet. A guest's tries are at the practice deals."""
    own = Try.objects.with_deals().filter(user=user, deal__day=day, deal__is_practice=user.is_guest)
    tries = {each.deal.slug: each for each in own}
    circle = list(Ranker(user).of_friends().filter(deal__day=day))
    return [
        Card(game, tries.get(game.slug), [each for each in circle if each.deal.slug == game.slug])
        for game in games
    ]


def with_results(user: User, cards: Sequence[Card]) -> list[Card]:
    """Adds the result and the ranks of each of the reader's tries that has ended."""
    ranker = Ranker(user)
    ranked = [_with_result(ranker, card) for card in cards]
    add_accuracies(row for card in ranked for row in card.rows)
    return ranked


def card_with_rankings(user: User, game: AnyGame, day: date) -> Card:
    """A card with both rankings in full, unless the reader may still play the deal.

    Until then a result would tell them how far the deal can be won, and what to aim for.
    """
    (card,) = cards_of(user, [game], day)
    own = card.attempt if card.attempt and not card.attempt.deal.is_practice else None
    if not (own.ended_at if own else day < days.today()):
        return card
    ranker = Ranker(user)
    on_site = ranker.on_site(game.slug, day, own)
    card = replace(card, own=on_site.own, among_friends=ranker.among(card.circle), on_site=on_site)
    add_accuracies(card.rows)
    return card


def _with_result(ranker: Ranker, card: Card) -> Card:
    if not (card.attempt and card.attempt.ended_at):
        return card
    if card.attempt.deal.is_practice:
        return replace(card, own=Row(card.attempt, None))
    on_site = ranker.on_site(card.game.slug, card.attempt.deal.day, card.attempt, most=0)
    among_friends = ranker.among(card.circle, MAX_FRIENDS_SHOWN)
    return replace(card, own=on_site.own, among_friends=among_friends, on_site=on_site)
