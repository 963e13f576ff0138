"""Finished matches, stored at once from a simulation."""

import msgspec
from django.urls import reverse

from cardgames.matches.models import Match, Move, Seat
from games import registry
from games.engine import records, simulation
from games.engine.chance import seed_from
from games.engine.encoding import encode
from tests.games.suite.subjects import subject_of


def finished(*users, slug="earthquake", version=None, seats=2, bot="normal", seed="replay"):
    """The users hold the first seats, and bots the rest."""
    game = registry.get(slug, version)
    setup = subject_of(game).setup(seats, ())
    record = simulation.play_match(game, setup, [bot] * seats, seed_from(seed))
    steps = list(records.replay(game, setup, record.seed, record.moves))
    match = Match.objects.create(
        slug=slug,
        version=game.version,
        setup=msgspec.to_builtins(setup),
        seed=record.seed,
        snapshot=encode(steps[-1][0]),
        last_move=len(record.moves),
        ended=record.ended,
    )
    for number, place in enumerate(record.places):
        holder = {"user": users[number]} if number < len(users) else {"bot": bot}
        Seat.objects.create(match=match, number=number, place=place, **holder)
    made = [{"cause": Move.Cause.DEAL}]
    for move in record.moves:
        cause = Move.Cause.PERSON if move.seat < len(users) else Move.Cause.BOT
        made.append(msgspec.structs.asdict(move) | {"cause": cause})
    Move.objects.bulk_create(
        Move(match=match, number=position.number, events=encode(events), **move)
        for (position, events), move in zip(steps, made, strict=True)
    )
    return Match.objects.get(pk=match.pk)


def replay_url(match, **query):
    return reverse("replay", args=[match.pk], query=query)


def record_url(match):
    return reverse("record", args=[match.pk])
