"""Matches, with their seats, moves and hints, and the servers' heartbeat."""

from collections.abc import Iterable
from datetime import datetime
from typing import Self

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop, pgettext_lazy

from cardgames.common.ids import ID_LENGTH, new_id
from cardgames.common.refusals import Refused
from cardgames.matches.timing.clocks import LIVE_CLOCKS, Clock
from games import registry
from games.engine.chance import seed_hash
from games.engine.game import AnyGame

MAX_REASON_LENGTH = 200
OUT_OF_TIME = gettext_noop("The time to finish this match ran out.")
"""It is stored as an expired match's `cancel_reason`, and must never change."""


class Damaged(Refused):
    """Raised when a stored match cannot be read. Its text names the part, and never quotes it."""


class MatchQuerySet(models.QuerySet["Match"]):
    def without_secrets(self) -> Self:
        """Defers the secret columns, which are also large. Use it for lists."""
        return self.defer("seed", "setup", "snapshot")

    def with_new_result(self) -> Self:
        """The ended matches whose tournaments have yet to take their results.

        However a match ends, it enters this range of an index in the same commit. So no ending is
        missed, and looking costs nothing for the matches that are still running.
        """
        return self.filter(is_result_awaited=True, ended__gt="")


class Match(models.Model):
    """One playing of a game. Change it through `locked_match.lock_match`.

    Until it `is_revealed`, `seed`, `setup` and `snapshot` are secret from everyone, staff included.

    A sealed match shares its seed with others that may still be played. Only its own players can
    open it, and they see only their own seats, even after its end. `seals.unseal` lifts that.
    """

    class Ended(models.TextChoices):
        PLAYED = "played", _("Played to the end")
        RESIGNED = "resigned", _("By resignation")
        CANCELLED = "cancelled", pgettext_lazy("state of a match", "Cancelled")
        LIMIT = "limit", _("At the limit on moves")

    class Occasion(models.TextChoices):
        """What a match belongs to, for good. One from an ordinary table has none."""

        DAILY = "daily", _("Daily deal")
        PRACTICE = "practice", _("Practice deal")
        TOURNAMENT = "tournament", _("Tournament")

    id = models.CharField(
        _("id"), primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False
    )
    slug = models.SlugField(_("game"), db_index=False)
    version = models.PositiveSmallIntegerField(_("version"))
    setup = models.JSONField()
    seed = models.CharField(max_length=64)
    snapshot = models.TextField(help_text=_("A cache of the position, which the moves rebuild."))
    last_move = models.PositiveIntegerField(_("last move"), default=0)
    clock = models.CharField(_("clock"), max_length=4, choices=Clock, default=Clock.NONE)
    is_public = models.BooleanField(_("listed for spectators"), default=False)
    is_rated = models.BooleanField(_("rated"), default=False)
    occasion = models.CharField(
        _("occasion"), max_length=10, choices=Occasion, blank=True, default="", db_default=""
    )
    is_sealed = models.BooleanField(_("sealed"), default=False, db_default=False)
    allows_hints = models.BooleanField(default=True, db_default=True)
    is_left_to_bots = models.BooleanField(
        default=False,
        db_default=False,
        help_text=_("Its deadline has passed, so bots finish it and nobody can take a seat back."),
    )
    is_result_awaited = models.BooleanField(
        default=False, db_default=False, help_text=_("Its tournament has yet to take its result.")
    )
    ended = models.CharField(
        pgettext_lazy("how a match ended", "ended"), max_length=10, choices=Ended, blank=True
    )
    cancel_reason = models.CharField(_("cancel reason"), max_length=MAX_REASON_LENGTH, blank=True)
    started_at = models.DateTimeField(_("started at"), default=timezone.now, db_index=True)
    moved_at = models.DateTimeField(_("moved at"), default=timezone.now)
    silence_told_at = models.DateTimeField(
        null=True, blank=True, help_text=_("When its players were last told of a long silence.")
    )

    objects = MatchQuerySet.as_manager()

    class Meta:
        verbose_name = _("match")
        verbose_name_plural = _("matches")
        permissions = [
            ("manage_match", gettext_noop("Can extend, hand over, cancel and rebuild a match"))
        ]
        indexes = [
            models.Index(fields=["ended", "-started_at"], name="match_by_ending"),
            models.Index(fields=["slug", "-started_at", "ended"], name="match_by_game"),
            models.Index(
                fields=["ended", "-started_at"],
                condition=models.Q(ended="", is_public=True),
                name="match_to_watch",
            ),
            models.Index(
                fields=["ended"], condition=models.Q(is_result_awaited=True), name="match_awaited"
            ),
        ]

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("match", args=[self.id])

    @property
    def game(self) -> AnyGame:
        """The game, at the match's version. Raises `Damaged` if this site no longer has that."""
        try:
            return registry.get(self.slug, self.version)
        except registry.UnknownGame:
            message = _("This site does not have version %(version)d of this match’s rules.")
            raise Damaged(message % {"version": self.version}) from None

    @property
    def listed_game(self) -> AnyGame | None:
        """The game's current version, if any. Lists use it, since it never raises `Damaged`."""
        return next((game for game in registry.current() if game.slug == self.slug), None)

    @property
    def game_name(self) -> str:
        return str(_(game.name)) if (game := self.listed_game) else self.slug

    @property
    def is_live(self) -> bool:
        return self.clock in LIVE_CLOCKS

    @property
    def is_try(self) -> bool:
        """Whether it is someone's try at a day's deal, ranked or for practice."""
        return self.occasion in (self.Occasion.DAILY, self.Occasion.PRACTICE)

    @property
    def is_in_tournament(self) -> bool:
        return self.occasion == self.Occasion.TOURNAMENT

    @property
    def has_expired(self) -> bool:
        return self.cancel_reason == OUT_OF_TIME

    @property
    def cancel_text(self) -> str:
        """Why it was cancelled. The site's own reasons are stored in English, and translated."""
        return str(_(self.cancel_reason))

    @property
    def is_revealed(self) -> bool:
        """Whether its secrets may be shown: it has ended, and is not sealed."""
        return bool(self.ended) and not self.is_sealed

    @property
    def has_hints(self) -> bool:
        return self.allows_hints and not self.is_rated

    @property
    def seed_hash(self) -> str:
        return seed_hash(self.seed)


class SeatQuerySet(models.QuerySet["Seat"]):
    def of_user(self, user_id: int, **match: object) -> Self:
        """A person's seats in the matches that pass these lookups.

        It uses a subquery. With a join, SQLite would scan everyone's such matches to find theirs.
        """
        fits = Match.objects.filter(pk=models.OuterRef("match"), **match)
        return self.filter(models.Exists(fits), user=user_id)

    def of_people_other_than(self, user_id: int) -> Self:
        return self.filter(user__isnull=False).exclude(user=user_id)

    def played_by_people(self) -> Self:
        return self.filter(bot="")

    def played_by_bots(self) -> Self:
        return self.exclude(bot="")


class Seat(models.Model):
    """A place in a match. Ask its properties who plays it; `bot` only says at which level.

    When a bot takes over from a person, the seat has both a `user` and a `bot`. Until the match
    ends, `standing_order` and `is_passing` are secret.
    """

    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="seats"
    )
    bot = models.CharField(max_length=20, blank=True)
    standing_order = models.CharField(max_length=20, blank=True)
    is_passing = models.BooleanField(
        default=False, help_text=_("Its person passes in every reaction until their next turn.")
    )
    has_resigned = models.BooleanField(default=False)
    to_move = models.BooleanField(default=False)
    due_at = models.DateTimeField(
        null=True, blank=True, help_text=_("A person’s deadline, or when a bot is to move.")
    )
    remind_at = models.DateTimeField(null=True, blank=True)
    arrive_by = models.DateTimeField(
        null=True, blank=True, help_text=_("Set until its person has been seen at a live match.")
    )
    needs_witness = models.BooleanField(
        default=False, help_text=_("Its live deadline counts only once a player is heard after it.")
    )
    patience_ends_at = models.DateTimeField(
        null=True, blank=True, help_text=_("With no clock, when the others may stop waiting.")
    )
    claimed_until = models.DateTimeField(
        null=True, blank=True, help_text=_("Set by the server that is working on a due move.")
    )
    is_overdue = models.BooleanField(
        default=False, help_text=_("A stand-in is playing the rest of this turn.")
    )
    missed_turns = models.PositiveSmallIntegerField(_("turns missed in a row"), default=0)
    recap_from = models.PositiveIntegerField(
        default=0, help_text=_("The last move that this person made on their own turn, or 0.")
    )
    hints_used = models.PositiveSmallIntegerField(default=0)
    place = models.PositiveSmallIntegerField(null=True, blank=True)

    objects = SeatQuerySet.as_manager()

    class Meta:
        verbose_name = _("seat")
        verbose_name_plural = _("seats")
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="seat_numbered_once"),
            models.UniqueConstraint(fields=["match", "user"], name="one_seat_each"),
            models.CheckConstraint(
                condition=models.Q(user__isnull=False) | ~models.Q(bot=""), name="seat_is_held"
            ),
        ]
        indexes = [
            models.Index(
                fields=["due_at"], condition=models.Q(due_at__isnull=False), name="seat_due"
            ),
            models.Index(
                fields=["remind_at"],
                condition=models.Q(remind_at__isnull=False),
                name="seat_remind",
            ),
            models.Index(
                fields=["arrive_by"],
                condition=models.Q(arrive_by__isnull=False),
                name="seat_expected",
            ),
            models.Index(fields=["user"], condition=models.Q(to_move=True), name="seat_to_move"),
        ]

    def __str__(self) -> str:
        return f"{self.match_id}, seat {self.number}"

    @property
    def is_played_by_bot(self) -> bool:
        """Whether it was dealt to a bot, or a bot has taken it over from its person."""
        return bool(self.bot)

    @property
    def is_played_by_person(self) -> bool:
        return not self.bot

    @property
    def is_moved_by_bot(self) -> bool:
        """Whether a bot plays it, or is finishing a turn in which its person ran out of time."""
        return self.is_played_by_bot or self.is_overdue

    @property
    def has_stand_in(self) -> bool:
        """Whether it is a person's seat, and a bot is moving for them."""
        return self.user_id is not None and self.is_moved_by_bot

    @property
    def can_be_taken_back(self) -> bool:
        """Whether a bot has taken it over, for a time, from a person who has not resigned."""
        is_held = self.user_id is not None and self.is_played_by_bot and not self.has_resigned
        return is_held and not self.match.is_left_to_bots

    @property
    def is_awaited(self) -> bool:
        """Whether its person is to move, or has yet to come to a live match."""
        return self.is_played_by_person and (self.to_move or self.arrive_by is not None)

    @property
    def is_person_to_move(self) -> bool:
        """Whether its person has arrived and must make the next move, with no bot standing in."""
        return self.to_move and not self.is_moved_by_bot and self.arrive_by is None

    @property
    def deadline(self) -> datetime | None:
        """When its person runs out of time, if the table is waiting for them."""
        return None if self.is_moved_by_bot else self.due_at


def has_several_people(seats: Iterable[Seat]) -> bool:
    return sum(seat.user_id is not None for seat in seats) > 1


class Hint(models.Model):
    """The last hint that a seat was given. It is secret, but `Seat.hints_used` is public."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="hint")
    decision = models.PositiveIntegerField()
    action = models.CharField(max_length=200)
    chance_of_winning = models.FloatField()
    is_logged = models.BooleanField(
        default=False, help_text=_("The next move, whoever makes it, puts the hint in the log.")
    )

    class Meta:
        verbose_name = _("hint")
        verbose_name_plural = _("hints")

    def __str__(self) -> str:
        return f"Hint for {self.seat}"


class Move(models.Model):
    """An action that was taken. The moves are the truth about a match, and are never changed.

    Move 0 is the deal, which has events but no seat or action. Until the match is revealed,
    `action`, `events` and `cause` are secret.
    """

    class Cause(models.TextChoices):
        DEAL = "deal", _("The deal")
        PERSON = "person", _("A person")
        BOT = "bot", _("A bot")
        ORDER = "order", _("A standing order")
        TIMEOUT = "timeout", _("A timeout")
        BAN = "ban", _("A ban")
        LEAVING = "leaving", _("A closed or deleted account")
        ABSENCE = "absence", _("Not coming to a tournament’s match")
        WITHDRAWAL = "withdrawal", _("Withdrawal from a tournament")

    match = models.ForeignKey(
        Match, models.CASCADE, related_name="moves", db_index=False, verbose_name=_("match")
    )
    number = models.PositiveIntegerField(_("number"))
    seat = models.PositiveSmallIntegerField(_("seat"), null=True, blank=True)
    decision = models.PositiveIntegerField(null=True, blank=True)
    action = models.CharField(max_length=200, blank=True)
    events = models.TextField()
    cause = models.CharField(max_length=10, choices=Cause)
    made_at = models.DateTimeField(_("made at"), default=timezone.now)

    class Meta:
        verbose_name = _("move")
        verbose_name_plural = _("moves")
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="move_numbered_once")
        ]

    def __str__(self) -> str:
        return f"{self.match_id} #{self.number}"


class Heartbeat(models.Model):
    """When any server was last running. All servers share one row: see `timing.downtime`."""

    at = models.DateTimeField()

    class Meta:
        verbose_name = _("heartbeat")
        verbose_name_plural = _("heartbeats")

    def __str__(self) -> str:
        return str(self.at)
