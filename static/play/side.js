// Closes the sheet of log and chat when the window grows wide enough to show it beside the table.
// Left open, it would cover the table. The width is that of `side.css`.

matchMedia("(min-width: 900px)").addEventListener("change", () => {
  if ("popover" in document.body) document.querySelector("#side:popover-open")?.hidePopover();
});
