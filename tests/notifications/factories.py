"""Test helpers that give users an address or a push subscription, and a match that awaits them."""

from cardgames.accounts.models import User
from cardgames.matches.timing.clocks import Clock
from cardgames.notifications import inbox
from cardgames.notifications.models import Preferences
from tests.games.earthquake.positions import position as earthquake
from tests.games.entropia.positions import position as entropia
from tests.matches.playing import decision, move, start
from tests.play.pages import client_for

YOUR_TURN = "It is your turn in Earthquake with omar."


def with_address(user):
    user.email, user.email_state = f"{user.username}@example.org", User.EmailState.VERIFIED
    user.save()
    return user


def with_push(user, service, name="phone"):
    """Returns the logged-in client that subscribed."""
    client = client_for(user)
    assert client.post("/settings/notices/push/", service.subscription(name)).json()["isOn"]
    return client


def prefers(user, **choices):
    Preferences.objects.update_or_create(user=user, defaults=choices)


def waiting_for(user, *others, clock=Clock.THREE_DAYS):
    """A match of Earthquake in which it is this user's turn."""
    hands = ["elf, goblin, wizard, soldier"] * (1 + len(others))
    return start(user, *others, state=earthquake(*hands, seats=len(hands)), clock=clock)


def window(fuser, other, hand, clock=Clock.THREE_DAYS):
    state = entropia("dust", hand, deck="5 lava")
    match = start(fuser, other, slug="entropia", state=state, clock=clock, orders=("ask", "ask"))
    move(match, "fuse:dust-world")
    assert decision(match).kind == "reaction"
    return match


def inbox_of(user):
    return [each.message.text for each in inbox.read(user)]
