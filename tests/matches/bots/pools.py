"""A pool of bots' processes whose work finishes only when the test says."""

from concurrent.futures import Future

from cardgames.realtime import pools
from tests.conftest import AtOnce


class HeldPool:
    """Takes the place of one kind of pool, with one process. The other kinds answer at once."""

    def __init__(self, monkeypatch, kind):
        self.waiting = []
        self.searches = 0
        monkeypatch.setattr(pools, "MAX_PROCESSES", 1)
        monkeypatch.setattr(pools, "pool", lambda asked: self if asked is kind else AtOnce())

    def submit(self, work):
        answer = Future()
        self.searches += 1
        self.waiting.append((work, answer))
        return answer

    def finish(self):
        while self.waiting:
            work, answer = self.waiting.pop(0)
            answer.set_result(work())
