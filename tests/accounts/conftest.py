import pytest
from django.contrib.auth.models import Permission

from cardgames.accounts.models import User
from tests.conftest import PASSWORD
from tests.play.pages import client_for


@pytest.fixture
def host(db):
    """A browser in which a superuser is logged in."""
    return client_for(User.objects.create_superuser("hana", password=PASSWORD))


@pytest.fixture
def moderator(db):
    """A browser of someone on the staff who may change users, but is no superuser."""
    user = User.objects.create_user("milo", password=PASSWORD, is_staff=True)
    user.user_permissions.add(Permission.objects.get(codename="change_user"))
    return client_for(user)


@pytest.fixture
def mail_server(settings, mina):
    settings.MAIL_ENABLED = True
    mina.email, mina.email_state = "mina@example.com", User.EmailState.VERIFIED
    mina.save()
