"""Creates, renames and changes decks. Each change is saved immediately."""

from collections.abc import Callable, Sequence

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cardgames.accounts.models import User
from cardgames.common.refusals import Refused
from cardgames.decks.models import MAX_NAME_LENGTH, Deck
from cardgames.decks.trials import retention
from games.engine.chance import Chance, new_seed
from games.engine.decks import Decks

MAX_DECKS = 200


@transaction.atomic
def create(owner: User, slug: str, name: str, cards: Sequence[str] = ()) -> Deck:
    """Creates a deck. If the owner already uses the name, a number is appended."""
    # Of two requests at once, the second waits here, so they cannot both pass `MAX_DECKS`.
    User.objects.lock(owner.pk)
    names = list(Deck.objects.filter(owner=owner).values_list("name", flat=True))
    if len(names) >= MAX_DECKS:
        message = ngettext(
            "You have %(limit)d deck, which is the limit. Delete one first.",
            "You have %(limit)d decks, which is the limit. Delete one first.",
            MAX_DECKS,
        )
        raise Refused(message % {"limit": MAX_DECKS})
    name = _unused(tidy_name(name) or _("New deck"), names)
    return Deck.objects.create(owner=owner, slug=slug, name=name, cards=list(cards))


def rename(deck: Deck, name: str) -> None:
    # `save` would raise if another tab had just deleted the deck.
    Deck.objects.filter(pk=deck.pk).update(name=name, changed_at=timezone.now())


@transaction.atomic
def delete(deck: Deck) -> None:
    # A trial that is being started holds this lock, so it is deleted too and not left behind.
    User.objects.lock(deck.owner_id)
    retention.pass_to_copies(deck)
    deck.delete()


def tidy_name(name: str) -> str:
    """Returns the name on one line, without unprintable or direction-changing characters."""
    # The zero-width joiner holds emoji and some scripts together.
    kept = "".join(c if c.isprintable() or c in "\u200c\u200d" else " " for c in name)
    return " ".join(kept.split())


def add(decks: Decks, deck: Deck, card: str) -> None:
    """Adds a card. A kind may go over its quota, so that one can add first and remove later."""

    def with_card(cards: list[str]) -> Sequence[str]:
        if card in cards:
            return cards
        if clash := decks.clash(cards, card):
            raise Refused(clash)
        return [*cards, card]

    _change(decks, deck, with_card)


def remove(decks: Decks, deck: Deck, card: str) -> None:
    _change(decks, deck, lambda cards: [other for other in cards if other != card])


def fill(decks: Decks, deck: Deck) -> None:
    _change(decks, deck, lambda cards: decks.fill(cards, Chance(new_seed())))


def in_pool(decks: Decks, cards: Sequence[str]) -> list[str]:
    """Returns the cards in the standard order, without any that the game no longer has."""
    return [card.id for card in decks.pool() if card.id in cards]


def reread(deck: Deck) -> None:
    """Locks and rereads the deck, so that two tabs do not lose updates."""
    try:
        deck.refresh_from_db(from_queryset=Deck.objects.select_for_update())
    except Deck.DoesNotExist:
        raise Refused(_("This deck has been deleted.")) from None


@transaction.atomic
def _change(decks: Decks, deck: Deck, change: Callable[[list[str]], Sequence[str]]) -> None:
    reread(deck)
    deck.cards = in_pool(decks, change(in_pool(decks, deck.cards)))
    deck.save(update_fields=["cards", "changed_at"])


def _unused(name: str, taken: Sequence[str]) -> str:
    endings = ("", *(f" {number}" for number in range(2, len(taken) + 2)))
    names = (name[: MAX_NAME_LENGTH - len(ending)].rstrip() + ending for ending in endings)
    return next(each for each in names if each not in taken)
