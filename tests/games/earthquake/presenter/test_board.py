from games.earthquake.presenter import interface
from games.earthquake.rules.cards import CardSet
from games.earthquake.rules.events import Drew, SetPlayed
from tests.games.earthquake.presenter.views import ADA, MINA, SPECTATOR, seen


def board(hand="", *, by=ADA, fresh=(), **position):
    return interface.board(seen(hand, by=by, **position), (), fresh, by)


def test_sides_follow_the_turn_order_and_end_with_your_own():
    assert [side.seat for side in board(by=MINA).sides] == [2, 0, 1]


def test_a_spectator_sees_the_seats_in_order_and_no_hand():
    drawn = board("elf", by=SPECTATOR)
    assert [side.seat for side in drawn.sides] == [0, 1, 2]
    assert drawn.hand == ()


def test_the_tally_counts_every_seat_and_played_clones():
    suits = board(mine=[CardSet("elf", 1, 1)], minas=[CardSet("elf", 3)]).suits
    assert {suit.card: suit.number for suit in suits if suit.number} == {"elf": 5}


def test_a_played_clone_wears_the_suit_of_its_set():
    (laid,) = board(mine=[CardSet("goblin", 1, 1)]).sides[-1].sets
    clone = laid.faces[-1]
    assert (clone.name, clone.frame, clone.colour) == ("Clone", "clone", "goblin")


def test_the_points_just_scored_stand_out_on_the_track():
    score = board(scores=(30, 0, 0), fresh=[SetPlayed(0, CardSet("elf", 3), 3, 9)]).sides[-1].score
    assert (score.gained, score.percent_before, score.percent_gained) == (9, 21, 9)


def test_the_track_stops_at_the_target():
    fresh = [SetPlayed(0, CardSet("elf", 5), 9, 45)]
    score = board(scores=(180, 75, 0), target=150, fresh=fresh).sides[-1].score
    assert (score.percent_before, score.percent_gained) == (90, 10)


def test_a_time_warp_shows_on_its_players_side_for_the_rest_of_the_turn():
    assert [side.seat for side in board(by=MINA, warped=True).sides if side.is_warped] == [0]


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


def test_the_first_card_of_each_suit_says_what_the_suit_would_score():
    hand = board("wizard wizard elf prosper", minas=[CardSet("wizard", 4)]).hand
    assert [held.worth for held in hand] == ["12 pts", "", "1 pt", ""]


def test_your_own_sets_add_to_a_suits_worth_only_during_your_turn():
    hands = [board("elf", mine=[CardSet("elf", 3)], turn=turn).hand for turn in (0, 1)]
    assert [held.worth for (held,) in hands] == ["4 pts", "1 pt"]


def test_every_card_but_a_suits_says_what_it_does_in_a_few_words():
    hand = board("clone earthquake opportunity prosper time-warp").hand
    assert {len(held.face.summary.split()) for held in hand} <= {2, 3}
