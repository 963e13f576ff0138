"""Makes tournaments, runs their job and finishes their matches, each in one line."""

from datetime import timedelta

from django.utils import timezone

from cardgames.accounts.models import User
from cardgames.lobby.tables.seat_choices import DEFAULT_CHOICES, default_options
from cardgames.matches.models import Heartbeat
from cardgames.matches.timing.clocks import LIVE_CLOCKS, Clock
from cardgames.tournaments import entries, organising
from cardgames.tournaments.models import Pairing, Tournament
from cardgames.tournaments.running import job
from games import registry
from games.engine.chance import seed_from
from tests.matches.playing import move

MOST_STEPS = 5000


def players(count, prefix="player"):
    names = (f"{prefix}-{number}" for number in range(count))
    return [User.objects.create_user(name) for name in names]


def make(organiser, entrants=(), *, slug="earthquake", clock=Clock.ONE_DAY, **terms):
    """An open tournament, by default a slow Swiss of pairs that starts in 20 minutes.

    `entrants` is a list of users, or how many to make. Check-in is open, so all are checked in.
    `terms` go to `organising.create`.
    """
    game = registry.get(slug)
    usual = {
        "name": "Spring Open",
        "club": None,
        "format": "swiss",
        "table_size": 2,
        "options": default_options(game),
        "is_rated": False,
        "starts_at": timezone.now() + timedelta(minutes=20),
        "round_length": timedelta(minutes=30) if clock in LIVE_CLOCKS else timedelta(days=7),
    }
    tournament = organising.create(organiser, game, clock=clock, **usual | terms)
    count = Tournament.objects.count()
    Tournament.objects.filter(pk=tournament.pk).update(seed=seed_from(f"tournament {count}"))
    if isinstance(entrants, int):
        entrants = players(entrants, "player" if count == 1 else f"player{count}")
    for user in entrants:
        enter(tournament, user)
    tournament.refresh_from_db()
    return tournament


def started(organiser, entrants, **terms):
    """As `make`, with its first round dealt."""
    return start(make(organiser, entrants, **terms))


def enter(tournament, user, choices=DEFAULT_CHOICES):
    return entries.enter(tournament.pk, user, choices, tournament.token)


def start(tournament):
    """Starts the tournament, or ends its break, and deals the round."""
    organising.start_now(tournament.pk, tournament.organiser)
    run_job(tournament)
    return tournament


def run_job(*tournaments):
    """Runs the job of a server that has just started until it is idle, and rereads these."""
    runner = job.Runner()
    assert any(runner.run() is None for _step in range(MOST_STEPS)), "The job never rests."
    for tournament in tournaments:
        tournament.refresh_from_db()


def let_pass(time_machine, *tournaments, **duration):
    """Lets time pass with a server running, and then runs this job alone."""
    time_machine.shift(timedelta(**duration))
    Heartbeat.objects.update(at=timezone.now())
    run_job(*tournaments)


def pairings(tournament, **lookups):
    rows = Pairing.objects.filter(round__tournament=tournament, **lookups)
    return list(rows.order_by("round__number", "number"))


def undecided(tournament):
    return pairings(tournament, outcome="")


def users_at(pairing):
    return [seat.entry.user for seat in pairing.seats.select_related("entry__user")]


def finish(pairing, winner=None):
    """Ends a pairing's match by resignations, which the job has yet to see.

    The winner is by default the best seed that is still in the match.
    """
    staying = pairing.match.seats.filter(has_resigned=False)
    if winner is None:
        seats = pairing.seats.filter(entry__user__in=staying.values("user"))
        winner = seats.order_by("entry__seed").first().entry.user
    for seat in staying.exclude(user=winner):
        move(pairing.match, "resign", seat.number)


def finish_round(tournament):
    """Finishes every match and records the results. A break or the end follows."""
    for pairing in undecided(tournament):
        finish(pairing)
    run_job(tournament)


def play_out(tournament):
    """Plays to the end, with no breaks. The better seed wins each match."""
    while not tournament.is_over:
        if undecided(tournament):
            finish_round(tournament)
        else:
            start(tournament)
    return tournament
