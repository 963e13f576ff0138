"""However someone leaves a match, all that the site says of it agrees with the places.

However they leave the site, their club and their tournament go on without them.
"""

import re
from functools import partial

import pytest
from django.contrib.humanize.templatetags.humanize import ordinal

from cardgames.accounts.models import User
from cardgames.clubs.queries import is_organiser
from cardgames.lobby.home_lists import listings_for
from cardgames.matches import interventions
from cardgames.matches.models import Match
from cardgames.matches.timing.clocks import Clock
from cardgames.members.personal_data import deletion, retention
from cardgames.tournaments import field
from cardgames.tournaments.formats.standings import standings
from games import registry
from tests import sample_club
from tests.games.earthquake.positions import position as earthquake
from tests.games.entropia.positions import position as entropia
from tests.games.solarcards.positions import position as solarcards
from tests.matches.playing import BOT, decision, finish_turn, move, seat_of, start, wait, work
from tests.matches.staffing import page, told
from tests.moderation.factories import DAY, impose, make_moderator
from tests.play.pages import client_for, log_sentences, words
from tests.tournaments import running


def resign(match, user, clock):
    move(match, "resign", seat=0)


def miss_three_turns(match, user, clock):
    while not seat_of(match, 0).has_resigned:
        if others := [seat for seat in decision(match).seats if seat != 0]:
            move(match, seat=others[0])
        else:
            wait(clock, days=1)


def be_banned(match, user, clock):
    impose(make_moderator("milo"), user, "ban")


def be_closed(match, user, clock):
    host = client_for(User.objects.create_superuser("hana"))
    host.post(f"/admin/accounts/user/{user.pk}/change/", {"username": user.username})


def be_deleted(match, user, clock):
    deletion.delete_account(user)


HEARD_BY_THE_OTHERS = {
    resign: "mina resigned from your match of {game}.",
    miss_three_turns: "mina missed too many turns, and so resigned from {game}.",
    be_banned: "mina is out of your match of {game}, as if they had resigned.",
    be_closed: "mina left the site, which resigned their seat in {game}.",
    be_deleted: "A player left the site, which resigned their seat in {game}.",
}


def log_of(match, viewer):
    return log_sentences(client_for(viewer).get(match.get_absolute_url()).text)


def verdict_of(match, viewer):
    html = client_for(viewer).get(match.get_absolute_url()).text
    return words(re.search(r'<h2 id="headline".*?</header>', html, re.DOTALL)[0])


def check_while_the_others_play_on(match, leave, leaver, others):
    for other in others:
        assert HEARD_BY_THE_OTHERS[leave].format(game=match.game_name) in told(other)
        assert f"{leaver} has resigned, and a bot plays that seat." in page(other, "/")
    lists = listings_for(leaver)
    assert (lists.my_move, lists.their_move, len(lists.resigned)) == ([], [], 1)
    if leave in (resign, miss_three_turns):
        assert "You are out of this match" in page(leaver, "/")
        assert "You are out of this match" in page(leaver, match.get_absolute_url())


def play_a_round(match):
    """The others move until the bot has had a turn."""
    while not match.ended and not match.moves.filter(cause="bot").exists():
        if 0 not in decision(match).seats:
            move(match)
        work()
    match.refresh_from_db()


@pytest.mark.parametrize("leave", HEARD_BY_THE_OTHERS)
@pytest.mark.parametrize("seats", [2, 3])
@pytest.mark.parametrize("game", registry.current(), ids=lambda game: game.slug)
def test_notices_home_rows_log_and_verdict_agree(game, seats, leave, clock, mina, omar, ines):
    others = [omar, ines][: seats - 1]
    match = start(mina, *others, slug=game.slug, clock=Clock.ONE_DAY)
    leave(match, mina, clock)
    mina.refresh_from_db()
    if seats == 3:
        check_while_the_others_play_on(match, leave, mina, others)
        mina.notices.all().delete()
        play_a_round(match)
        interventions.rebuild(match.pk)
        assert not mina.notices.exists()
        move(match, "resign", seat=2)

    assert [seat.place for seat in match.seats.all()] == [seats, 1, 2][:seats]
    last_to_go = ines if seats == 3 else mina
    assert verdict_of(match, omar) == f"You win! {last_to_go} resigned."
    assert verdict_of(match, None) == f"omar wins {last_to_go} resigned."
    log = log_of(match, omar)
    since = log[log.index(f"{mina} resigned.") + 1 :]
    assert not [line for line in since if line.startswith(f"{mina} ")]
    assert any(line.startswith(f"{mina}’s stand-in bot ") for line in since) == (seats == 3)
    against = ", ".join(map(str, [mina, *others[1:]]))
    assert f"You won {game.name} with {against}." in told(omar)
    assert not [notice for notice in told(omar) if "your turn" in notice or "stood in" in notice]
    for seat in match.seats.all():
        lists = listings_for(seat.user)
        assert (lists.my_move, lists.their_move, lists.resigned) == ([], [], [])
        assert [row.seat.place for row in lists.finished] == [seat.place]
    if leave in (miss_three_turns, be_banned) or (leave is resign and seats == 3):
        assert any(notice.endswith(f"You came {ordinal(seats)}.") for notice in told(mina))


ABOUT_TO_WIN = {
    "earthquake": partial(earthquake, "4 wizard", seats=3, scores=(99, 20, 10)),
    "entropia": partial(entropia, "lava", "", "", boards={0: "3 dust"}, rounds_to_win=1),
    "solarcards": partial(solarcards, "sun | earth mars venus", "io", "europa"),
}


@pytest.mark.parametrize("game", registry.current(), ids=lambda game: game.slug)
def test_a_bot_that_comes_out_ahead_in_a_resigned_seat_has_not_won(game, mina, omar, ines):
    match = start(mina, omar, ines, slug=game.slug, state=ABOUT_TO_WIN[game.slug]())
    move(match, "resign", seat=0)
    work()
    match.refresh_from_db()
    assert (match.ended, seat_of(match, 0).place) == (Match.Ended.PLAYED, 3)
    assert "mina had resigned, so the bot in that seat could not win" in verdict_of(match, omar)
    assert "You had resigned" in verdict_of(match, mina)
    for viewer in (mina, omar):
        assert not [line for line in log_of(match, viewer) if re.search("won (with|the)", line)]


def test_each_notice_tells_what_happened_then(clock, mina, omar, ines):
    match = start(mina, omar, ines, clock=Clock.ONE_DAY)
    miss_three_turns(match, mina, clock)
    while not seat_of(match, 1).missed_turns:
        work()
        finish_turn(match) if decision(match).seats == (2,) else wait(clock, days=1)
    assert sorted(notice for notice in told(ines) if "your turn" not in notice) == [
        "Time ran out for mina in Earthquake, so a bot stood in.",
        "Time ran out for omar in Earthquake, so a bot stood in.",
        "mina missed too many turns, and so resigned from Earthquake.",
    ]


def test_a_missed_turn_is_logged_as_the_bots_and_the_next_as_ones_own(clock, mina, omar):
    hands = earthquake("4 wizard, 3 elf", "4 goblin, 3 soldier", draw="8 skeleton, 8 elf")
    match = start(mina, omar, state=hands, clock=Clock.ONE_DAY)
    wait(clock, days=1)
    finish_turn(match)
    move(match)
    plays = [line.split(" played")[0] for line in log_of(match, mina) if " played" in line]
    assert plays == ["Your stand-in bot"] * 2 + ["omar"] * 2 + ["You"]
    assert "You ran out of time." in log_of(match, mina)


def test_a_ban_for_a_time_tells_everyone_who_is_playing_the_seat(mina, omar):
    start(mina, omar)
    impose(make_moderator("milo"), mina, "ban", DAY)
    assert "A bot has your seat in Earthquake with omar while you are banned." in told(mina)
    assert "A bot is playing mina’s seat in Earthquake until they return." in told(omar)


def test_whoever_resigns_against_bots_sees_the_result_at_once_and_needs_no_notice(mina):
    match = start(BOT, BOT, mina, state=ABOUT_TO_WIN["earthquake"]())
    move(match, "resign", seat=2)
    assert (match.ended, told(mina)) == ("resigned", [])


def test_a_ban_for_good_resigns_a_damaged_match_once_it_is_rebuilt(mina, omar):
    match = start(mina, omar)
    Match.objects.update(version=0)
    impose(make_moderator("milo"), mina, "ban")
    Match.objects.update(version=1)
    interventions.rebuild(match.pk)
    assert [seat.place for seat in match.seats.all()] == [2, 1]


def test_an_account_that_was_only_switched_off_is_taken_out_of_its_matches(mina, omar):
    match = start(mina, omar)
    User.objects.filter(pk=mina.pk).update(is_active=False)
    work()
    assert [seat.place for seat in match.seats.all()] == [2, 1]


def be_switched_off(match, user, clock):
    User.objects.filter(pk=user.pk).update(is_active=False)
    retention.run()


FOR_GOOD = [be_banned, be_closed, be_deleted, be_switched_off]


@pytest.mark.parametrize("leave", FOR_GOOD)
def test_a_club_passes_to_its_longest_standing_member(leave, clock, mina, omar, ines):
    club = sample_club.club_of(mina, User.objects.create_user("guest-1", is_guest=True), omar, ines)
    leave(None, mina, clock)
    assert [each for each in (mina, omar, ines) if is_organiser(club.pk, each.pk)] == [omar]
    assert told(omar) == [f"You are now an organiser of the club “{club}”."]
    assert club.memberships.filter(user=mina).exists() == (leave is not be_deleted)


def test_a_ban_for_a_time_leaves_a_club_with_its_organiser(mina, omar):
    club = sample_club.club_of(mina, omar)
    impose(make_moderator("milo"), mina, "ban", DAY)
    assert [each.user for each in club.memberships.filter(is_organiser=True)] == [mina]


def points_in(tournament):
    loaded = field.field_of(tournament)
    users = dict(tournament.entries.values_list("seed", "user"))
    return {users[row.player]: row.points for row in standings(loaded)}


@pytest.mark.parametrize("leave", FOR_GOOD)
def test_a_league_outlasts_its_organiser_and_keeps_her_results(leave, clock, mina, omar, ines):
    club = sample_club.club_of(mina, omar, ines, theo := User.objects.create_user("theo"))
    everyone = [mina, omar, ines, theo]
    terms = {"club": club, "format": "round_robin", "slug": "solarcards"}
    league = running.started(mina, everyone, **terms)

    def play_the_round():
        for pairing in running.undecided(league):
            running.finish(pairing, min(running.users_at(pairing), key=everyone.index))
        running.let_pass(clock, league)
        running.let_pass(clock, league, hours=1)

    play_the_round()
    after_one_round = points_in(league)
    leave(None, mina, clock)
    assert points_in(league) == after_one_round
    for _round in range(2):
        running.run_job(league)
        play_the_round()

    hers = league.entries.get(user=mina)
    assert (league.status, hers.withdrawal) == ("ended", "gone")
    # She keeps her one win, and each of her other two opponents has a win for their table.
    assert (points_in(league)[mina.pk], sum(points_in(league).values())) == (3, 6 * 3)
    shown = page(omar, league.get_absolute_url())
    assert ("Deleted player" in shown, "mina" in shown) == (
        leave is be_deleted,
        leave is not be_deleted,
    )
    assert "banned" not in shown.lower()
