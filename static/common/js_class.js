// Adds the class "js" before the first paint, so that the layout does not shift when scripts load.
document.documentElement.classList.add("js");
