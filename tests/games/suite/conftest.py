import pytest

from tests.games.suite.subjects import CASES


@pytest.fixture(params=CASES, ids=str)
def case(request):
    return request.param
