"""What a projector shows. A list that does not fit is shown a screenful at a time, in turn."""

from collections.abc import Sequence
from functools import cached_property
from typing import TypeVar

from django.core.paginator import Page, Paginator
from django.utils import timezone

from cardgames.tournaments.models import Entry
from cardgames.tournaments.page import standings, tables
from cardgames.tournaments.page.overview import Overview

SECONDS_PER_SCREEN = 10
LINES_PER_SCREEN = 12
LARGE_LINES_PER_SCREEN = 8
ENTRANTS_PER_SCREEN = 24
TABLES_ACROSS = 2
"""Beside the standings. A knock-out's tables have the whole width, for twice as many."""
NAMES_DOWN = 14
"""How many lines of tables fit, if each table's border counts as one."""

Item = TypeVar("Item")


class Projector:
    seconds_per_screen = SECONDS_PER_SCREEN

    def __init__(self, overview: Overview) -> None:
        self.overview = overview
        self._turn = int(timezone.now().timestamp()) // SECONDS_PER_SCREEN

    @cached_property
    def entrants(self) -> Page[Entry]:
        return self._screen(self.overview.entrants, ENTRANTS_PER_SCREEN)

    @cached_property
    def lines(self) -> Page[standings.Line]:
        return self._screen(self.overview.lines, LINES_PER_SCREEN)

    @property
    def has_small_lines(self) -> bool:
        return len(self.overview.lines) > LARGE_LINES_PER_SCREEN

    @cached_property
    def table_numbers(self) -> Page[int]:
        across = TABLES_ACROSS * (2 if self.overview.bracket else 1)
        down = max(NAMES_DOWN // (self.overview.tournament.table_size + 1), 1)
        return self._screen(range(getattr(self.overview.current_round, "tables", 0)), across * down)

    @cached_property
    def tables(self) -> list[tables.Table]:
        if (current := self.overview.current_round) is None:
            return []
        shown = self.table_numbers
        part = slice(max(shown.start_index() - 1, 0), shown.end_index())
        return tables.tables_of(current, None, part)

    def _screen(self, items: Sequence[Item], per_screen: int) -> Page[Item]:
        screens = Paginator(items, per_screen)
        return screens.page(1 + self._turn % screens.num_pages)
