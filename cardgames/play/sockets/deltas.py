"""Delta-encodes a socket's updates: only the pieces that its last update lacked are sent.

An update is cut at each span with a class, as every card is. A run of old pieces is sent as
`<!--first+count-->`, and `static/play/deltas.js` puts them back. People's text is escaped, so it
can never look like one.
"""

from array import array
from functools import lru_cache

CUT = '<span class="'
SHORTEST_REFERENCE = len("<!--100+10-->")


# All the spectators of a match ask for the same delta.
@lru_cache(maxsize=8)
def delta(html: str, known: bytes) -> tuple[str, bytes]:
    """Gives the frame to send, and what to pass as `known` next time. At first that is empty.

    `known` holds a hash of each piece, which takes far less memory than the pieces would.
    """
    pieces = html.split(CUT)
    hashes, old = list(map(hash, pieces)), array("q", known).tolist()
    places = {value: place for place, value in enumerate(old)}
    sent: list[str] = []
    first = end = 0
    for piece, value in zip(pieces, hashes, strict=True):
        if first < end < len(old) and old[end] == value:
            end += 1
            continue
        if first < end:
            sent.append(f"<!--{first}+{end - first}-->")
        if value in places and len(piece) > SHORTEST_REFERENCE:
            first, end = places[value], places[value] + 1
        else:
            first = end = 0
            sent.append(piece)
    if first < end:
        sent.append(f"<!--{first}+{end - first}-->")
    return CUT.join(sent), array("q", hashes).tobytes()
