"""Sends only the lines of an update that the same socket's last update did not have.

A run of old lines is sent as `<!--first+count-->`, and `static/play/deltas.js` puts them back.
People's text is escaped, so it can never look like one.
"""

from array import array
from functools import lru_cache

SHORTEST_REFERENCE = len("<!--100+10-->")


# All the spectators of a match ask for the same delta.
@lru_cache(maxsize=8)
def delta(html: str, known: bytes) -> tuple[str, bytes]:
    """Gives the frame to send, and what to pass as `known` next time. At first that is empty.

    `known` holds a hash of each line, which takes far less memory than the lines would.
    """
    lines = html.split("\n")
    hashes, old = list(map(hash, lines)), array("q", known).tolist()
    places = {value: place for place, value in enumerate(old)}
    pieces: list[str] = []
    first = end = 0
    for line, value in zip(lines, hashes, strict=True):
        if first < end < len(old) and old[end] == value:
            end += 1
            continue
        if first < end:
            pieces.append(f"<!--{first}+{end - first}-->")
        if value in places and len(line) > SHORTEST_REFERENCE:
            first, end = places[value], places[value] + 1
        else:
            first = end = 0
            pieces.append(line)
    if first < end:
        pieces.append(f"<!--{first}+{end - first}-->")
    return "\n".join(pieces), array("q", hashes).tobytes()
