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
LINES_PER_SCREEN = 8
ENTRANTS_PER_SCREEN = 24
TABLES_ACROSS = 2
NAMES_DOWN = 17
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

    @cached_property
    def tables(self) -> list[tables.Table]:
        if (current := self.overview.current_round) is None:
            return []
        per_screen = TABLES_ACROSS * max(NAMES_DOWN // (self.overview.tournament.table_size + 1), 1)
        screen = self._screen(range(getattr(current, "tables", 0)), per_screen)
        first = (screen.number - 1) * per_screen
        return tables.tables_of(current, None, slice(first, first + per_screen))

    def _screen(self, items: Sequence[Item], per_screen: int) -> Page[Item]:
        screens = Paginator(items, per_screen)
        return screens.page(1 + self._turn % screens.num_pages)
