"""The cards in front of one player: which defend which, and what they score."""

from msgspec import Struct

from games.solarcards.rules.cards import DWARF, KIND, MOON, PLANET, STAR, Kind

POINTS: dict[Kind, int] = {MOON: 1, DWARF: 3, PLANET: 5, STAR: 0}


class Post(Struct, frozen=True):
    """An upright card, and the defender that lies in front of it if it has one."""

    card: str
    defender: str | None = None

    @property
    def front(self) -> str:
        """The card that takes the hits."""
        return self.defender or self.card


Table = tuple[Post, ...]


def cards_on(table: Table) -> tuple[str, ...]:
    return tuple([card for post in table for card in (post.card, post.defender) if card])


def lone_cards(table: Table) -> list[str]:
    """The upright cards with no defender. Only these can attack, or be given a defender."""
    return [post.card for post in table if post.defender is None]


def defenders(table: Table) -> list[str]:
    return [post.defender for post in table if post.defender]


def score(table: Table) -> int:
    return sum(POINTS[KIND[card]] for card in cards_on(table))


def remove(table: Table, *cards: str) -> Table:
    """Takes cards off the table. When one of a pair leaves, the other stands upright, alone."""
    remaining = []
    for post in table:
        if post.card not in cards:
            remaining.append(Post(post.card) if post.defender in cards else post)
        elif post.defender and post.defender not in cards:
            remaining.append(Post(post.defender))
    return tuple(remaining)


def defend(table: Table, defender: str, card: str) -> Table:
    others = remove(table, defender)
    return tuple([Post(card, defender) if post.card == card else post for post in others])


def stand(table: Table, defender: str) -> Table:
    """The defender stands next to the card that it was defending."""
    at = [post.defender for post in table].index(defender)
    return (*table[:at], Post(table[at].card), Post(defender), *table[at + 1 :])
