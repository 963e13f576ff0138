"""What an organiser can do. Each function tells those concerned, or raises `Refused`."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cardgames.accounts import rate_limits
from cardgames.accounts.models import User
from cardgames.clubs.models import Club
from cardgames.clubs.queries import is_organiser
from cardgames.common.ids import new_token
from cardgames.common.locking import lock
from cardgames.common.refusals import Refused
from cardgames.lobby.tables.rated_rules import options_for
from cardgames.tournaments import club_posts, corrections, limits, notices, terms
from cardgames.tournaments.formats.results import MIN_PLAYERS, Format
from cardgames.tournaments.locked_tournament import lock_tournament, refresh_home_pages
from cardgames.tournaments.models import Entry, Ruling, Tournament
from cardgames.tournaments.running import deadlines, ending, starting, withdrawals
from games.engine.chance import new_seed
from games.engine.game import AnyGame


@transaction.atomic
def create(
    organiser: User,
    game: AnyGame,
    *,
    name: str,
    club: Club | None,
    format: str,
    table_size: int,
    options: Sequence[str],
    clock: str,
    is_rated: bool,
    starts_at: datetime,
    round_length: timedelta,
    round_count: int | None = None,
    cycles: int = 1,
    is_all_at_once: bool = False,
) -> Tournament:
    """Makes a tournament, and tells its club. It drops choices that do not fit its format."""
    lock(User.objects.with_ids(organiser.pk), Club.objects.filter(pk=club.pk if club else ""))
    organiser, is_league = User.objects.get(pk=organiser.pk), format == Format.ROUND_ROBIN
    tournament = Tournament(
        name=terms.clean_name(name, organiser),
        club=club,
        organiser=organiser,
        slug=game.slug,
        version=game.version,
        options=options_for(game, options, is_rated=is_rated),
        table_size=table_size,
        clock=clock,
        is_rated=is_rated,
        format=format,
        round_count=round_count if format == Format.SWISS else None,
        cycles=cycles if is_league else 1,
        is_all_at_once=is_all_at_once and is_league,
        round_length=round_length,
        starts_at=terms.clean_start(starts_at),
        seed=new_seed(),
    )
    _check_may_create(tournament, organiser)
    terms.check(tournament)
    tournament.save(force_insert=True)
    with lock_tournament(tournament.pk) as tournament:
        notices.tell_club(tournament)
        club_posts.post_new(tournament)
        refresh_home_pages(tournament)
    return tournament


def may_organise(tournament: Tournament, user: User | None) -> bool:
    """In a club its organisers may, and otherwise whoever made the tournament."""
    if user is None or not user.is_active or user.is_banned or user.is_guest:
        return False
    if tournament.club_id:
        return is_organiser(tournament.club_id, user.pk)
    return tournament.organiser_id == user.pk


def start_now(tournament_id: str, by: User) -> None:
    """Starts the tournament, or ends its break. A live one first gives time to check in."""
    with _lock_unfinished(tournament_id, by) as tournament:
        now = timezone.now()
        if tournament.status == Tournament.Status.RUNNING:
            if tournament.next_round_at is None:
                raise Refused(_("A round is under way, so there is nothing to start."))
            tournament.next_round_at = now
        elif not starting.is_check_in_open(tournament):
            _move_start(tournament, by, now + limits.LIVE.short_notice)
        elif starting.ready_entries(tournament).count() >= MIN_PLAYERS:
            tournament.starts_at = now
        elif tournament.is_live:
            raise Refused(_("It can start once three players have checked in."))
        else:
            raise Refused(_("It can start once three players have entered."))


def reschedule(tournament_id: str, by: User, starts_at: datetime) -> None:
    with _lock_unfinished(tournament_id, by) as tournament:
        if tournament.status != Tournament.Status.OPEN:
            raise Refused(_("This tournament has already started."))
        if starts_at != tournament.starts_at:
            _move_start(tournament, by, terms.clean_start(starts_at))


def replace_link(tournament_id: str, by: User) -> None:
    """Gives the tournament a new link, which revokes the old one. Its entrants stay."""
    with _lock_as_organiser(tournament_id, by) as tournament:
        tournament.token = new_token()


def withdraw_player(tournament_id: str, by: User, entry_id: int, reason: str = "") -> None:
    """Withdraws a player for good. Their rated matches play on, but no longer count for them."""
    with _lock_unfinished(tournament_id, by) as tournament:
        if not (entry := tournament.entries.filter(pk=entry_id).first()):
            raise Refused(_("That player is not in this tournament."))
        if entry.withdrawal == Entry.Withdrawal.ORGANISER:
            raise Refused(_("That player has already been withdrawn."))
        _add_ruling(tournament, Ruling(kind=Ruling.Kind.WITHDRAWAL, entry=entry), by, reason)
        withdrawals.withdraw(tournament, entry, Entry.Withdrawal.ORGANISER)


def extend_round(tournament_id: str, by: User, new_deadline: datetime) -> None:
    """Moves the deadline of the rounds that are being played, if it has not yet passed."""
    with _lock_unfinished(tournament_id, by) as tournament:
        deadlines.extend(tournament, new_deadline)
        _add_ruling(tournament, Ruling(kind=Ruling.Kind.EXTENSION, new_deadline=new_deadline), by)


def correct_result(
    tournament_id: str, by: User, pairing_id: int, places: Sequence[int | None], reason: str
) -> None:
    """Changes the places, by seat, that a pairing counts for. Its match and ratings stay."""
    with _lock_as_organiser(tournament_id, by) as tournament:
        if not terms.clean_reason(reason, None):
            raise Refused(_("Give a reason. Everyone in the tournament will see it."))
        _add_ruling(tournament, corrections.correct(tournament, pairing_id, places), by, reason)


def cancel(tournament_id: str, by: User | None, reason: str = "") -> None:
    """Cancels a tournament, for staff if `by` is `None`. Its rated matches play on."""
    with _lock_unfinished(tournament_id, by) as tournament:
        ending.cancel(tournament, by, _clean_reason(reason, by))


def reset_name(tournament_id: str) -> None:
    """Gives the tournament a neutral name, as staff's act."""
    with lock_tournament(tournament_id) as tournament:
        tournament.name = tournament.neutral_name
        refresh_home_pages(tournament)


@contextmanager
def _lock_as_organiser(tournament_id: str, by: User | None) -> Iterator[Tournament]:
    with lock_tournament(tournament_id, by) as tournament:
        # Read the user again, since a ban may have come since the request began.
        if by and not may_organise(tournament, User.objects.get(pk=by.pk)):
            raise Refused(_("Only the tournament’s organiser can do that."))
        yield tournament


@contextmanager
def _lock_unfinished(tournament_id: str, by: User | None) -> Iterator[Tournament]:
    with _lock_as_organiser(tournament_id, by) as tournament:
        if tournament.is_over:
            raise Refused(_("This tournament is over."))
        yield tournament


def _check_may_create(tournament: Tournament, organiser: User) -> None:
    if organiser.is_guest:
        raise Refused(_("Guests cannot organise tournaments. You need an account with a password."))
    if not may_organise(tournament, organiser):
        raise Refused(_("You cannot organise a tournament here."))
    unfinished = Tournament.objects.unfinished()
    if unfinished.filter(organiser=organiser).count() >= limits.MAX_UNFINISHED_PER_ORGANISER:
        raise Refused(_("You have as many tournaments under way as the site allows. End one."))
    club = tournament.club
    if club and unfinished.filter(club=club).count() >= limits.MAX_UNFINISHED_PER_CLUB:
        raise Refused(_("This club has as many tournaments under way as the site allows. End one."))
    if not _take_for_today(organiser, "make_tournament", limits.MAX_MADE_PER_DAY):
        raise Refused(_("You have made too many tournaments today. Try again tomorrow."))


def _move_start(tournament: Tournament, by: User, starts_at: datetime) -> None:
    if not _take_for_today(by, "reschedule", limits.MAX_RESCHEDULES_PER_DAY):
        raise Refused(_("You have changed too many starts today. Try again tomorrow."))
    starting.move_start(tournament, starts_at)


def _take_for_today(user: User, action: str, limit: int) -> bool:
    return rate_limits.take(user, action, limit=limit, seconds=rate_limits.DAY)


def _add_ruling(tournament: Tournament, ruling: Ruling, by: User, reason: str = "") -> None:
    if tournament.rulings.count() >= limits.MAX_RULINGS:
        message = ngettext(
            "This tournament has had %(limit)d ruling, which is the limit.",
            "This tournament has had %(limit)d rulings, which is the limit.",
            limits.MAX_RULINGS,
        )
        raise Refused(message % {"limit": limits.MAX_RULINGS})
    ruling.tournament, ruling.made_by, ruling.reason = tournament, by, _clean_reason(reason, by)
    ruling.save()


def _clean_reason(reason: str, by: User | None) -> str:
    """It reads the user again, since a mute may have come since the request began."""
    return terms.clean_reason(reason, by and User.objects.get(pk=by.pk))
