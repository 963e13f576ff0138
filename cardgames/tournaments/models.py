"""Tournaments, their entries, rounds and pairings, and their organisers' rulings."""

from datetime import datetime, timedelta
from math import ceil
from typing import Self

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from cardgames.clubs.models import Club, Membership
from cardgames.common.ids import ID_LENGTH, TOKEN_LENGTH, new_id, new_token
from cardgames.decks import held_names
from cardgames.matches.models import Match
from cardgames.matches.timing.clocks import LIVE_CLOCKS, Clock
from cardgames.tournaments.formats.results import Format
from games import registry
from games.engine.game import AnyGame
from games.engine.text.bidi import isolate

MAX_NAME_LENGTH = 60
MAX_REASON_LENGTH = 200
CHECK_IN_TIME = timedelta(minutes=30)
MAX_ROUNDS_AT_ONCE = 30

FORMAT_LABELS = {
    Format.SWISS.value: pgettext_lazy("tournament format", "Swiss"),
    Format.ROUND_ROBIN.value: pgettext_lazy("tournament format", "Round robin"),
    Format.KNOCKOUT.value: pgettext_lazy("tournament format", "Knock-out"),
}


class TournamentQuerySet(models.QuerySet["Tournament"]):
    def unfinished(self) -> Self:
        return self.filter(status__in=[Tournament.Status.OPEN, Tournament.Status.RUNNING])


class Tournament(models.Model):
    """A series of rounds of one game, in a club or open by its link.

    Change it, and any row that belongs to it, through `locked_tournament`.

    `str(tournament)` is wrapped in bidi isolates, as a user's name is.
    """

    class Status(models.TextChoices):
        OPEN = "open", pgettext_lazy("state of a tournament", "Taking entries")
        RUNNING = "running", pgettext_lazy("state of a tournament", "Under way")
        ENDED = "ended", pgettext_lazy("state of a tournament", "Ended")
        CANCELLED = "cancelled", pgettext_lazy("state of a tournament", "Cancelled")

    id = models.CharField(
        _("id"), primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False
    )
    name = models.CharField(
        pgettext_lazy("of a club or a tournament", "name"), max_length=MAX_NAME_LENGTH
    )
    club = models.ForeignKey(
        Club, models.PROTECT, null=True, blank=True, related_name="tournaments"
    )
    organiser = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.PROTECT,
        related_name="organised_tournaments",
        verbose_name=pgettext_lazy("of a tournament", "organiser"),
    )
    """Who made it. In a club, whoever is an organiser of the club now runs it."""
    token = models.CharField(max_length=TOKEN_LENGTH, default=new_token, unique=True)

    slug = models.SlugField(_("game"), db_index=False)
    version = models.PositiveSmallIntegerField()
    options = models.JSONField(default=list, blank=True)
    table_size = models.PositiveSmallIntegerField(_("players at a table"))
    clock = models.CharField(max_length=4, choices=Clock)
    is_rated = models.BooleanField(_("rated"), default=False)

    format = models.CharField(_("format"), max_length=20, choices=FORMAT_LABELS)
    round_count = models.PositiveSmallIntegerField(_("rounds"), null=True, blank=True)
    """Set at the start, unless the organiser of a Swiss chose it."""
    cycles = models.PositiveSmallIntegerField(_("times through"), default=1)
    is_all_at_once = models.BooleanField(_("all at once"), default=False)
    round_length = models.DurationField(_("time for a round"))
    """In a league that is played all at once, it is the time for all the rounds."""

    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.OPEN)
    made_at = models.DateTimeField(default=timezone.now)
    starts_at = models.DateTimeField(pgettext_lazy("when a tournament begins", "start"))
    next_round_at = models.DateTimeField(null=True, blank=True)
    """Set during a break between rounds."""
    ended_at = models.DateTimeField(null=True, blank=True)
    seed = models.CharField(max_length=64)
    schedule = models.JSONField(default=list, blank=True)
    """A round robin's rounds, each a list of tables, each a list of seeds in turn order."""
    has_called_check_in = models.BooleanField(default=False)
    due_at = models.DateTimeField(null=True, blank=True)
    """When the job must next look at it, unless one of its matches ends first."""
    revision = models.PositiveIntegerField(default=0)
    """Rises with every change: see `locked_tournament`."""

    objects = TournamentQuerySet.as_manager()

    class Meta:
        verbose_name = _("tournament")
        verbose_name_plural = _("tournaments")
        indexes = [
            models.Index(fields=["status", "starts_at"], name="tournament_by_status"),
            models.Index(
                fields=["due_at"], condition=models.Q(due_at__isnull=False), name="tournament_due"
            ),
        ]

    def __str__(self) -> str:
        return isolate(self.name)

    def get_absolute_url(self) -> str:
        return reverse("tournament", args=[self.id])

    @property
    def game(self) -> AnyGame:
        """The game at the tournament's version. Once that has gone, pages show the newest."""
        return registry.get(self.slug, self.version if self.has_rules else None)

    @property
    def has_rules(self) -> bool:
        """Whether the site still has its version of the game. If not, the job cancels it."""
        return (self.slug, self.version) in {(game.slug, game.version) for game in registry.GAMES}

    @property
    def is_live(self) -> bool:
        return self.clock in LIVE_CLOCKS

    @property
    def is_over(self) -> bool:
        return self.status in (self.Status.ENDED, self.Status.CANCELLED)

    @property
    def check_in_opens_at(self) -> datetime | None:
        """A live tournament pairs only those who have said since then that they are there."""
        return self.starts_at - CHECK_IN_TIME if self.is_live else None

    @property
    def neutral_name(self) -> str:
        """The name that it has once staff have reset its own."""
        return f"tournament-{self.id[:8]}"

    @property
    def topic(self) -> str:
        """The nudge topic of its pages."""
        return f"tournament.{self.id}"

    @property
    def wave_length(self) -> timedelta:
        """A league's waves share its time, so that it ends when it said, however many enter."""
        return self.round_length / self._league_waves if self.is_all_at_once else self.round_length

    @property
    def may_have_waves(self) -> bool:
        """Until a league starts, its number of rounds is not known."""
        return self.is_all_at_once and (self.round_count is None or self._league_waves > 1)

    def wave_of(self, number: int) -> range:
        """The numbers of the rounds that are played together with this one, and its own."""
        rounds = self.round_count or number
        size = ceil(rounds / self._league_waves) if self.is_all_at_once else 1
        first = number - (number - 1) % size
        return range(first, min(first + size, rounds + 1))

    @property
    def _league_waves(self) -> int:
        return ceil((self.round_count or 1) / MAX_ROUNDS_AT_ONCE)


class EntryQuerySet(models.QuerySet["Entry"]):
    def standing(self) -> Self:
        """Those who have not been withdrawn."""
        return self.filter(withdrawal="")

    def departed(self) -> Self:
        """Those who still stand, but are banned, closed, deleted or no longer in the club."""
        memberships = Membership.objects.filter(
            club=models.OuterRef("tournament__club"), user=models.OuterRef("user")
        )
        has_left_club = models.Q(~models.Exists(memberships), tournament__club__isnull=False)
        is_banned = models.Q(user__banned_until__gt=timezone.now())
        return self.standing().filter(models.Q(user__is_active=False) | is_banned | has_left_club)


class Entry(models.Model):
    """A person's part in a tournament. Their deck and their standing order are secret."""

    class Withdrawal(models.TextChoices):
        OWN = "own", _("Withdrew")
        ORGANISER = "organiser", _("Withdrawn by the organiser")
        ABSENT = "absent", _("Did not turn up")
        # A ban, a closed account and leaving the club all read the same, since a ban is private.
        GONE = "gone", _("No longer taking part")

    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="entries", db_index=False
    )
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, related_name="tournament_entries"
    )
    deck = models.JSONField(default=list, blank=True)
    deck_name = models.CharField(max_length=200, blank=True)
    standing_order = models.CharField(max_length=20, blank=True)
    entered_at = models.DateTimeField(default=timezone.now)
    is_checked_in = models.BooleanField(_("checked in"), default=False)
    """Always true in a slow tournament."""
    seed = models.PositiveSmallIntegerField(null=True, blank=True)
    """From 1, by rating at the start. Latecomers follow. Empty for one who has not begun."""
    withdrawal = models.CharField(max_length=10, choices=Withdrawal, blank=True)
    rank = models.PositiveSmallIntegerField(null=True, blank=True)
    """A copy of their final place in the standings, for lists and profiles."""

    objects = EntryQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        verbose_name = pgettext_lazy("in a tournament", "entry")
        verbose_name_plural = pgettext_lazy("players in a tournament", "entries")
        constraints = [
            models.UniqueConstraint(fields=["tournament", "user"], name="one_entry_each"),
            models.UniqueConstraint(fields=["tournament", "seed"], name="seeded_once"),
        ]

    def __str__(self) -> str:
        return f"{self.user} in {self.tournament}"

    @property
    def shown_deck_name(self) -> str:
        return held_names.shown_name(self.tournament.slug, self.deck_name, self.deck)


class Round(models.Model):
    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="rounds", db_index=False
    )
    number = models.PositiveSmallIntegerField()
    started_at = models.DateTimeField(default=timezone.now)
    ends_at = models.DateTimeField(_("deadline"))
    """When bots finish the matches that are still running."""
    remind_at = models.DateTimeField(null=True, blank=True)
    """When a slow round's players are reminded of its deadline. Empty once they have been."""
    is_time_up = models.BooleanField(default=False)
    """Its deadline came while a match was running, so it can no longer be extended."""

    class Meta:
        verbose_name = pgettext_lazy("in a tournament", "round")
        verbose_name_plural = pgettext_lazy("in a tournament", "rounds")
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "number"], name="round_made_once")
        ]

    def __str__(self) -> str:
        return f"{self.tournament}, round {self.number}"


class Pairing(models.Model):
    """One table of a round. Its match is dealt just after the round is made."""

    class Outcome(models.TextChoices):
        PLAYED = "played", pgettext_lazy("how a table was decided", "Played")
        BOTS = "bots", _("Finished by bots at the deadline")
        FORFEIT = "forfeit", _("Decided by forfeit")
        VOID = "void", _("The match ended with no result")
        BYE = "bye", pgettext_lazy("a round with no opponent", "Bye")
        CORRECTED = "corrected", _("Corrected by the organiser")

    round = models.ForeignKey(Round, models.CASCADE, related_name="pairings", db_index=False)
    number = models.PositiveSmallIntegerField()
    match = models.OneToOneField(
        Match, models.PROTECT, null=True, blank=True, related_name="pairing"
    )
    outcome = models.CharField(max_length=10, choices=Outcome, blank=True)
    """Empty until it is decided."""

    class Meta:
        verbose_name = pgettext_lazy("in a tournament", "pairing")
        verbose_name_plural = pgettext_lazy("in a tournament", "pairings")
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["round", "number"], name="paired_once")]
        indexes = [
            models.Index(fields=["round"], condition=models.Q(outcome=""), name="pairing_undecided")
        ]

    def __str__(self) -> str:
        return f"{self.round}, table {self.number}"


class PairingSeat(models.Model):
    """A player at a pairing, with the result that counts in the tournament."""

    class Forfeit(models.TextChoices):
        ABSENT = "absent", _("Did not turn up")
        WITHDRAWN = "withdrawn", _("Withdrew")

    pairing = models.ForeignKey(Pairing, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    """Their place in the turn order, from 0. One who forfeits before the deal gets no seat."""
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="seats")
    place = models.PositiveSmallIntegerField(null=True, blank=True)
    """Empty until the pairing is decided, and for a forfeit."""
    forfeit = models.CharField(max_length=10, choices=Forfeit, blank=True)
    is_to_resign = models.BooleanField(default=False)
    """They have forfeited, and the job has yet to resign their seat in the match."""

    class Meta:
        verbose_name = pgettext_lazy("in a tournament", "pairing seat")
        verbose_name_plural = pgettext_lazy("in a tournament", "pairing seats")
        ordering = ["number"]
        indexes = [
            models.Index(
                fields=["is_to_resign"],
                condition=models.Q(is_to_resign=True),
                name="pairing_seat_to_resign",
            )
        ]
        constraints = [
            models.UniqueConstraint(fields=["pairing", "number"], name="pairing_seat_numbered_once")
        ]

    def __str__(self) -> str:
        return f"{self.pairing}, seat {self.number}"


class Ruling(models.Model):
    """An act of an organiser or of staff, which everyone who sees the tournament can read."""

    class Kind(models.TextChoices):
        WITHDRAWAL = "withdrawal", _("A player was withdrawn")
        EXTENSION = "extension", _("A round was extended")
        CORRECTION = "correction", _("A result was corrected")
        CANCELLATION = "cancellation", _("The tournament was cancelled")

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="rulings")
    kind = models.CharField(max_length=20, choices=Kind)
    made_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+"
    )
    """Empty if staff or the site made it."""
    made_at = models.DateTimeField(default=timezone.now)
    reason = models.CharField(max_length=MAX_REASON_LENGTH, blank=True)
    entry = models.ForeignKey(Entry, models.CASCADE, null=True, blank=True, related_name="+")
    pairing = models.ForeignKey(Pairing, models.CASCADE, null=True, blank=True, related_name="+")
    places_before = models.JSONField(default=list, blank=True)
    """For a correction, each seat's place before it."""
    new_deadline = models.DateTimeField(null=True, blank=True)

    class Meta:
        verbose_name = pgettext_lazy("in a tournament", "ruling")
        verbose_name_plural = pgettext_lazy("in a tournament", "rulings")
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.get_kind_display()}: {self.tournament}"
