"""The clubs and tournaments of the sample site. They are written as rows, which is quickest."""

from datetime import timedelta

from django.utils import timezone

from cardgames.chat import rooms, send
from cardgames.chat.models import Room
from cardgames.clubs.models import Club, Membership
from cardgames.tournaments.models import Entry, Pairing, PairingSeat, Round, Tournament
from games import registry
from games.engine.chance import new_seed

CLUB_NAME, SAID_IN_CLUB = "The Thursday Owls", "Hoots from the club"
RUNNING_NAME, OPEN_NAME, ENDED_NAME = "Winter league", "Midsummer cup", "Autumn night"
ENTERED_DECK, REASON = "A deck for the cup", "The scores were swapped"
WEEK = timedelta(days=7)


def club_of(organiser, *members):
    club = Club(name=CLUB_NAME, named_by=organiser)
    club.room = Room.objects.create(page=f"/clubs/{club.pk}/", is_group=True)
    club.save(force_insert=True)
    club.memberships.create(user=organiser, is_organiser=True)
    add_members(club, *members)
    send.say(club.room_id, organiser, SAID_IN_CLUB)
    return club


def add_members(club, *users):
    Membership.objects.bulk_create(Membership(club=club, user=user) for user in users)
    rooms.set_members(club.room_id, list(club.memberships.values_list("user", flat=True)))


def open_tournament(organiser, *others):
    """It is by link, and the organiser has entered with a deck of her own."""
    starts_at = timezone.now() + WEEK
    tournament = _unsaved(organiser, OPEN_NAME, "solarcards", starts_at=starts_at)
    tournament.save(force_insert=True)
    enter(tournament, organiser, *others)
    tournament.entries.filter(user=organiser).update(deck_name=ENTERED_DECK)
    return tournament


def enter(tournament, *users):
    decks = tournament.game.decks
    starter = {"deck": list(decks.starters()[0].cards), "deck_name": "Starter"} if decks else {}
    return Entry.objects.bulk_create(
        Entry(tournament=tournament, user=user, is_checked_in=True, **starter) for user in users
    )


def running_tournament(club, organiser, opponent, *corrected):
    """A Swiss in its first round. The organiser's table is undecided, and the other corrected."""
    tournament = _started(club, organiser, RUNNING_NAME, status="running", round_count=3)
    _seat(tournament, [organiser, opponent], outcome="")
    add_table(tournament, *corrected)
    return tournament


def add_table(tournament, winner, loser):
    """Adds two players to the first round, with a result that the organiser has corrected."""
    tournament.rulings.create(
        kind="correction",
        made_by=tournament.organiser,
        reason=REASON,
        pairing=_seat(tournament, [winner, loser], outcome="corrected"),
        places_before=[2, 1],
    )


def ended_tournament(club, winner, *others):
    """All played at one table, and came in this order."""
    fields = {"round_count": 1, "table_size": 1 + len(others), "ended_at": timezone.now()}
    tournament = _started(club, winner, ENDED_NAME, status="ended", **fields)
    _seat(tournament, [winner, *others], outcome="played")
    tournament.entries.update(rank=2)
    tournament.entries.filter(user=winner).update(rank=1)
    return tournament


def left_by(winner, loser):
    """The unsaved rows of a club and a tournament of two strangers, each after those it needs."""
    room = Room()
    club = Club(name="Strangers", named_by=winner, room=room)
    tournament = _unsaved(winner, "Long ago", club=club, status="ended", ended_at=timezone.now())
    first = Round(tournament=tournament, number=1, ends_at=timezone.now())
    pairing = Pairing(round=first, number=1, outcome="played")
    yield from (room, club, tournament, first, pairing)
    for place, user in enumerate((winner, loser), 1):
        entry = Entry(tournament=tournament, user=user, seed=place, rank=place)
        yield from (Membership(club=club, user=user, is_organiser=True), entry)
        yield PairingSeat(pairing=pairing, number=place - 1, entry=entry, place=place)


def _unsaved(organiser, name, slug="earthquake", **fields):
    usual = {"table_size": 2, "clock": "1d", "format": "swiss", "starts_at": timezone.now()}
    return Tournament(
        name=name,
        organiser=organiser,
        slug=slug,
        version=registry.get(slug).version,
        round_length=WEEK,
        seed=new_seed(),
        **usual | fields,
    )


def _started(club, organiser, name, **fields):
    tournament = _unsaved(organiser, name, club=club, **fields)
    tournament.save(force_insert=True)
    tournament.rounds.create(number=1, ends_at=timezone.now() + WEEK)
    return tournament


def _seat(tournament, users, outcome):
    """Enters these people at a new table of the first round. If decided, they came in order."""
    first, seeded = tournament.rounds.get(), tournament.entries.count()
    pairing = first.pairings.create(number=first.pairings.count() + 1, outcome=outcome)
    for number, user in enumerate(users):
        entry = tournament.entries.create(user=user, is_checked_in=True, seed=seeded + number + 1)
        pairing.seats.create(number=number, entry=entry, place=number + 1 if outcome else None)
    return pairing
