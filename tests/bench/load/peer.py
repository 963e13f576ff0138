"""Earthquake on boardgame.io, through the driver in `tests/bench/peer`."""

import asyncio
import json
from pathlib import Path
from subprocess import PIPE

from tests.bench.load.samples import Sample

DRIVER = Path(__file__).resolve().parent.parent / "peer" / "drive.js"


async def play(store, *loads):
    """A sample of one round of each load, all on one server."""
    tables, thinks = (",".join(str(load[key]) for load in loads) for key in ("tables", "think_ms"))
    arguments = [f"--store={store}", "--rounds=1", f"--tables={tables}", f"--think={thinks}"]
    arguments.append("--latencies")
    node = await asyncio.create_subprocess_exec("node", DRIVER, *arguments, stdout=PIPE)
    output, _ = await node.communicate()
    assert node.returncode == 0, "The peer's driver failed."
    return [_sample(json.loads(line)) for line in output.splitlines()]


def _sample(printed):
    moves = printed["moves"]
    cpu_seconds = moves * printed["server_cpu_ms_per_move"] / 1000
    return Sample(printed["latencies_ms"], moves / printed["moves_per_s"], cpu_seconds)
