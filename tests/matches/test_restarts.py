"""A real server, killed without warning."""

from tests import seeded_server
from tests.server import Server, wait_until
from tests.web import Visitor, start_match

STORED = """
    from cardgames.matches.history.positions import all_positions, position_of
    match = Match.objects.get()
    assert list(all_positions(match))[-1] == position_of(match)
    print(match.snapshot)
"""


def test_a_kill_just_after_a_reshuffle_loses_no_move_and_no_card():
    with Server(program=seeded_server.PROGRAM) as server:
        mina, omar = Visitor(server).sign_up("mina"), Visitor(server).sign_up("omar")
        start_match(mina, omar, options="long-game")
        mover = mina
        while "was shuffled" not in mover.html:
            mover = mover if mover.actions else (omar if mover is mina else mina).get()
            mover.move(mover.actions[0])
        acknowledged, hand = mover.move_number, mover.find(r'data-pick="([^"]+)"')
        server.kill()

        position = server.shell(STORED)
        server.start()
        assert mover.get().move_number == acknowledged
        assert mover.find(r'data-pick="([^"]+)"') == hand
        assert server.shell(STORED) == position
        mover = mina if mina.get().actions else omar.get()
        assert mover.move(mover.actions[0]).move_number == acknowledged + 1


def test_after_a_restart_a_bot_moves_unprompted_and_a_rematch_offer_is_still_there():
    with Server({"CARDGAMES_BOT_PAUSE": "3600"}, program=seeded_server.PROGRAM) as server:
        mina, omar = Visitor(server).sign_up("mina"), Visitor(server).sign_up("omar")
        start_match(mina, omar)
        mina.move("resign").post(f"{mina.path}rematch/")
        mina.post("/games/earthquake/play/")
        while mina.actions:
            mina.move(mina.actions[0])
        server.kill()

        server.shell("Seat.objects.filter(to_move=True).update(due_at='2000-01-01T00:00Z')")
        server.env["CARDGAMES_BOT_PAUSE"] = "0"
        server.start()
        awaited = "print(Seat.objects.get(to_move=True).user)"
        wait_until(lambda: server.shell(awaited) == "mina")
        assert mina.get().actions
        assert "mina wants a rematch" in omar.get().html
