from games.earthquake.presenter import interface
from games.earthquake.rules.cards import CardSet
from games.earthquake.rules.events import Drew, SetPlayed, SpecialPlayed
from tests.games.earthquake.presenter.views import ADA, MINA, SPECTATOR, seen


def board(hand="", *, by=ADA, fresh=(), **position):
    return interface.board(seen(hand, by=by, **position), (), fresh, by)


def test_sides_follow_the_turn_order_and_end_with_your_own():
    sides = board(by=MINA).sides
    assert [(side.seat, side.is_mine) for side in sides] == [(2, False), (0, False), (1, True)]


def test_a_spectator_has_no_side_and_no_hand():
    drawn = board("elf", by=SPECTATOR)
    assert [side.seat for side in drawn.sides if not side.is_mine] == [0, 1, 2]
    assert drawn.hand == ()


def test_the_tally_counts_every_seat_and_played_clones():
    suits = board(mine=[CardSet("elf", 1, 1)], minas=[CardSet("elf", 3)]).suits
    assert {suit.card: suit.number for suit in suits if suit.number} == {"elf": 5}


def test_a_played_clone_wears_the_suit_of_its_set():
    (laid,) = board(mine=[CardSet("goblin", 1, 1)]).sides[-1].sets
    clone = laid.faces[-1]
    assert (clone.name, clone.frame, clone.colour) == ("Clone", "clone", "goblin")


def test_only_the_set_just_played_travels_and_its_points_stand_out_on_the_track():
    sets = [CardSet("elf", 1), CardSet("wizard", 3)]
    side = board(mine=sets, scores=(30, 0, 0), fresh=[SetPlayed(0, sets[1], 3, 9)]).sides[-1]
    assert [laid.is_fresh for laid in side.sets] == [False, True]
    assert (side.score.gained, side.score.percent_before, side.score.percent) == (9, 21, 30)


def test_the_track_stops_at_the_target():
    assert board(scores=(180, 75, 0), target=150).sides[-1].score.percent == 100


def test_only_an_earthquake_shakes_the_table():
    assert board(fresh=[SpecialPlayed(1, "earthquake")]).is_shaking
    assert not board(fresh=[SpecialPlayed(1, "prosper", 5)]).is_shaking


def test_the_discard_pile_shows_its_top_card_and_counts_each_kind():
    table = board(discard_pile=("elf", "prosper", "elf", "wizard"))
    pile = table.discard
    assert pile.top.name == "Wizard"
    assert [kind.label for kind in table.discards] == ["1 Wizard", "2 Elves", "1 Prosper"]


def test_empty_piles_show_no_card():
    drawn = board(draw_pile=())
    assert (drawn.draw.top, drawn.discard.top) == (None, None)


def test_only_the_cards_just_drawn_fly_into_the_hand():
    hand = board("wizard elf elf", fresh=[Drew(0, 1, ("elf",)), Drew(1, 2)]).hand
    assert [held.is_fresh for held in hand] == [False, False, True]


def test_a_clone_says_why_when_it_has_no_suit_to_join():
    assert "you hold none" in board("clone prosper").hand[0].reason
    assert not any(held.reason for held in board("elf clone").hand)
