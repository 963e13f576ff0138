// Passes "nudge" on as "paced", no more often than the page's `data-pace` in seconds allows, and
// never loses the last. So news of a large club or tournament does not bring every page at once.

let timer = null;
let lastFetch = performance.now();

document.body.addEventListener("nudge", () => {
  const pace = document.querySelector("[data-pace]").dataset.pace * 1000;
  // Pages that have all been quiet for long would otherwise ask at the same moment.
  const wait = Math.max(lastFetch + pace - performance.now(), Math.random() * pace);
  timer ??= setTimeout(pass, wait);
});

// The bell comes just after its own nudge, and fetches the page at once.
document.body.addEventListener("bell", noteFetch);

function pass() {
  noteFetch();
  document.body.dispatchEvent(new Event("paced"));
}

function noteFetch() {
  clearTimeout(timer);
  timer = null;
  lastFetch = performance.now();
}
