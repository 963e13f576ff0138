from tests.server import wait_until
from tests.time_travel_server import AgingServer
from tests.web import Visitor, start_match

DEADLINE = r'data-deadline="(\d+)"'


def to_move(players):
    return next((player for player in players if player.get().actions), None)


def take_turn(player):
    """Always the play with the most cards, which keeps the match short."""
    while player.actions:
        picks = player.find(r'data-picks="([^"]*)"')
        player.move(
            max(zip(picks, player.actions, strict=True), key=lambda each: each[0].count(" "))[1]
        )


def test_three_people_play_for_weeks_with_a_restart_between_turns():
    with AgingServer() as server:
        players = [Visitor(server).sign_up(name) for name in ("mina", "omar", "ines")]
        start_match(*players, clock="3d")

        sleeper = to_move(players)
        server.restart_after(days=3, minutes=1)
        wait_until(lambda: not sleeper.get().actions and to_move(players))
        assert all("ran out of time" in player.get().html for player in players)

        unlucky = to_move(players)
        deadline = unlucky.find(DEADLINE)
        server.restart_after(days=10, was_down=True)
        wait_until(lambda: unlucky.get().find(DEADLINE) != deadline)
        server.restart_after(days=2)
        assert to_move(players) is unlucky

        while player := to_move(players):
            take_turn(player)
            server.restart_after(days=2)

        assert sum("You win!" in player.html for player in players) == 1
        assert sleeper.html.count("ran out of time") == 1
        assert "Traceback" not in server.output
