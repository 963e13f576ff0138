// Carries the reader's place across a redraw: focus, open sheets, scrolling and counters.

const COUNT_MS = 360;

const byId = (id) => document.getElementById(id);

export function keepPlace(redraw) {
  const focused = document.activeElement;
  const sheets = [...document.querySelectorAll("[popover]")].filter(isOpen);
  const scrolled = [...document.querySelectorAll("#match [id]")]
    .filter((element) => element.scrollTop || element.scrollLeft)
    .map((element) => [element, element.scrollLeft, element.scrollTop]);
  const counters = [...document.querySelectorAll("[data-count]")];

  redraw();

  for (const sheet of sheets) replacement(sheet)?.showPopover();
  for (const [element, left, top] of scrolled) replacement(element)?.scrollTo(left, top);
  for (const counter of counters) countUp(replacement(counter), Number(counter.textContent));
  if (!focused.isConnected) refocus(focused);
}

// A popover's display can be forced by a stylesheet, so we ask for its state.
const isOpen = (sheet) => "showPopover" in sheet && sheet.matches(":popover-open");

const replacement = (element) => (element.isConnected ? null : byId(element.id));

function refocus(lost) {
  const sheet = lost.closest("[popover]");
  const candidates = [
    byId(lost.id),
    sheet && byId(sheet.id)?.querySelector("button"),
    document.querySelector("#hand [data-pick]"),
    byId("prompt"),
  ];
  for (const candidate of candidates) {
    candidate?.focus({ preventScroll: true });
    if (candidate && document.activeElement === candidate) return;
  }
}

function countUp(counter, from) {
  if (!counter || document.hidden || matchMedia("(prefers-reduced-motion)").matches) return;
  const to = Number(counter.textContent);
  const start = performance.now();
  const frame = () => {
    const done = Math.min(1, (performance.now() - start) / COUNT_MS);
    counter.textContent = Math.round(from + (to - from) * done);
    if (done < 1) requestAnimationFrame(frame);
  };
  if (to !== from) frame();
}
