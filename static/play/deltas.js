// Rebuilds an update from a socket's frame, in which `<!--first+count-->` stands for lines of the
// update before. `cardgames/play/sockets/deltas.py` is the other end.

const OLD_LINES = /^<!--(\d+)\+(\d+)-->$/;

// A socket's first frame is whole, so one of these can serve each socket in turn.
export class Deltas {
  #lines = [];

  expand(frame) {
    this.#lines = frame.split("\n").flatMap((line) => {
      const [, first, count] = line.match(OLD_LINES)?.map(Number) ?? [];
      return count ? this.#lines.slice(first, first + count) : line;
    });
    return this.#lines.join("\n");
  }
}
