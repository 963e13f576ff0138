// Rebuilds an update from a socket's frame, in which `<!--first+count-->` stands for pieces of the
// update before. `cardgames/play/sockets/deltas.py` is the other end.

const CUT = '<span class="';
const OLD_PIECES = /^<!--(\d+)\+(\d+)-->$/;

// A socket's first frame is whole, so one of these can serve each socket in turn.
export class Deltas {
  #pieces = [];

  expand(frame) {
    this.#pieces = frame.split(CUT).flatMap((piece) => {
      const [, first, count] = piece.match(OLD_PIECES)?.map(Number) ?? [];
      return count ? this.#pieces.slice(first, first + count) : piece;
    });
    return this.#pieces.join(CUT);
  }
}
