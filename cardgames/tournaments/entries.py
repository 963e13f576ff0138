"""What a player can do: enter, check in, withdraw and come back. Each may raise `Refused`."""

from django.db.models import Max, Q
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cardgames.accounts import rate_limits
from cardgames.accounts.models import User
from cardgames.clubs.queries import membership_of
from cardgames.common.refusals import Refused
from cardgames.decks import held_names
from cardgames.decks.choices import starter_choices
from cardgames.lobby.tables.seat_choices import SeatChoices, deck_refusal
from cardgames.matches.standing_orders import default_order
from cardgames.realtime import nudges
from cardgames.tournaments import limits
from cardgames.tournaments.formats.results import MAX_PLAYERS, Format
from cardgames.tournaments.locked_tournament import lock_tournament
from cardgames.tournaments.models import Entry, Tournament
from cardgames.tournaments.running import starting, withdrawals


def enter(tournament_id: str, user: User, choices: SeatChoices, token: str = "") -> Entry:
    """Enters a player, brings back one who was withdrawn, or changes their choices.

    Choices that are left out stay as they were, and all do once the player has had a match.
    """
    with lock_tournament(tournament_id, user) as tournament:
        # Read the user again, since a ban or a deletion may have come since the request began.
        user = User.objects.get(pk=user.pk)
        stored = tournament.entries.filter(user=user).first()
        _check_may_play(tournament, user, has_link=bool(stored) or _is_link(tournament, token))
        if tournament.is_over or stored is None or stored.withdrawal:
            _check_has_room(tournament, user, stored)
        entry = stored or Entry(tournament=tournament, user=user)
        if may_change_choices(stored):
            _set_choices(tournament, entry, choices)
        entry.withdrawal = ""
        if starting.is_check_in_open(tournament) and not why_closed(tournament, stored):
            _check_in(tournament, entry)
        _save_change(tournament, entry)
    return entry


def check_in(tournament_id: str, user: User) -> None:
    """Says that a player is there for a live tournament. It is idempotent."""
    with lock_tournament(tournament_id, user) as tournament:
        entry = _standing_entry(tournament, user)
        if not starting.is_check_in_open(tournament):
            raise Refused(_("Check-in opens 30 minutes before the start."))
        if refusal := why_closed(tournament, entry):
            raise Refused(refusal)
        _check_in(tournament, entry)
        _save_change(tournament, entry)


def withdraw(tournament_id: str, user: User) -> None:
    """Withdraws a player, who forfeits and resigns their undecided matches."""
    with lock_tournament(tournament_id, user) as tournament:
        withdrawals.withdraw(tournament, _standing_entry(tournament, user), Entry.Withdrawal.OWN)


def why_closed(tournament: Tournament, entry: Entry | None) -> str:
    """Says why someone with this entry, or none, cannot enter or come back. "" if they can."""
    if tournament.is_over:
        return _("This tournament is over.")
    if entry and entry.withdrawal == Entry.Withdrawal.ORGANISER:
        return _("The organiser has withdrawn you from this tournament.")
    if entry and entry.seed and not entry.withdrawal:
        return ""
    if tournament.status == Tournament.Status.RUNNING and (late := _why_late(tournament, entry)):
        return late
    holds_a_place = entry and (entry.seed or not entry.withdrawal)
    places_held = tournament.entries.filter(Q(withdrawal="") | Q(seed__isnull=False))
    if not holds_a_place and places_held.count() >= MAX_PLAYERS:
        message = ngettext(
            "This tournament has %(limit)d player, which is the limit.",
            "This tournament has %(limit)d players, which is the limit.",
            MAX_PLAYERS,
        )
        return message % {"limit": MAX_PLAYERS}
    return ""


def may_change_choices(entry: Entry | None) -> bool:
    """A player keeps one deck throughout, so that they cannot pick one for each opponent."""
    return entry is None or not entry.seats.filter(pairing__match__isnull=False).exists()


def _why_late(tournament: Tournament, entry: Entry | None) -> str:
    has_begun = bool(entry and entry.seed)
    if has_begun and tournament.format == Format.KNOCKOUT:
        return _("Nobody can come back into a knock-out.")
    if not has_begun and tournament.format != Format.SWISS:
        return _("This tournament has started, and takes no more players.")
    if tournament.rounds.filter(number=tournament.round_count or 0).exists():
        return _("The last round of this tournament has begun.")
    return ""


def _is_link(tournament: Tournament, token: str) -> bool:
    return constant_time_compare(token, tournament.token)


def _check_may_play(tournament: Tournament, user: User, *, has_link: bool) -> None:
    if not user.is_active or user.is_banned:
        raise Refused(_("This account cannot enter a tournament."))
    if tournament.club_id:
        if membership_of(tournament.club_id, user.pk) is None:
            raise Refused(_("Only the club’s members can enter this tournament."))
    elif not has_link and user.pk != tournament.organiser_id:
        raise Refused(_("That link no longer works. Ask the organiser for a new one."))
    if tournament.is_rated and user.is_guest:
        raise Refused(_("Guests cannot play rated matches. You need an account with a password."))


def _check_has_room(tournament: Tournament, user: User, stored: Entry | None) -> None:
    if refusal := why_closed(tournament, stored):
        raise Refused(refusal)
    theirs = Tournament.objects.unfinished().filter(entries__user=user, entries__withdrawal="")
    if theirs.count() >= limits.MAX_UNFINISHED_ENTRIES:
        raise Refused(_("You are in as many tournaments as the site allows. Withdraw from one."))
    if stored is None:
        _forget_early_leavers(tournament)


def _forget_early_leavers(tournament: Tournament) -> None:
    """Bounds the entries of those who left without ever playing, since they hold no place."""
    by_choice = [Entry.Withdrawal.OWN, Entry.Withdrawal.GONE]
    leavers = tournament.entries.filter(seed=None, withdrawal__in=by_choice).order_by("-pk")
    if oldest := list(leavers.values_list("pk", flat=True)[MAX_PLAYERS:]):
        tournament.entries.filter(pk__in=oldest).delete()


def _set_choices(tournament: Tournament, entry: Entry, choices: SeatChoices) -> None:
    game = tournament.game
    if choices.standing_order not in {"", *(order.key for order in game.standing_orders)}:
        raise Refused(_("That is not one of this game’s standing orders."))
    entry.standing_order = (
        choices.standing_order or entry.standing_order or default_order(game, tournament.clock)
    )
    if game.decks and (choices.deck or not entry.deck):
        deck = choices.deck or starter_choices(game.decks)[0]
        if refusal := deck_refusal(game.decks, deck, tournament.options):
            raise Refused(refusal)
        entry.deck = list(deck.cards)
        entry.deck_name = held_names.stored_name(game.slug, deck.name, deck.cards)


def _check_in(tournament: Tournament, entry: Entry) -> None:
    """A latecomer is seeded after all who are playing."""
    entry.is_checked_in = True
    if tournament.status == Tournament.Status.RUNNING and entry.seed is None:
        entry.seed = tournament.entries.aggregate(last=Max("seed", default=0))["last"] + 1


def _save_change(tournament: Tournament, entry: Entry) -> None:
    """Each change redraws every entrant's page, so it has a rate. Withdrawing never does."""
    limit = limits.MAX_ENTRY_CHANGES_PER_HOUR
    if not rate_limits.take(entry.user, "enter", limit=limit, seconds=rate_limits.HOUR):
        raise Refused(_("You have changed your entries too often. Try again in an hour."))
    was_short = starting.is_short_of_players(tournament)
    entry.save()
    # To start as the third player comes would shut out a fourth who is a moment behind.
    if was_short and not starting.is_short_of_players(tournament):
        starting.start_at_short_notice(tournament)
    nudges.nudge_people([entry.user_id])


def _standing_entry(tournament: Tournament, user: User) -> Entry:
    if tournament.is_over:
        raise Refused(_("This tournament is over."))
    if entry := tournament.entries.standing().filter(user=user).first():
        return entry
    raise Refused(_("You are not in this tournament."))
