// Passes "nudge" on as "paced", no more often than the page's `data-pace` in seconds allows, and
// never loses the last. So a result in a large tournament does not bring every page at once.

let isOwed = false;
let lastFetch = performance.now();

document.body.addEventListener("nudge", () => {
  if (isOwed) return;
  isOwed = true;
  const pace = document.querySelector("[data-pace]").dataset.pace * 1000;
  // Pages that have all been quiet for long would otherwise ask at the same moment.
  const spread = (Math.random() * pace) / 4;
  setTimeout(pass, Math.max(lastFetch + pace - performance.now(), spread));
});

// The bell follows its own nudge, and fetches the page at once.
document.body.addEventListener("bell", () => (lastFetch = performance.now()));

function pass() {
  isOwed = false;
  lastFetch = performance.now();
  document.body.dispatchEvent(new Event("paced"));
}
