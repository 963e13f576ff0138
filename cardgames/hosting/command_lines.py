"""Builds the shell commands that messages tell the host to run."""

import shlex
import sys
from pathlib import Path

from django.conf import settings

from cardgames.hosting import environment


def short_command() -> str:
    # `cardgames` on the host's PATH may be a wrapper that sets the user and the database, which the
    # script's full path would bypass.
    return "cardgames" if Path(sys.argv[0]).name == "cardgames" else full_command()


def restore_command(source: Path) -> str:
    return f"{short_command()} restore --replace {shlex.quote(str(source))}"


def full_command() -> str:
    """Returns a command that runs this installation on this data, from any directory or shell."""
    script = Path(sys.argv[0]).absolute()
    if script.name == "manage.py":
        words = [sys.executable, str(script)]
    elif script.name == "cardgames":
        words = [str(script)]
    else:
        words = [sys.executable, "-m", "cardgames"]
    if environment.text("CARDGAMES_DATA_DIR"):
        return f"CARDGAMES_DATA_DIR={shlex.quote(str(settings.DATA_DIR))} {shlex.join(words)}"
    return shlex.join(words)
