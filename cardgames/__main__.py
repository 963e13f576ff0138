"""The `cardgames` command, which is also `manage.py`."""

import os
import sys
from argparse import ArgumentParser
from importlib import import_module, metadata

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, load_command_class


def main() -> None:
    # Django would print its own version.
    if sys.argv[1:] in (["--version"], ["version"]):
        sys.stdout.write(f"Cardgames {metadata.version('cardgames')}\n")
        return
    # `new_keys` runs without the settings, since a host needs it exactly when a bad key or a
    # missing folder stops them from loading.
    if sys.argv[1:2] == ["new_keys"]:
        load_command_class("cardgames.hosting", "new_keys").run_from_argv(sys.argv)
        return
    # Every file that any command creates is accessible to its owner only.
    os.umask(0o077)
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cardgames.settings")
    parser = ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--settings", nargs="?")
    chosen = parser.parse_known_args()[0].settings
    try:
        # Left to Django, a bad variable shows as a traceback or as an unknown command.
        import_module(chosen or os.environ["DJANGO_SETTINGS_MODULE"])
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    try:
        execute_from_command_line()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
