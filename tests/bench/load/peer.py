"""Earthquake on boardgame.io, through the driver in `tests/bench/peer`."""

import asyncio
import json
from pathlib import Path
from subprocess import PIPE

from tests.bench.load.players import Figures

DRIVER = Path(__file__).resolve().parent.parent / "peer" / "drive.js"


async def play(store, *loads):
    """The figures of one round of each load, all on one server."""
    tables, thinks = (",".join(str(load[key]) for load in loads) for key in ("tables", "think_ms"))
    arguments = [f"--store={store}", "--rounds=1", f"--tables={tables}", f"--think={thinks}"]
    node = await asyncio.create_subprocess_exec("node", DRIVER, *arguments, stdout=PIPE)
    output, _ = await node.communicate()
    assert node.returncode == 0, "The peer's driver failed."
    printed = map(json.loads, output.splitlines())
    return [Figures(*(line[name] for name in Figures._fields)) for line in printed]
