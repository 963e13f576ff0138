import pytest
from django.core.cache import cache

from cardgames.accounts.models import User

PASSWORD = "correct horse battery"


@pytest.fixture(autouse=True)
def _empty_cache():
    cache.clear()


@pytest.fixture
def mina(db):
    return User.objects.create_user("mina", password=PASSWORD)


@pytest.fixture
def omar(db):
    return User.objects.create_user("omar", password=PASSWORD)


@pytest.fixture
def ines(db):
    return User.objects.create_user("ines", password=PASSWORD)
