"""Decides which trials are kept: a deck's last few, which pass to its copies if it is deleted."""

from cardgames.decks.models import Deck, Trial

KEPT_PER_DECK = 10


def delete_oldest(deck: Deck, but: Trial) -> None:
    others = deck.trials.exclude(pk=but.pk).values_list("pk", flat=True)
    Trial.objects.filter(pk__in=list(others[KEPT_PER_DECK - 1 :])).delete()


def pass_to_copies(deck: Deck) -> None:
    """Gives each trial of a deck to another of its owner's decks with those cards, if any."""
    others = Deck.objects.filter(owner=deck.owner_id, slug=deck.slug).exclude(pk=deck.pk)
    by_cards = {frozenset(other.cards): other for other in others}
    for trial in deck.trials.all():
        if copy := by_cards.get(frozenset(trial.cards)):
            Trial.objects.filter(pk=trial.pk).update(deck=copy)
            delete_oldest(copy, but=trial)
