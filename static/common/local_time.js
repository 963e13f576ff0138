// Rewrites the times that the tags of `times.py` draw, in this browser's zone.
// Being a custom element, it also reaches those that arrive after the page.

const FORMATS = {
  time: { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit", hourCycle: "h23" },
  day: { day: "numeric", month: "long" },
  date: { dateStyle: "long" },
};
// Plain "en" would put the month first.
const LOCALE = document.documentElement.lang.replace(/^en$/, "en-GB");

customElements.define(
  "local-time",
  class extends HTMLElement {
    connectedCallback() {
      const time = this.querySelector("time");
      const format = FORMATS[this.dataset.format];
      time.textContent = new Date(time.dateTime).toLocaleString(LOCALE, format);
    }
  },
);
