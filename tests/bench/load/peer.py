"""Earthquake on boardgame.io, through the driver in `tests/bench/peer`."""

import asyncio
import json
from pathlib import Path

from tests.bench.load.players import Figures

DRIVER = Path(__file__).resolve().parent.parent / "peer" / "drive.js"


async def play(store, tables, *, rounds=1, think_ms=0):
    options = {"store": store, "tables": tables, "rounds": rounds, "think": think_ms}
    arguments = [f"--{name}={value}" for name, value in options.items()]
    node = await asyncio.create_subprocess_exec(
        "node", DRIVER, *arguments, stdout=asyncio.subprocess.PIPE
    )
    output, _ = await node.communicate()
    assert node.returncode == 0, "The peer's driver failed."
    printed = json.loads(output)
    return Figures(*(printed[name] for name in Figures._fields))
