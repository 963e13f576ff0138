"""Times the admin's lists at 100,000 matches: `python -m tests.bench.admin_lists`."""

import os
import time
from datetime import timedelta

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.core.management import call_command  # noqa: E402
from django.db import connection, transaction  # noqa: E402
from django.test import Client  # noqa: E402
from django.test.utils import CaptureQueriesContext  # noqa: E402
from django.utils import timezone  # noqa: E402

from cardgames.accounts.models import User  # noqa: E402
from cardgames.chat.models import Room  # noqa: E402
from cardgames.lobby.models import Table  # noqa: E402
from cardgames.matches.models import Match, Seat  # noqa: E402

MATCHES, USERS, BATCH = 100_000, 10_000, 5_000
SLUGS = ("earthquake", "entropia", "solarcards")
PAGES = [
    "",
    *(f"matches/match/?{query}" for query in ("", "p=900", "q=p77", "slug=entropia")),
    *(f"matches/match/?{query}" for query in ("state=stuck", "ended__exact=played&slug=entropia")),
    *(f"matches/move/?{query}" for query in ("", "q=p77")),
    *(f"lobby/table/?{query}" for query in ("", "q=p77", "status__exact=started&slug=entropia")),
    *(f"chat/line/?{query}" for query in ("", "q=p77", "q=rude", "q=привет")),
    *(f"matches/{page}" for page in ("match/?q=p", "move/?q=p", "move/?q=7")),
    *(f"accounts/user/?{query}" for query in ("", "q=p77")),
]
# Two seats at each table, and ten moves and ten lines to a match. Models would take minutes.
DEPENDENT_ROWS = [
    """INSERT INTO lobby_tableseat
           (table_id, user_id, bot, deck, deck_name, replaced_deck_name, standing_order)
       SELECT id, host_id + n, '', '[]', '', '', '' FROM lobby_table, numbers WHERE n < 2""",
    """INSERT INTO matches_move (match_id, number, action, events, cause, made_at)
       SELECT id, n, '', '[]', 'person', moved_at FROM matches_match, numbers ORDER BY id""",
    """INSERT INTO chat_line
           (room_id, number, author_id, text, place, label_length, alias, key, sent_at, is_hidden)
       SELECT id, n, host_id, 'Good luck, and have fun', '', 0, '', '', opened_at, false
       FROM lobby_table, numbers ORDER BY id""",
]


def match_numbered(number):
    return Match(
        id=f"{number:014}",
        slug=SLUGS[number % 3],
        version=1,
        setup={},
        snapshot="x" * 1500,
        ended="played" if number % 20 else "",
        started_at=timezone.now() - timedelta(minutes=number),
    )


def table_of(match):
    host = int(match.pk) % (USERS - 1) + 1
    fields = {"slug": match.slug, "opened_at": match.started_at, "status": "started"}
    fields |= {"host_id": host, "most_seats": 2}
    return Table(id=match.pk, token=match.pk, match=match, room_id=match.pk, **fields)


def seats_at(table):
    for number in range(2):
        to_move = number == 0 and not table.match.ended
        yield Seat(
            match=table.match, number=number, user_id=table.host_id + number, to_move=to_move
        )


@transaction.atomic
def fill():
    User.objects.bulk_create(User(pk=number + 1, username=f"p{number}") for number in range(USERS))
    for first in range(0, MATCHES, BATCH):
        matches = Match.objects.bulk_create(map(match_numbered, range(first, first + BATCH)))
        Room.objects.bulk_create(Room(id=match.pk) for match in matches)
        tables = Table.objects.bulk_create(map(table_of, matches))
        Seat.objects.bulk_create(seat for table in tables for seat in seats_at(table))
    numbers = f"WITH numbers(n) AS (VALUES {', '.join(f'({n})' for n in range(10))})"
    with connection.cursor() as cursor:
        for statement in DEPENDENT_ROWS:
            cursor.execute(f"{numbers} {statement}")


def measure(client, page):
    with CaptureQueriesContext(connection) as queries:
        began = time.process_time()
        assert client.get(f"/admin/{page}").status_code == 200
    return time.process_time() - began, len(queries)


def main():
    call_command("migrate", verbosity=0)
    fill()
    client = Client(SERVER_NAME="localhost")
    client.force_login(User.objects.create_superuser("root"))
    for page in PAGES:
        seconds, queries = min(measure(client, page) for _ in range(2))
        print(f"{seconds * 1000:6.0f} ms of processor time, {queries:2} queries  /admin/{page}")


if __name__ == "__main__":
    main()
