from datetime import timedelta

import pytest
from django.utils import timezone

from cardgames.accounts.models import User
from cardgames.accounts.sanctions import FOREVER
from cardgames.clubs import membership, organising
from cardgames.clubs.models import Club
from cardgames.common.refusals import Refused
from tests.clubs.factories import club_with, guest, roll_of
from tests.members.factories import notice_texts
from tests.play.pages import words


def told(user):
    return [text.replace("\u2068", "").replace("\u2069", "") for text in notice_texts(user)]


def change(user, **fields):
    User.objects.filter(pk=user.pk).update(**fields)


def test_the_founder_organises_and_joining_twice_joins_once(mina, omar):
    club = club_with(mina, omar, omar)
    assert roll_of(club) == ["mina*", "omar"]
    assert {member.user for member in club.room.members.all()} == {mina, omar}


def test_a_name_is_tidied_as_a_display_name_is(mina):
    assert membership.found(mina, " The\n\u202eOwls\u200b ").name == "The Owls"


@pytest.mark.parametrize(
    ("name", "reason"),
    [("\u200b\u3164", "Give the club a name"), ("x" * 51, "up to 50"), ("\u0405taff", "reserved")],
    ids=["blank", "long", "reserved"],
)
def test_a_name_that_will_not_do_is_refused(mina, name, reason):
    with pytest.raises(Refused, match=reason):
        membership.found(mina, name)
    assert not Club.objects.exists()


def test_someone_muted_can_neither_name_nor_rename_a_club(mina):
    club = club_with(mina)
    change(mina, muted_until=FOREVER)
    with pytest.raises(Refused, match="muted"):
        membership.found(mina, "Rude")
    with pytest.raises(Refused, match="muted"):
        organising.rename(club.pk, mina, "Rude")


def test_a_guest_joins_but_neither_founds_nor_is_made_an_organiser(mina):
    club = club_with(mina, sam := guest())
    with pytest.raises(Refused, match="Guests cannot start"):
        membership.found(sam, "Mine")
    with pytest.raises(Refused, match="guest cannot be an organiser"):
        organising.hand_on(club.pk, mina, sam.pk)
    assert roll_of(club) == ["mina*", "guest-sam"]


def test_a_ban_during_the_request_stops_the_joining(mina, omar):
    club = club_with(mina)
    change(omar, banned_until=FOREVER)
    with pytest.raises(Refused, match="banned"):
        membership.join(club.token, omar)


def test_a_club_takes_a_full_tournament_and_refuses_plainly_when_full(
    mina, omar, ines, monkeypatch
):
    assert membership.MAX_MEMBERS > 128
    monkeypatch.setattr(membership, "MAX_MEMBERS", 2)
    club = club_with(mina, omar)
    with pytest.raises(Refused, match="has 2 members, which is the limit"):
        membership.join(club.token, ines)


def test_a_person_is_in_only_so_many_clubs(mina, omar, monkeypatch):
    monkeypatch.setattr(membership, "MAX_CLUBS_EACH", 1)
    club_with(mina)
    with pytest.raises(Refused, match="Leave it first"):
        membership.found(mina, "Another")
    with pytest.raises(Refused, match="Leave it first"):
        membership.join(club_with(omar).token, mina)


def test_founding_joining_and_renaming_have_rates_that_time_lifts(mina, omar, clock, monkeypatch):
    monkeypatch.setattr(membership, "MAX_FOUNDED_PER_DAY", 1)
    monkeypatch.setattr(membership, "MAX_JOINED_PER_HOUR", 1)
    monkeypatch.setattr(organising, "MAX_RENAMES_PER_HOUR", 1)
    club = club_with(mina, omar)
    membership.leave(club.pk, omar)
    organising.rename(club.pk, mina, "The Larks")
    acts = (
        lambda: membership.found(mina, "Another"),
        lambda: membership.join(club.token, omar),
        lambda: organising.rename(club.pk, mina, "The Rooks"),
    )
    for act in acts:
        with pytest.raises(Refused, match="Try again"):
            act()
    clock.shift(timedelta(days=1, seconds=1))
    for act in acts:
        act()
    assert sorted(Club.objects.values_list("name", flat=True)) == ["Another", "The Rooks"]


def test_the_longest_standing_member_who_can_act_takes_over_and_is_told(mina, omar, ines):
    club = club_with(mina, guest(), omar, ines)
    change(omar, banned_until=timezone.now() + timedelta(days=1))
    membership.leave(club.pk, mina)
    assert roll_of(club) == ["guest-sam", "omar", "ines*"]
    assert told(ines) == ["You are now an organiser of the club “The Owls”."]


def test_a_guest_takes_over_if_nobody_else_can_and_the_last_to_leave_closes_it(mina):
    club = club_with(mina, sam := guest())
    membership.leave_all(mina)
    assert roll_of(club) == ["guest-sam*"]
    membership.leave(club.pk, sam)
    with pytest.raises(Refused, match="no longer works"):
        membership.join(club.token, mina)
    assert told(sam) == ["made_organiser"]  # It is stale, and nothing else is said.


def test_an_organiser_who_cannot_act_is_replaced_only_where_they_were_the_last(mina, omar, ines):
    alone, last, shared = club_with(mina), club_with(mina, omar), club_with(mina, omar, ines)
    organising.make_organiser(shared.pk, mina, ines.pk)
    change(mina, banned_until=FOREVER)
    membership.replace_organiser(mina)
    assert roll_of(last) == ["mina", "omar*"]
    assert roll_of(shared) == ["mina*", "omar", "ines*"]
    membership.join(alone.token, omar)
    assert roll_of(alone) == ["mina*", "omar*"]


def test_a_removed_member_is_told_and_the_old_link_lets_nobody_back(mina, omar):
    club = club_with(mina, omar)
    organising.remove_member(club.pk, mina, omar.pk)
    assert told(omar) == ["An organiser removed you from the club “The Owls”."]
    assert not club.room.members.filter(user=omar).exists()
    for visitor in (omar, guest()):
        with pytest.raises(Refused, match="no longer works"):
            membership.join(club.token, visitor)
    club.refresh_from_db()
    organising.remove_member(club.pk, mina, omar.pk)  # A repeat keeps the new link.
    membership.join(club.token, omar)
    assert told(omar) == []


def test_a_removed_member_is_not_told_a_later_name(mina, omar):
    club = club_with(mina, omar)
    organising.remove_member(club.pk, mina, omar.pk)
    organising.rename(club.pk, mina, "Better without Omar")
    assert told(omar) == ["An organiser removed you from a club."]


def test_the_only_organiser_hands_on_but_cannot_just_step_down(mina, omar):
    club = club_with(mina, omar)
    with pytest.raises(Refused, match="only organiser"):
        organising.step_down(club.pk, mina)
    organising.hand_on(club.pk, mina, omar.pk)
    assert roll_of(club) == ["mina", "omar*"]


def test_an_ordinary_member_can_do_nothing_that_an_organiser_does(mina, omar):
    club = club_with(mina, omar)
    for act, *arguments in (
        (organising.rename, "Mine"),
        (organising.replace_link,),
        (organising.remove_member, mina.pk),
        (organising.make_organiser, omar.pk),
        (organising.step_down,),
        (organising.close,),
    ):
        with pytest.raises(Refused, match="Only the club’s organisers"):
            act(club.pk, omar, *arguments)


def test_closing_empties_the_club_and_its_chat_and_tells_the_others(mina, omar, client):
    club = club_with(mina, omar)
    organising.close(club.pk, mina)
    assert (roll_of(club), club.room.members.count(), told(mina)) == ([], 0, [])
    client.force_login(omar)
    assert "has closed" in words(client.get("/inbox/").text)


def test_a_reset_name_comes_back_unless_another_was_chosen(mina):
    club = club_with(mina)
    organising.reset_name(club.pk)
    assert Club.objects.get().name.startswith("club-")
    organising.restore_name(club.pk, "The Owls", mina)
    assert Club.objects.get().name == "The Owls"
    organising.reset_name(club.pk)
    organising.rename(club.pk, mina, "The Larks")
    organising.restore_name(club.pk, "The Owls", mina)
    assert Club.objects.get().name == "The Larks"
