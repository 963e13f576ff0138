import os
import shutil

import pytest

from tests.translations.extract import extract


@pytest.fixture(scope="session")
def _gettext():
    if not shutil.which("xgettext"):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("it needs GNU gettext")


@pytest.fixture(scope="session")
def messages(_gettext):
    """Every message in the source as it is now."""
    return extract()
