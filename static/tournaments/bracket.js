// Scrolls a bracket that is wider than the page as far as the round that is being played.

const scroller = document.querySelector(".bracket-scroller");
const current = scroller.querySelector("[data-current]");
if (current) scroller.scrollLeft = current.offsetLeft + current.offsetWidth - scroller.clientWidth;
