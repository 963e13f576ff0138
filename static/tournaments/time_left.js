// Counts down the seconds that the `time_left` tag draws, even on a device whose clock is wrong.
// When they run out it fires "nudge", since the page must then say something else.

const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
const SECONDS_SHOWN_BELOW = 120;

customElements.define(
  "time-left",
  class extends HTMLElement {
    connectedCallback() {
      this.endsAt ??= Date.now() + this.dataset.seconds * 1000;
      this.timer = setInterval(() => this.tick(), 500);
      this.tick();
    }

    disconnectedCallback() {
      clearInterval(this.timer);
    }

    tick() {
      const seconds = Math.max(0, Math.ceil((this.endsAt - Date.now()) / 1000));
      const words = inWords(seconds);
      if (this.textContent !== words) this.textContent = words;
      if (seconds) return;
      clearInterval(this.timer);
      document.body.dispatchEvent(new Event("nudge"));
    }
  },
);

// The two largest units, such as "2d 4h".
function inWords(seconds) {
  const units = seconds < SECONDS_SHOWN_BELOW ? UNITS : UNITS.slice(0, -1);
  const parts = [];
  for (const [unit, size] of units) {
    if (seconds >= size || parts.length || size === 1) parts.push([Math.floor(seconds / size), unit]);
    seconds %= size;
  }
  const { lang } = document.documentElement;
  return parts
    .slice(0, 2)
    .map(([number, unit]) => number.toLocaleString(lang, { style: "unit", unit, unitDisplay: "narrow" }))
    .join(" ");
}
