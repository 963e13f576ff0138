// Whether a submit event will send a POST and leave the page.

export const isPost = ({ defaultPrevented, submitter, target }) =>
  !defaultPrevented && (submitter?.formMethod || target.getAttribute("method")) === "post";
