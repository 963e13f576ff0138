"""What the demo's people have done. To show a new feature, add a step to `fill`."""

from cardgames.accounts.models import User
from cardgames.chat.send import say
from cardgames.daily import results
from cardgames.daily.start import start_try
from cardgames.decks import edit
from cardgames.demo import autoplay, club
from cardgames.demo.people import People
from cardgames.lobby.tables import lifecycle
from cardgames.matches.models import Match
from cardgames.matches.timing.clocks import Clock
from cardgames.members import friend_requests
from cardgames.moderation.models import Report
from cardgames.moderation.reports.create import report_line
from cardgames.notifications import inbox
from cardgames.reviews import queue
from games import registry
from games.engine import bots
from games.engine.game import AnyGame

OPENING_ROUNDS = 2


def fill(people: People) -> None:
    games = registry.current()
    for game in games:
        _add_short_rated_matches(people, game)
    for game in games:
        _add_whole_match(people, game)
    _add_review(people.player, games[0])
    _add_daily_tries(people, games[0])
    owls = club.add_club(people)
    club.add_finished_cup(people, owls, games[0])
    # Old results would bury the notices that follow.
    for member in User.objects.all():
        inbox.read(member)
    for game in games:
        _add_players_turn(people, game)
        _add_deck(people.player, game)
    club.add_running_league(people, owls, games[-1])
    club.add_open_game_night(people, owls, games[0])
    _add_reported_match(people, games[0])
    _add_open_table(people, games[-1])
    friend_requests.ask(people.stranger, people.player)


def _add_short_rated_matches(people: People, game: AnyGame) -> None:
    """With the whole match, these make two people ranked and one provisional.

    They end by resignation, since playing them all out would take several times as long.
    """
    player, rival, friend = people.player, people.rival, people.friend
    for winner, loser in [
        (player, friend),
        (rival, player),
        (friend, rival),
        (player, rival),
        (rival, friend),
        (player, friend),
    ]:
        table = autoplay.start(game, [loser, winner], is_rated=True)
        autoplay.play(table, rounds=OPENING_ROUNDS)
        autoplay.resign(table, loser)


def _add_whole_match(people: People, game: AnyGame) -> None:
    table = autoplay.start(game, [people.player, people.rival], is_public=True, is_rated=True)
    autoplay.play(table)
    say(table.room_id, people.rival, "Good game!")


def _add_review(player: User, game: AnyGame) -> None:
    """It is only queued, so the server works it out in its first seconds."""
    queue.ask(Match.objects.filter(seats__user=player, slug=game.slug).latest("last_move"), player)


def _add_daily_tries(people: People, game: AnyGame) -> None:
    """The player's friends have played today's deal, and the player has not."""
    for friend, level in [(people.rival, bots.NORMAL), (people.friend, bots.EASY)]:
        autoplay.play_match(start_try(friend, game), friend.pk, level=level)
        results.record_own(friend)


def _add_players_turn(people: People, game: AnyGame) -> None:
    table = autoplay.start(game, [people.player, people.friend], with_bot=True)
    autoplay.play(table, rounds=OPENING_ROUNDS)
    say(table.room_id, people.player, "Good luck!")
    say(table.room_id, people.friend, "You too. Your move.")


def _add_deck(owner: User, game: AnyGame) -> None:
    if game.decks:
        edit.fill(game.decks, edit.create(owner, game.slug, "My first deck"))


def _add_reported_match(people: People, game: AnyGame) -> None:
    """A public match for the player to watch, in whose chat the guest has been reported."""
    table = autoplay.start(game, [people.stranger, people.guest], is_public=True)
    autoplay.play(table, rounds=OPENING_ROUNDS)
    say(table.room_id, people.stranger, "Hello, and have fun.")
    spam = say(table.room_id, people.guest, "Win every match! Buy my tips at tips.example")
    report_line(people.stranger, spam, Report.Reason.SPAM)


def _add_open_table(people: People, game: AnyGame) -> None:
    table = lifecycle.open_table(
        people.rival, game, most_seats=game.min_seats, clock=Clock.THREE_DAYS, is_public=True
    )
    say(table.room_id, people.rival, "Anyone is welcome.")
