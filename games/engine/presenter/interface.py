"""The interface of a presenter: it turns views, actions and events into text and display data."""

from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar, runtime_checkable

from msgspec import Struct

from games.engine.contract import Action, Event
from games.engine.text.translation import gettext

ViewT_contra = TypeVar("ViewT_contra", bound=Struct, contravariant=True)
ActionT_contra = TypeVar("ActionT_contra", bound=Action, contravariant=True)


class Reader(Struct, frozen=True):
    """The seat that a text is written for (`None` for a spectator), and every seat's name."""

    seat: int | None
    names: tuple[str, ...]
    stand_ins: tuple[int, ...] = ()
    """The people's seats that bots were playing when this happened."""

    def subject(self, seat: int) -> str:
        """What a seat is called: its name, "You", or the bot that was playing it.

        It fills a sentence's slot only where `is_you` is false, as "You" takes other verb forms.
        """
        if seat not in self.stand_ins:
            return gettext("You") if seat == self.seat else self.names[seat]
        if seat == self.seat:
            # Translators: It fills a slot for a player's name, as does the next.
            return gettext("Your stand-in bot")
        return gettext("%(name)s’s stand-in bot") % {"name": self.names[seat]}

    def is_you(self, seat: int) -> bool:
        """Whether what this seat did is told in a message of its own that says "You"."""
        return seat == self.seat and seat not in self.stand_ins


class FollowUp(Struct, frozen=True):
    """A second button for an action, which also plays the seat's next one."""

    key: str
    """The next action, such as ending the turn. The view alone must show that it will be legal."""
    label: str
    """A few words for both, since it stands beside the first action's own button."""


class Offer(Struct, frozen=True):
    """The button for one legal action, and what must be tapped to show it."""

    label: str
    """The button's text. It names the act and its result."""
    picks: tuple[str, ...] = ()
    """What to tap before the button shows: the `data-pick` values of cards, seats and piles.

    The first is tapped first and the others in any order. Things that are interchangeable share
    a value, which is then repeated here. With no picks the button shows while nothing is picked.
    A second value that starts with `use-` says how the card is used, and is tapped second.
    """
    follow_up: FollowUp | None = None


class Target(Struct, frozen=True):
    """A public thing on the table that a line of chat can point at."""

    place: str
    """A word in its `data-place`."""
    seat: int
    """Whose it is. A seat's targets are listed together."""
    name: str
    """What it is called among its seat's, such as "Drifter"."""
    label: str
    """What it is called in a line, such as "Mina’s Drifter"."""


class Presenter(Protocol[ViewT_contra, ActionT_contra]):
    """Pure functions that never see a state. A game's `presenter/interface.py` has them.

    All their text is plain, and is escaped where it is shown.
    """

    def prompt(self, view: ViewT_contra, reader: Reader, /) -> str:
        """One sentence, while the match runs: who is to act, and what they do now."""

    def offer(self, view: ViewT_contra, action: ActionT_contra, reader: Reader, /) -> Offer:
        """The label and the picks of a legal action."""

    def merit(self, view: ViewT_contra, action: ActionT_contra, reader: Reader, /) -> str:
        """Why a legal action is good, from the view of the seat that may take it.

        It is a sentence or two with no subject and no "you", since anyone may read it.
        """

    def drawback(
        self, view: ViewT_contra, played: ActionT_contra, better: ActionT_contra, reader: Reader, /
    ) -> str:
        """What is wrong with one legal action beside a better one, in the manner of `merit`."""

    def narrate(self, event: Event, reader: Reader, /) -> str:
        """The event as a sentence for the log, or "" if it is not worth a line.

        A replay tells one seat's secrets to other readers, so even those name their seat.
        A stand-in is never said to have won the match, since its seat may have resigned.
        """

    def board(
        self,
        view: ViewT_contra,
        actions: Sequence[ActionT_contra],
        fresh: Sequence[Event],
        reader: Reader,
        /,
    ) -> object:
        """What the game's templates draw, with a reason on each card that cannot be used.

        `fresh` holds the events that have only just happened, for the table to animate.
        """

    def scores(self, view: ViewT_contra, /) -> tuple[int, ...]:
        """Each seat's progress as a number, from a spectator's view, for the score chart."""

    def scoring_note(self) -> str:
        """One sentence on what `scores` counts, or "" if `result_text` always shows the score."""

    def margin_text(self, lead: int, /) -> str:
        """A final lead in `scores`, such as "Won by 2 planets", or "Lost by 1 planet" for -1."""

    def result_text(self, view: ViewT_contra, seat: int, /) -> str:
        """A seat's result in a few words, such as "87 points"."""

    def verdict(self, view: ViewT_contra, reader: Reader, /) -> str:
        """One sentence on how a match that was played to its end was won."""

    def gallery(self) -> object:
        """The cards that the game's rules page and its showcase draw."""


@runtime_checkable
class Pointing(Protocol[ViewT_contra]):
    """What a presenter may add, so that chat can point at things on the table."""

    def targets(self, view: ViewT_contra, reader: Reader, /) -> Iterable[Target]:
        """What can be pointed at now, in a spectator's view."""


@runtime_checkable
class Consequences(Protocol):
    """What a presenter may add, if some of its sentences do not name their event's seat."""

    def is_consequence(self, event: Event, /) -> bool:
        """Whether its sentence only tells what came of the line before, and so goes with it."""


def first_reason(reasons: Iterable[str]) -> str:
    """The first that is not empty. With none, it admits that the table shows no difference."""
    return next(filter(None, reasons), "") or gettext(
        "Nothing on the table sets the two moves apart. The other won more often when played out."
    )
