"""What the benchmark prints."""

from operator import ge, le

from tests.bench.load.storms import STORMS

LOADS = {
    "busy": "50 tables, no pause",
    "peer_disk_busy": "  the peer, on disk",
    "peer_memory_busy": "  the peer, in memory",
    "calm": "5 tables, 100 ms to think",
    "peer_disk_calm": "  the peer, on disk",
    "peer_memory_calm": "  the peer, in memory",
    "translated": "  in Korean and Russian",
    "crowded": "  with idle sockets",
    "aged": "  with finished matches",
    "watched": "  with 500 spectators",
    "flooded": "  in a flood",
    "bots": "  with hard bots",
    "two_servers": "  on two servers",
    "entropia": "  of Entropia",
    "solarcards": "  of SolarCards",
    **{name: f"  in a storm of {name}" for name in STORMS},
}
TARGETS = {
    "moves_vs_disk": (ge, 1.0),
    "moves_vs_memory": (ge, 0.25),
    "p95_vs_disk": (le, 0.15),
    "p95_vs_memory": (le, 3),
    "cpu_vs_memory": (le, 4),
    "p95_watched": (le, 2),
    "p95_flooded": (le, 2),
    "bystander_cpu": (le, 0.02),
    "p95_crowded": (le, 1.5),
    "p95_aged": (le, 1.25),
    "p95_translated": (le, 1.15),
    "kb_per_socket": (le, 60),
}
ROW = "{:26} {:6.0f} {:8.0f} {:8.1f} {:8.1f} {:7.1f}"
MEMORY = "Memory: {mb_early:.1f} MB after a quarter of the short matches, {mb_late:.1f} after all"


def figures(rows, others):
    """The keys of `TARGETS`, the server's memory, and each load's own figures."""
    busy, calm = rows["busy"].moves_per_s, rows["calm"].p95_ms
    cpu = rows["busy"].server_cpu_ms_per_move
    ratios = {
        "moves_vs_disk": busy / rows["peer_disk_busy"].moves_per_s,
        "moves_vs_memory": busy / rows["peer_memory_busy"].moves_per_s,
        "p95_vs_disk": calm / rows["peer_disk_calm"].p95_ms,
        "p95_vs_memory": calm / rows["peer_memory_calm"].p95_ms,
        "cpu_vs_memory": cpu / rows["peer_memory_busy"].server_cpu_ms_per_move,
    }
    for name in ("crowded", "aged", "watched", "flooded", "translated"):
        ratios[f"p95_{name}"] = rows[name].p95_ms / calm
    return with_loads(ratios | others, rows)


def with_loads(keys, rows):
    return _rounded(keys) | {"loads": {name: _rounded(row._asdict()) for name, row in rows.items()}}


def tables(rows, figures):
    lines = [f"{'Load':26} {'Moves':>6} {'Moves/s':>8} {'p50 ms':>8} {'p95 ms':>8} {'CPU ms':>7}"]
    lines += [ROW.format(label, *rows[name]) for name, label in LOADS.items() if name in rows]
    lines += ["", f"{'Key':16} {'Measured':>9}  Target"]
    for key, (meets, target) in TARGETS.items():
        if key not in figures:
            continue
        bound = f"at {'least' if meets is ge else 'most'} {target}"
        verdict = "met" if meets(figures[key], target) else "MISSED"
        lines.append(f"{key:16} {figures[key]:9.2f}  {bound:14} {verdict}")
    if "mb_early" in figures:
        lines += ["", MEMORY.format(**figures)]
    return "\n".join([*lines, ""])


def _rounded(numbers):
    return {name: round(number, 3) for name, number in numbers.items()}
