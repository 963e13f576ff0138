import pytest

from cardgames.accounts.models import User


@pytest.fixture(autouse=True)
def _on_a_monday(clock):
    """No test starts near midnight by chance."""


@pytest.fixture
def guest(db):
    return User.objects.create_user("visitor", is_guest=True)
