"""All that a tournament's page shows to one reader. Each part is loaded only if it is drawn."""

from functools import cached_property
from math import ceil

from django.core.paginator import Page, Paginator
from django.db.models import Prefetch
from django.http import QueryDict
from django.utils import timezone

from cardgames.common.limits import REFRESHES_PER_SECOND
from cardgames.common.requests import whole_number
from cardgames.tournaments import corrections, entries, limits, organising
from cardgames.tournaments.access import Visit
from cardgames.tournaments.formats.results import MIN_PLAYERS, Format
from cardgames.tournaments.models import Entry, Pairing, PairingSeat, Round, Ruling, Tournament
from cardgames.tournaments.page import bracket, standings, sums, tables
from cardgames.tournaments.page.next_step import NextStep, next_step
from cardgames.tournaments.page.scoreboard import Scoreboard, scoreboard_of

# What a page shows until its reader asks for all.
ENTRANTS_SHOWN = 24
LINES_SHOWN = 12
SEATS_SHOWN = 16
RULINGS_SHOWN = 5


class Overview:
    def __init__(self, visit: Visit, query: QueryDict) -> None:
        self.visit, self.tournament = visit, visit.tournament
        self.user_id = visit.user.pk if visit.user else None
        self.unfolded = query.get("all", "")
        self._round_asked_for = whole_number(query.get("round", ""))

    @cached_property
    def is_organiser(self) -> bool:
        user = self.visit.user
        return user is not None and organising.may_organise(self.tournament, user)

    @cached_property
    def why_closed(self) -> str:
        return entries.why_closed(self.tournament, self.visit.entry)

    @cached_property
    def step(self) -> NextStep:
        return next_step(
            self.tournament,
            self.visit.entry,
            is_knocked_out=self.is_knocked_out,
            is_closed=bool(self.why_closed),
            has_tables=bool(self.own_tables),
        )

    @cached_property
    def own_tables(self) -> list[tables.Table]:
        entry = self.visit.entry
        return tables.own_tables(entry) if entry and entry.seed else []

    @cached_property
    def own_line(self) -> standings.Line | None:
        return next((line for line in self.lines if line.entry.user_id == self.user_id), None)

    @property
    def is_knocked_out(self) -> bool:
        line = self.own_line if self.tournament.format == Format.KNOCKOUT else None
        return bool(line and line.row.progress and not line.row.progress.is_still_in)

    @property
    def sits_out(self) -> bool:
        """Whether the reader has no opponent in the one round that is being played."""
        tournament, entry = self.tournament, self.visit.entry
        if entry is None or tournament.is_all_at_once or tournament.next_round_at:
            return False
        return tables.sits_out(entry)

    @property
    def is_awaiting_live_match(self) -> bool:
        is_ready = self.visit.entry is not None and self.visit.entry.is_checked_in
        is_waiting = self.step in (NextStep.ENTERED, NextStep.WAIT)
        return self.tournament.is_live and is_ready and is_waiting

    @property
    def is_seating(self) -> bool:
        """Whether the job is about to make a round, to end it all, or to deal the reader in."""
        tournament, now = self.tournament, timezone.now()
        if tournament.status == Tournament.Status.OPEN:
            return tournament.starts_at <= now and not self.players_lacking
        if tournament.is_over:
            return False
        if self.tables_playing:
            return any(table.pairing.match_id is None for table in self.own_tables)
        return (tournament.next_round_at or now) <= now

    @cached_property
    def entrants(self) -> list[Entry]:
        """Those who have entered and have no seed yet, the latest first."""
        unseeded = self.tournament.entries.filter(seed=None, withdrawal="").order_by("-id")
        return list(unseeded.select_related("user").defer("deck"))

    @property
    def shown_entrants(self) -> list[Entry]:
        return self.entrants if self.unfolded == "entrants" else self.entrants[:ENTRANTS_SHOWN]

    @property
    def ready(self) -> int:
        return sum(entry.is_checked_in for entry in self.entrants)

    @property
    def players_lacking(self) -> int:
        return max(0, MIN_PLAYERS - self.ready)

    @property
    def refresh_pace(self) -> float:
        """The fewest seconds between two of this page's refreshes."""
        return (len(self.lines) or len(self.entrants)) / REFRESHES_PER_SECOND

    @cached_property
    def board(self) -> Scoreboard:
        return scoreboard_of(self.tournament)

    @cached_property
    def lines(self) -> list[standings.Line]:
        is_open = self.tournament.status == Tournament.Status.OPEN
        return [] if is_open else standings.lines_of(self.board)

    @cached_property
    def shown_lines(self) -> list[standings.Line]:
        if self.unfolded == "standings":
            return self.lines
        return standings.leaders_and_reader(self.lines, self.user_id, LINES_SHOWN)

    @property
    def first_tie_break(self) -> str:
        """Its name, once the standings show it."""
        tie_breaks = sums.tie_breaks_of(self.tournament)
        return tie_breaks[0][0] if tie_breaks and self.board.has_results else ""

    @cached_property
    def podium(self) -> list[standings.Step]:
        has_ended = self.tournament.status == Tournament.Status.ENDED
        return standings.podium(self.lines) if has_ended else []

    @cached_property
    def bracket(self) -> bracket.Bracket | None:
        if self.tournament.format != Format.KNOCKOUT or not self.lines:
            return None
        match_ids = bracket.match_ids_of(self.tournament)
        if self.unfolded == "bracket":
            return bracket.whole_bracket(self.board, match_ids)
        seed = self.own_line.row.player if self.own_line else None
        return bracket.part_of_bracket(self.board, match_ids, seed)

    @cached_property
    def rounds(self) -> list[Round]:
        return tables.rounds_of(self.tournament) if self.lines else []

    @cached_property
    def current_round(self) -> Round | None:
        return tables.current_round(self.rounds)

    @property
    def tables_playing(self) -> int:
        return sum(getattr(each, "playing", 0) for each in self.rounds)

    @cached_property
    def round_page(self) -> Page[Round] | None:
        """The round that is shown, as one page of them all."""
        if self.current_round is None:
            return None
        number = self._round_asked_for or self.current_round.number
        return Paginator(self.rounds, per_page=1).get_page(number)

    @property
    def nearby_rounds(self) -> range:
        number = self.round_page.number if self.round_page else 0
        return range(max(number - 1, 1), min(number + 1, len(self.rounds)) + 1)

    @cached_property
    def correctable(self) -> list[Pairing]:
        """Those of the round that is shown whose result the reader may correct."""
        if not self.is_organiser or self.round_page is None:
            return []
        tournament, latest = self.tournament, len(self.rounds)
        pairings = self.round_page[0].pairings.prefetch_related("seats")
        return [each for each in pairings if not corrections.why_final(tournament, each, latest)]

    @cached_property
    def shown_tables(self) -> list[tables.Table]:
        most = None if self.unfolded == "tables" else ceil(SEATS_SHOWN / self.tournament.table_size)
        page = self.round_page
        return tables.tables_of(page[0], self.user_id, slice(most)) if page else []

    @cached_property
    def rulings(self) -> Page[Ruling]:
        """The latest first."""
        seats = Prefetch("pairing__seats", PairingSeat.objects.select_related("entry__user"))
        rulings = self.tournament.rulings.select_related("made_by", "entry__user", "pairing__round")
        most = limits.MAX_RULINGS + 1 if self.unfolded == "rulings" else RULINGS_SHOWN
        return Paginator(rulings.prefetch_related(seats).order_by("-id"), most).page(1)
