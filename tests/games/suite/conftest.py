import pytest

from tests.games.suite.subjects import CASES, VERSIONS, label_of


@pytest.fixture(params=CASES, ids=str)
def case(request):
    return request.param


@pytest.fixture(params=VERSIONS, ids=label_of)
def game(request):
    return request.param
