// Runs before the first paint, so that pages do not jump when their scripts arrive.
document.documentElement.classList.add("js");
