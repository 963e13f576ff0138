"""What a benchmark's site is stocked with. It runs in a process set up for that site's data."""

from datetime import timedelta
from functools import cache

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.db import connection, transaction
from django.db.models import Count, Max, Sum
from django.utils import timezone

from cardgames.accounts.models import User
from cardgames.matches import interventions
from cardgames.matches.models import Match, Move, Seat
from cardgames.matches.standing_orders import default_order
from cardgames.matches.start import start_match
from cardgames.matches.timing.clocks import Clock
from cardgames.notifications.models import Notice
from cardgames.tournaments import organising
from cardgames.tournaments.locked_tournament import lock_tournament
from cardgames.tournaments.models import Tournament
from games import registry
from games.engine.contract import Setup
from tests.server import wait_until
from tests.tournaments import running


@transaction.atomic
def tables(count, slug="earthquake", clock=Clock.LIVE, people="player", options=()):
    """New two-seat matches, each as its id and its players' session keys."""
    game = registry.get(slug)
    decks = (game.decks.starters()[0].cards,) * 2 if game.decks else ()
    stocked = []
    for number in range(count):
        users, sessions = zip(*(_person(f"{people}{2 * number + n}") for n in (0, 1)), strict=True)
        seats = [Seat(user=user, standing_order=default_order(game, clock)) for user in users]
        setup = Setup(2, options=options, decks=decks)
        stocked.append((start_match(game, setup, seats, clock=clock).pk, sessions))
    return stocked


@transaction.atomic
def translated_tables(count, slug):
    """As `tables`, with a Korean and a Russian reader at each."""
    stocked = tables(count, slug, people="reader")
    for number, language in enumerate(("ko", "ru")):
        seats = Seat.objects.filter(match__in=[pk for pk, _sessions in stocked], number=number)
        User.objects.filter(pk__in=seats.values("user")).update(language=language)
    return stocked


def match_to_move_in(people):
    """A slow match's id, and the session of the player who is to move."""
    ((match_id, sessions),) = tables(1, clock=Clock.THREE_DAYS, people=people)
    return match_id, sessions[Seat.objects.get(match=match_id, to_move=True).number]


def idle_tables(count):
    """Slow matches whose players were told of their turns long ago."""
    stocked = tables(count, clock=Clock.THREE_DAYS, people="idler")
    Notice.objects.filter(user__username__startswith="idler").update(due_at=None)
    return stocked


@transaction.atomic
def bot_matches(count, level):
    """Long matches of bots alone, which the server plays by itself."""
    game = registry.get("earthquake")
    setup = Setup(2, options=tuple(option.key for option in game.options))
    return [start_match(game, setup, [Seat(bot=level), Seat(bot=level)]).pk for _ in range(count)]


def cancel(match_ids):
    for match_id in match_ids:
        interventions.cancel(match_id, "Measured")


def moves_in_running(match_ids):
    return [match.last_move for match in Match.objects.filter(pk__in=match_ids, ended="")]


def age(total):
    """Copies the finished matches, with their seats and moves, until there are `total`."""
    finished = Match.objects.exclude(ended="")
    copies = -(-total // finished.count())
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(
            f"""CREATE TEMP TABLE copy AS
            WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < {copies})
            SELECT id AS original, lower(hex(randomblob(6))) AS new_id
            FROM {Match._meta.db_table}, n WHERE ended != '' ORDER BY new_id"""
        )
        for model, key in ((Match, "id"), (Seat, "match_id"), (Move, "match_id")):
            columns = [field.column for field in model._meta.fields]
            kept = ", ".join(f'"{name}"' for name in columns if name not in ("id", key))
            table = model._meta.db_table
            cursor.execute(
                f"""INSERT INTO {table} ({key}, {kept})
                SELECT new_id, {kept} FROM copy CROSS JOIN {table} ON {key} = original"""
            )
    connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return finished.count()


def tournament(size, terms):
    """The id of an open tournament that so many new people have entered."""
    organiser, _session = _person("organiser")
    people = running.players(size, f"entrant{Tournament.objects.count()}")
    return running.make(organiser, people, **terms).pk


def start_tournament(tournament_id):
    organising.start_now(tournament_id, _person("organiser")[0])


def tournament_progress(tournament_id):
    """The seconds from its start to its first round and its latest deal, and the matches dealt."""
    stored = Tournament.objects.defer("schedule").get(pk=tournament_id)
    matches = Match.objects.filter(pairing__round__tournament=stored)
    dealt = matches.aggregate(count=Count("pk"), last=Max("started_at"))
    if not dealt["count"]:
        return None, None, 0
    times = (stored.rounds.first().started_at, dealt["last"])
    return *((time - stored.starts_at).total_seconds() for time in times), dealt["count"]


def bring_deadline_forward(tournament_id):
    """Its matches are made to look long under way, so that bots finish them and nobody forfeits."""
    matches = Match.objects.filter(pairing__round__tournament=tournament_id)
    matches.update(started_at=timezone.now() - timedelta(days=1))
    with lock_tournament(tournament_id) as stored:
        stored.rounds.update(ends_at=timezone.now())


def bots_delay():
    """The milliseconds by which a bot's first move against a person comes after its pause."""
    seats = [Seat(bot="normal"), Seat(user=_person("waiter")[0])]
    match = start_match(registry.get("earthquake"), Setup(2, first_seat=0), seats)
    made_at = wait_until(lambda: match.moves.filter(number=1).first()).made_at
    return 1000 * (made_at - seats[0].due_at).total_seconds()


def moves_by_bots_at_deadlines():
    return Match.objects.filter(is_left_to_bots=True).aggregate(moves=Sum("last_move"))["moves"]


@cache
def _person(name):
    """A user and the key of a login, which holds what Django's `login` puts in it."""
    user, session = User.objects.create_user(name), SessionStore()
    session[auth.SESSION_KEY] = str(user.pk)
    session[auth.BACKEND_SESSION_KEY] = settings.AUTHENTICATION_BACKENDS[0]
    session[auth.HASH_SESSION_KEY] = user.get_session_auth_hash()
    session.create()
    return user, session.session_key
