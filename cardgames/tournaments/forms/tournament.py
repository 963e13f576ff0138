"""The form that makes a tournament. A preset fills it in, so it can be sent as it comes."""

from datetime import timedelta
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from cardgames.accounts.models import User
from cardgames.clubs.models import Club
from cardgames.lobby.forms.table import (
    ClockForm,
    choice_label,
    options_field,
    options_of_rated_play,
)
from cardgames.lobby.tables import rated_rules
from cardgames.matches.timing.clocks import LIVE_CLOCKS, Clock
from cardgames.tournaments import limits, organising
from cardgames.tournaments.formats.results import MAX_PLAYERS, MIN_PLAYERS, Format
from cardgames.tournaments.forms.plan import LIVE_LENGTHS, SLOW_LENGTHS, Plan
from cardgames.tournaments.forms.presets import Preset
from cardgames.tournaments.forms.start_time import (
    START,
    WallClockField,
    ZonedForm,
    round_time_after,
)
from cardgames.tournaments.models import FORMAT_LABELS, MAX_NAME_LENGTH, Tournament
from cardgames.tournaments.page.durations import MINUTE, in_words
from games.engine.game import AnyGame

USUAL_PLAYERS = 8
FORMAT_DESCRIPTIONS = {
    Format.SWISS: _("A few rounds, each against others who have done as well."),
    Format.ROUND_ROBIN: _("Everyone meets everyone."),
    Format.KNOCKOUT: _("Only the winner of each table goes on."),
}


def _lengths() -> dict[str, Any]:
    def named(lengths: tuple[timedelta, ...]) -> dict[int, str]:
        return {length // MINUTE: in_words(length) for length in lengths}

    return {
        "": gettext("To suit the game"),
        gettext("With a live clock"): named(LIVE_LENGTHS),
        gettext("With a clock of days"): named(SLOW_LENGTHS),
    }


class PlanForm(ClockForm):
    """The settings that decide how long a tournament takes."""

    players = forms.IntegerField(
        label=_("Players you expect"), min_value=MIN_PLAYERS, max_value=MAX_PLAYERS, required=False
    )
    format = forms.TypedChoiceField(
        label=_("Format"),
        choices={
            each.value: choice_label(FORMAT_LABELS[each], description)
            for each, description in FORMAT_DESCRIPTIONS.items()
        },
        coerce=Format,
        widget=forms.RadioSelect,
    )
    round_count = forms.IntegerField(
        label=_("Rounds of a Swiss"),
        min_value=1,
        max_value=limits.MAX_SWISS_ROUNDS,
        required=False,
        help_text=_("Leave it empty for enough to find one winner."),
    )
    is_twice_through = forms.BooleanField(
        label=choice_label(_("Twice through"), _("In a round robin, everyone meets twice.")),
        required=False,
    )
    is_all_at_once = forms.BooleanField(
        label=choice_label(
            _("All at once"), _("In a round robin with a clock of days, the rounds run together.")
        ),
        required=False,
    )
    round_length = forms.TypedChoiceField(
        label=_("Time for a round"),
        choices=_lengths,
        coerce=lambda minutes: int(minutes) * MINUTE,
        empty_value=None,
        required=False,
        help_text=_(
            "After this, bots finish any match that is still running. Rounds that are played all "
            "at once have this time in all."
        ),
    )
    is_rated = forms.BooleanField(
        label=choice_label(_("Rated"), _("Each match changes its players’ ratings. No guests.")),
        required=False,
    )

    def __init__(self, data: QueryDict | None, game: AnyGame) -> None:
        super().__init__(data)
        self.game = game
        clock = self.fields["clock"]
        assert isinstance(clock, forms.ChoiceField)
        clock.choices = [each for each in clock.widget.choices if each[0] != Clock.NONE]
        self.fields["is_rated"].help_text = options_of_rated_play(game)
        self.fields["table_size"] = _table_size_field(game)
        if game.options:
            self.fields["options"] = options_field(game)

    def clean_round_length(self) -> timedelta | None:
        length: timedelta | None = self.cleaned_data["round_length"]
        is_live = self.cleaned_data.get("clock") in LIVE_CLOCKS
        if length and is_live and length not in LIVE_LENGTHS:
            raise forms.ValidationError(gettext("A live round lasts minutes or hours, not days."))
        if length and not is_live and length not in SLOW_LENGTHS:
            raise forms.ValidationError(gettext("With a clock of days, a round needs days too."))
        return length

    def plan(self) -> Plan:
        """Leaves out whatever does not apply to the format, as the page hides it."""
        chosen = self.cleaned_data
        is_league = chosen["format"] == Format.ROUND_ROBIN
        is_slow = chosen["clock"] not in LIVE_CLOCKS
        options = chosen.get("options", ())
        return Plan(
            self.game,
            rated_rules.options_for(self.game, options, is_rated=chosen["is_rated"]),
            chosen["table_size"],
            chosen["clock"],
            chosen["format"],
            players=chosen["players"] or USUAL_PLAYERS,
            cycles=2 if is_league and chosen["is_twice_through"] else 1,
            is_all_at_once=is_league and is_slow and chosen["is_all_at_once"],
            chosen_rounds=chosen["round_count"] if chosen["format"] == Format.SWISS else None,
            chosen_length=chosen["round_length"],
        )


class TournamentForm(ZonedForm, PlanForm):
    name = forms.CharField(
        label=pgettext_lazy("of a tournament", "Name"), max_length=MAX_NAME_LENGTH
    )

    def __init__(
        self, user: User, game: AnyGame, preset: Preset, club: Club | None, data: QueryDict | None
    ) -> None:
        super().__init__(user, data, game=game)
        self.user, self.club = user, club
        self.fields["starts_at"] = WallClockField(self.zone_name, label=START)
        members = club.memberships.count() if club else 0
        self.initial = {
            **self.initial,
            "name": preset.name % {"game": gettext(game.name)},
            "starts_at": round_time_after(preset.notice, self.zone_name),
            "players": min(members, MAX_PLAYERS) if members >= MIN_PLAYERS else USUAL_PLAYERS,
            "format": preset.format.value,
            "clock": preset.clock.value,
            "is_all_at_once": preset.is_all_at_once,
        }

    def shown_settings(self) -> PlanForm:
        """A bound form of the settings as this one shows them, even before it is sent."""
        shown = QueryDict(mutable=True)
        for field in self:
            if value := field.value():
                shown.setlist(field.name, value if isinstance(value, list) else [str(value)])
        return PlanForm(shown, self.game)

    def has_folded_errors(self) -> bool:
        return bool(self.errors.keys() - {"name", "starts_at", "players", "__all__"})

    def create(self) -> Tournament:
        plan = self.plan()
        return organising.create(
            self.user,
            self.game,
            name=self.cleaned_data["name"],
            club=self.club,
            format=plan.format,
            table_size=plan.table_size,
            options=plan.options,
            clock=plan.clock,
            is_rated=self.cleaned_data["is_rated"],
            starts_at=self.cleaned_data["starts_at"],
            round_length=plan.round_length,
            round_count=plan.chosen_rounds,
            cycles=plan.cycles,
            is_all_at_once=plan.is_all_at_once,
        )


def _table_size_field(game: AnyGame) -> forms.Field:
    return forms.TypedChoiceField(
        label=_("Players at a table"),
        choices={count: str(count) for count in range(game.min_seats, game.max_seats + 1)},
        coerce=int,
        initial=game.min_seats,
        widget=forms.RadioSelect({"class": "choices-inline"}),
    )
