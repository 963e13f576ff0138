"""The forms for a table's settings: seats, clock, visibility, rating and game options."""

from collections.abc import Iterable, Sequence

from django import forms
from django.http import QueryDict
from django.utils.functional import lazy
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from cardgames.accounts.models import User
from cardgames.clubs.models import Club
from cardgames.decks.tables import limiting_options
from cardgames.lobby.models import Table
from cardgames.lobby.tables import rated_rules
from cardgames.lobby.tables.likely_length import likely_length
from cardgames.lobby.tables.seat_choices import default_options
from cardgames.matches.timing.clocks import Clock
from games.engine.decks import Decks
from games.engine.game import AnyGame
from games.engine.text.wording import all_of, one_of


def _choice_label(label: object, description: object) -> SafeString:
    return format_html("<b>{}</b><small>{}</small>", label, description)


choice_label = lazy(_choice_label, SafeString)
"""Formats the label of a choice, with a line of explanation under it."""


class ClockForm(forms.Form):
    clock = forms.ChoiceField(
        label=_("Time for each turn"),
        choices={
            # Translators: These are narrow buttons, three to a row on a phone.
            Clock.LIVE_30: _("Live: 30 s"),
            Clock.LIVE: _("Live: 60 s"),
            Clock.LIVE_120: _("Live: 120 s"),
            Clock.ONE_DAY: _("1 day"),
            Clock.THREE_DAYS: _("3 days"),
            Clock.SEVEN_DAYS: _("7 days"),
            Clock.NONE: _("No clock"),
        },
        initial=Clock.LIVE,
        widget=forms.RadioSelect({"class": "choices-inline clock-choices"}),
        help_text=_("A bot plays a turn that you miss, and three missed in a row resign."),
    )


class LengthForm(ClockForm):
    """The settings that decide how long a match takes: seats, clock and the game's options."""

    def __init__(self, game: AnyGame, data: QueryDict | None = None) -> None:
        super().__init__(data)
        self.game = game
        self.fields["most_seats"] = _seats_field(game)
        if game.options:
            self.fields["options"] = options_field(game)

    def likely_length(self) -> str:
        """Estimates the length for the values that the form shows, or "" if they are not valid."""
        if self.has_error("most_seats") or self.has_error("clock"):
            return ""
        shown = {field.name: field.value() for field in self}
        table = Table(
            slug=self.game.slug,
            most_seats=int(shown["most_seats"]),
            clock=shown["clock"],
            options=shown.get("options") or [],
        )
        return likely_length(table)


class TableForm(LengthForm):
    """Asks for a new table's settings. Its cleaned data are keyword arguments of `open_table`."""

    is_public = forms.TypedChoiceField(
        label=_("Who can join"),
        choices={
            "no": choice_label(_("By link"), _("Whoever is sent the link.")),
            "yes": choice_label(
                pgettext_lazy("who can join a table", "Public"),
                _("Anyone on this site can join or watch."),
            ),
        },
        coerce=lambda value: value == "yes",
        initial="no",
        widget=forms.RadioSelect,
    )
    is_rated = forms.BooleanField(
        label=choice_label(
            _("Rated"), _("The result changes everyone’s rating. No bots, guests or hints.")
        ),
        required=False,
    )

    def __init__(self, host: User, game: AnyGame, data: QueryDict | None = None) -> None:
        super().__init__(game, data)
        self.fields["is_rated"].help_text = options_of_rated_play(game)
        if (clubs := list(Club.objects.of(host.pk).order_by("name"))) or self.data.get("club"):
            self.fields["club"] = _club_field(clubs)
        if host.is_guest:
            self._keep_by_link_and_unrated()

    def table_options(self) -> list[str]:
        """The options that the table would have, with the boxes ticked as they are shown."""
        return self._with_rated_option(self._ticked())

    def how_to_allow(self, decks: Decks, cards: Sequence[str]) -> str:
        """Says which boxes to untick, for a legal deck that the table would refuse."""
        labels = {option.key: gettext(option.label) for option in self.game.options}
        ticked = self._ticked()
        kept = [key for key in ticked if not decks.problems_at(cards, [key])]
        boxes = [labels[key] for key in ticked if key not in kept]
        if decks.problems_at(cards, self._with_rated_option(kept)):
            boxes.append(gettext("Rated"))
        words = {"boxes": all_of(_quoted(boxes))}
        if added := [labels[key] for key in self.table_options() if key not in ticked]:
            sentence = gettext(
                "“Rated” turns on “%(option)s”. To play this deck, untick %(boxes)s."
            )
            return sentence % (words | {"option": added[0]})
        return gettext("To play this deck, untick %(boxes)s.") % words

    def free_tables_only(self) -> str:
        """Describes a deck over the price limit, in words that hold whatever is ticked."""
        boxes = [*(gettext(each.label) for each in limiting_options(self.game)), gettext("Rated")]
        sentence = gettext("Free tables only: not with %(boxes)s.")
        return sentence % {"boxes": one_of(_quoted(boxes))}

    def _ticked(self) -> list[str]:
        shown = self["options"].value() if "options" in self.fields else []
        return [option.key for option in self.game.options if option.key in shown]

    def _with_rated_option(self, options: Sequence[str]) -> list[str]:
        return rated_rules.options_for(self.game, options, is_rated=bool(self["is_rated"].value()))

    def _keep_by_link_and_unrated(self) -> None:
        public, rated = self.fields["is_public"], self.fields["is_rated"]
        public.disabled = True
        public.help_text = _("A guest’s tables are by link. Add a password to open public ones.")
        # Only the box is disabled, so that a tick is refused and not ignored.
        rated.widget.attrs["disabled"] = True
        rated.help_text = _("Guests cannot play rated matches. Add a password first.")


def _club_field(clubs: Sequence[Club]) -> forms.Field:
    by_id = {club.pk: club for club in clubs}
    return forms.TypedChoiceField(
        label=_("Open it to a club"),
        choices={"": _("No club")} | {pk: str(club) for pk, club in by_id.items()},
        coerce=by_id.__getitem__,
        empty_value=None,
        required=False,
        help_text=_("Its members see it on the club’s page, and can join or watch with no link."),
        error_messages={"invalid_choice": _("You are no longer in that club.")},
    )


def _seats_field(game: AnyGame) -> forms.Field:
    return forms.TypedChoiceField(
        label=_("Seats"),
        choices={count: str(count) for count in range(game.min_seats, game.max_seats + 1)},
        coerce=int,
        initial=game.min_seats,
        widget=forms.RadioSelect({"class": "choices-inline"}),
        help_text=_("You can start with fewer, or fill seats with bots."),
    )


def options_field(game: AnyGame) -> forms.Field:
    return forms.MultipleChoiceField(
        label=_("Options"),
        choices={
            each.key: choice_label(_(each.label), _(each.description)) for each in game.options
        },
        initial=default_options(game),
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text=_meaning_of_free_table(game),
    )


def _meaning_of_free_table(game: AnyGame) -> str:
    if not (labels := [gettext(option.label) for option in limiting_options(game)]):
        return ""
    sentence = gettext("Without %(options)s it is a free table, which has no price limit.")
    return sentence % {"options": one_of(_quoted(labels))}


def options_of_rated_play(game: AnyGame) -> str:
    labels = {option.key: gettext(option.label) for option in game.options}
    if not (needed := [labels[key] for key in game.rated_options]):
        return ""
    sentence = gettext("A rated match needs %(options)s. Otherwise “%(first)s” is turned on.")
    return sentence % {"options": one_of(_quoted(needed)), "first": needed[0]}


def _quoted(labels: Iterable[str]) -> list[str]:
    return [gettext("“%(option)s”") % {"option": each} for each in labels]
