"""Generates each account's avatar: an SVG of four geometric tiles in one of a few palettes."""

import hashlib
from functools import lru_cache

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

# Each is a background, and three colours that stand out on it.
PALETTES = (
    ("#12403a", "#5fd3b8", "#f6e7c1", "#f2994a"),
    ("#2b1d5c", "#a78bfa", "#ffd6e8", "#ff7eb6"),
    ("#10305c", "#5aa9f5", "#e8f3ff", "#ffc94d"),
    ("#5c1a24", "#f26b5b", "#ffe3c9", "#ffb347"),
    ("#243b16", "#9ccc4f", "#f4f1d0", "#e9b93a"),
    ("#47204a", "#e879c7", "#fdeccb", "#6fd6e0"),
    ("#f7c948", "#22304a", "#fff8e6", "#d9480f"),
    ("#f28b74", "#4a1d3f", "#fff1e0", "#0f6b5c"),
    ("#8fd8cf", "#12403a", "#ffffff", "#d6456b"),
    ("#b9c4ff", "#272a73", "#ffffff", "#e8590c"),
    ("#23262f", "#ff8a3d", "#f0edf5", "#4cc9f0"),
    ("#0d5c75", "#ffd166", "#e6fbff", "#ef6f8f"),
)
# Each fills the tile from (0, 0) to (16, 16), whose corner at the origin is the avatar's centre.
TILES = (
    "M0 0h13A13 13 0 0 1 0 13z",
    "M0 0A12 12 0 0 1 12 12 12 12 0 0 1 0 0z",
    "M0 0h14L0 14z",
    "M1 6a5 5 0 1 0 10 0A5 5 0 1 0 1 6z",
    "M13 0A13 13 0 0 1 0 13V7a7 7 0 0 0 7-7z",
    "M0 0h15A15 15 0 0 0 0 15z",
    "M0 0a7 7 0 0 0 14 0z",
    "M0 0l9 2 2 9-9-2z",
    "M0 0h5a5.5 5.5 0 1 1-5 5z",
)


@lru_cache(maxsize=4096)
def draw(user_id: int) -> SafeString:
    """Returns a decorative inline SVG. It depends only on the id, so it survives a rename."""
    colours, first, second, turn, accent = hashlib.sha256(b"avatar %d" % user_id).digest()[:5]
    ground, main, light, bright = PALETTES[colours % len(PALETTES)]
    # Opposite tiles share a shape, so that any random choice looks designed.
    shapes = [TILES[first % len(TILES)], TILES[second % len(TILES)]] * 2
    fills = (main, light, bright if accent % 3 else main, light)
    tiles = format_html_join(
        "",
        '<path d="{}" fill="{}" transform="rotate({})"/>',
        ((shapes[n], fills[n], 45 * (turn % 8) + 90 * n) for n in range(4)),
    )
    return format_html(
        '<svg class="avatar" viewBox="-20 -20 40 40" width="40" height="40" aria-hidden="true">'
        '<circle r="20" fill="{}"/>{}</svg>',
        ground,
        tiles,
    )
