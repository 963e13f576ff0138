#!/usr/bin/env python3
import sys
from importlib.util import find_spec

if __name__ == "__main__":
    if find_spec("django") is None:
        sys.exit("This Python has no Django. Run `make run` once, then use .venv/bin/python.")

    from cardgames.__main__ import main

    main()
