"""Finds right-to-left text that is free to reorder the words around it."""

import re
from html.parser import HTMLParser

HEBREW = re.compile("[א-ת]")
ISOLATED = re.compile("\u200e[\u2066\u2068][^\u2066-\u2069]*\u2069")
ALONE = re.compile(r"[א-ת\s\ufffc]*")
# The reason that ends a line of the staff's log has nothing after it to reorder.
ENDS_A_LOG_LINE = re.compile(r"(?<=Reason: )[א-ת ]+\s*$")
MARK = re.compile("[\u200e\u2066-\u2069]")
INLINE = {"a", "b", "code", "em", "i", "label", "small", "span", "strong", "time"}
VOID = {"br", "hr", "img", "input", "link", "meta"}


def faults_in_text(text):
    """The lines that hold Hebrew outside an isolate, together with anything else."""
    for line in text.splitlines():
        rest = ENDS_A_LOG_LINE.sub("", ISOLATED.sub("", line))
        if HEBREW.search(rest) and not ALONE.fullmatch(rest):
            yield " ".join(line.split())


def faults_in_html(html):
    parser = _Paragraphs()
    parser.feed(html)
    loose = [fault for text in parser.texts() for fault in faults_in_text(text.replace("\n", " "))]
    return loose + [f"marks in a form's value: {v}" for v in parser.values if MARK.search(v)]


class _Paragraphs(HTMLParser):
    """Splits a page into the stretches that a browser orders each by itself."""

    def __init__(self):
        super().__init__()
        self.open, self.done, self.values = [["", ""]], [], []

    def texts(self):
        return self.done + [text for _tag, text in self.open]

    def handle_starttag(self, tag, attrs):
        for name, value in attrs:
            (self.values if name == "value" else self.done).append(value or "")
        if tag not in VOID:
            self.open.append([tag if tag in INLINE and "dir" not in dict(attrs) else "", ""])

    def handle_endtag(self, tag):
        if tag not in VOID:
            inline, text = self.open.pop()
            self.open[-1][1] += text if inline else "\ufffc"
            if tag == "textarea":
                self.values.append(text)
            elif not inline:
                self.done.append(text)

    def handle_data(self, data):
        self.open[-1][1] += data
