from games.engine.contract import Event, known_to, places_by


class Shout(Event, frozen=True):
    pass


class Whisper(Event, frozen=True):
    to: int

    def seen_by(self, seat):
        return self if seat == self.to else None


def test_seats_that_tie_share_the_better_place():
    assert places_by([(5,), (9,), (5,), (1,)]) == (2, 1, 2, 4)


def test_later_merits_break_ties():
    assert places_by([(1, 0), (1, 3), (0, 9)]) == (2, 1, 3)


def test_an_event_is_public_unless_it_says_otherwise():
    events = (Shout(), Whisper(to=0))
    assert known_to(0, events) == events
    assert known_to(1, events) == known_to(None, events) == (Shout(),)
