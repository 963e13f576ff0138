"""Times profiles and leaderboards at 100,000 rated matches: `python -m tests.bench.careers`."""

import os
import random
import time
from collections import Counter

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.core.management import call_command  # noqa: E402
from django.db import connection, transaction  # noqa: E402
from django.test import Client  # noqa: E402
from django.test.utils import CaptureQueriesContext  # noqa: E402

from cardgames.accounts.models import User  # noqa: E402
from cardgames.matches.models import Match, Seat  # noqa: E402
from cardgames.ratings.models import Rating, RatingChange  # noqa: E402
from tests.bench.admin_lists import BATCH, MATCHES, USERS, match_numbered  # noqa: E402

KEEN_EVERY = 20
"""The reader, p0, plays one match in this many."""
PAGES = [
    "/players/p0/",
    "/players/p77/",
    "/players/p0/history/",
    "/players/p0/history/?game=entropia&page=50",
    "/leaderboards/entropia/",
    "/leaderboards/entropia/friends/",
]


@transaction.atomic
def fill():
    chance, played = random.Random(1), Counter()
    keen, *others = User.objects.bulk_create(User(username=f"p{n}") for n in range(USERS))
    for first in range(0, MATCHES, BATCH):
        seats, changes = [], []
        for match in Match.objects.bulk_create(map(match_numbered, range(first, first + BATCH))):
            one, other = chance.sample(others, 2)
            for number, user in enumerate([one, other if int(match.pk) % KEEN_EVERY else keen]):
                played[user, match.slug] += 1
                result = {"match_id": match.pk, "user": user, "place": number + 1}
                change = {"number": played[user, match.slug], "before": 1500, "after": 1510}
                seats.append(Seat(number=number, **result))
                changes.append(RatingChange(slug=match.slug, **result, **change))
        Seat.objects.bulk_create(seats)
        RatingChange.objects.bulk_create(changes)
    Rating.objects.bulk_create(
        Rating(user=user, slug=slug, played=count, points=chance.randrange(1200, 1800))
        for (user, slug), count in played.items()
    )
    return keen


def measure(client, page):
    with CaptureQueriesContext(connection) as queries:
        began = time.process_time()
        assert client.get(page).status_code == 200
    return time.process_time() - began, len(queries)


def main():
    call_command("migrate", verbosity=0)
    client = Client(SERVER_NAME="localhost")
    client.force_login(fill())
    for page in PAGES:
        seconds, queries = min(measure(client, page) for _ in range(2))
        print(f"{seconds * 1000:6.0f} ms of processor time, {queries:2} queries  {page}")


if __name__ == "__main__":
    main()
