// Closes the sheet of log and chat when the window grows large enough to show it beside the table.
// Left open, it would cover the table. The size is that of `side.css`.

import { OPEN_SHEET } from "../common/sheets.js";

matchMedia("(min-width: 900px) and (min-height: 30.01rem)").addEventListener("change", () => {
  document.querySelector(`#side${OPEN_SHEET}`)?.hidePopover();
});
