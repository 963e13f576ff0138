"""Gives hints: the move that the hard bot would make in a person's seat.

Everyone sees that a hint was asked for. Only the asker sees the move.
"""

import threading
import time
from concurrent.futures import BrokenExecutor, CancelledError, Future, ThreadPoolExecutor
from contextlib import suppress
from typing import NamedTuple

from django.utils.translation import gettext as _

from cardgames.common.refusals import Refused
from cardgames.matches import updates
from cardgames.matches.bots import processes
from cardgames.matches.history.positions import position_of
from cardgames.matches.locked_match import lock_match
from cardgames.matches.models import Hint, Match
from cardgames.matches.updates import Update
from cardgames.realtime.pools import Pool
from games.engine import referee
from games.engine.bots import Advice
from games.engine.contract import Decision
from games.engine.game import AnyGame

TIMEOUT_SECONDS = 20
# How often someone who waits for a hint checks that it is still their move.
CHECK_SECONDS = 0.5
MAX_WAITING_HINTS = 64


class _Request(NamedTuple):
    match_id: str
    seat: int
    decision: int


class _Search(NamedTuple):
    request: _Request
    advice: Future[Advice]


# Hints wait here and not in the process pool, which cannot cancel the work that is next in line.
_queue = ThreadPoolExecutor(Pool.HINT.size, thread_name_prefix="hints")
# Each person's last search. It is kept when done, for a repeat that arrives before it is stored.
_latest: dict[int | None, _Search] = {}
_lock = threading.Lock()


def ask(match_id: str, seat_number: int) -> None:
    """Searches for a hint and stores it, or raises `Refused`. It is idempotent for one decision.

    Concurrent repeats on one server share a search. The first to lock the match stores the hint,
    and the others find it there, so it is counted once.
    """
    match = Match.objects.get(pk=match_id)
    seats = list(match.seats.all())
    seat = seats[seat_number]
    if match.is_rated:
        raise Refused(_("There are no hints in a rated match."))
    if not match.has_hints:
        raise Refused(_("This match is played with no hints."))
    update = updates.read(match, seats, seat)
    if seat.is_played_by_bot or not update.sight.actions:
        raise Refused(_("You can ask for a hint when it is your move."))
    request = _Request(match_id, seat_number, update.sight.decision.number)
    if _is_answered(request):
        return
    # The bot thinks before the match is locked, so that no move waits for it.
    with _lock:
        search = _join_or_start(seat.user_id, request, match.game, update)
    _store(request, _wait_for(search))


def _join_or_start(
    user_id: int | None, request: _Request, game: AnyGame, update: Update
) -> _Search:
    """Returns the person's search for this request, or starts one. The caller holds `_lock`."""
    if last := _latest.get(user_id):
        if last.request == request and not _has_failed(last.advice):
            return last
        if not last.advice.done():
            raise Refused(_("Another hint is being worked out for you. Try again in a moment."))
    _evict_if_full()
    advice = _queue.submit(lambda: processes.advise(game, update.sight, update.events).result())
    _latest[user_id] = _Search(request, advice)
    return _latest[user_id]


def _has_failed(advice: Future[Advice]) -> bool:
    return advice.done() and (advice.cancelled() or advice.exception() is not None)


def _evict_if_full() -> None:
    """Forgets a finished search if `_latest` is full, and refuses if none has finished."""
    if len(_latest) < MAX_WAITING_HINTS:
        return
    finished = [user_id for user_id, search in _latest.items() if search.advice.done()]
    if not finished:
        raise _too_busy()
    del _latest[finished[0]]


def _wait_for(search: _Search) -> Advice:
    """Waits for the advice, and refuses on a timeout or when the asker's decision has passed.

    A search that has not begun by then is cancelled.
    """
    gives_up_at = time.monotonic() + TIMEOUT_SECONDS
    try:
        while time.monotonic() < gives_up_at:
            with suppress(TimeoutError):
                return search.advice.result(CHECK_SECONDS)
            match = Match.objects.get(pk=search.request.match_id)
            _check_still_open(search.request, referee.decision(match.game, position_of(match)))
    except (BrokenExecutor, CancelledError):
        raise _too_busy() from None
    finally:
        search.advice.cancel()
    raise _too_busy()


def _too_busy() -> Refused:
    return Refused(_("The bots are too busy to give a hint just now. Try again."))


def _check_still_open(request: _Request, pending: Decision) -> None:
    if request.seat not in pending.seats or request.decision != pending.number:
        raise Refused(_("The table changed before the hint was ready."))


def _store(request: _Request, advice: Advice) -> None:
    with lock_match(request.match_id) as locked:
        _check_still_open(request, locked.decision)
        if _is_answered(request):
            return
        seat = locked.seats[request.seat]
        seat.hints_used += 1
        Hint(
            seat=seat,
            decision=request.decision,
            action=advice.key,
            chance_of_winning=advice.chance_of_winning,
        ).save()


def _is_answered(request: _Request) -> bool:
    return Hint.objects.filter(
        seat__match=request.match_id, seat__number=request.seat, decision=request.decision
    ).exists()
