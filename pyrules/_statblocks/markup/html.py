"""HTML, as the lines and cells that a browser would show."""

import re
from html.parser import HTMLParser

_HIDDEN = {"script", "style", "title", "template", "svg", "select", "nav", "s", "del", "strike"}
_LINES = {
    *("p", "div", "li", "ul", "ol", "dl", "dt", "pre", "table", "caption", "blockquote", "center"),
    *("h1", "h2", "h3", "h4", "h5", "h6", "hr", "section", "article", "header", "details", "summary"),
}
_SPACE = re.compile(r"[ \t\r\n]+")
_FRACTION = re.compile(r"<sup>(\d)</sup>(?=/|&frasl;|\u2044)", re.IGNORECASE)
_ORDINALS = ("st", "nd", "rd", "th")


class Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self._shown: list[str] = []
        self._flowing = False
        self._open = dict.fromkeys((*_HIDDEN, "pre", "sup"), 0)
        self._break = ""  # what goes before the next text
        self._in_new_cell = False

    def shown(self, piece: str, flowing: bool) -> str:
        """The text of the next piece. With `flowing`, a line break in the source is only a space."""
        self._flowing, self._shown = flowing, []
        # The parser holds back a last piece of text until a tag ends it, and gives up on an unknown `<![`.
        whole = piece.rfind("<") <= piece.rfind(">") or not flowing
        self.feed(_FRACTION.sub(r" \1", piece).replace("<![", "<!") + "<wbr>" * whole)
        return "".join(self._shown)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in self._open:
            self._open[tag] += 1
        if tag in ("td", "th", "dd"):
            self._break = self._break if self._in_new_cell else "\t"
            self._in_new_cell = True
        elif tag == "tr":
            self._break, self._in_new_cell = "\n", True
        elif tag == "br" and not self._in_new_cell:
            self._break = "\n\n" if self._break and self._flowing else "\n"
        else:
            self._end_line(tag)

    def handle_endtag(self, tag: str) -> None:
        if self._open.get(tag):
            self._open[tag] -= 1
        if tag == "table":
            self._in_new_cell = False
        self._end_line(tag)

    def _end_line(self, tag: str) -> None:
        if tag in _LINES and not self._in_new_cell:
            self._break = self._break if "\n" in self._break else "\n"

    def handle_data(self, data: str) -> None:
        # A superscript marks a book, a bonus feat or a footnote.
        if any(self._open[tag] for tag in _HIDDEN) or (self._open["sup"] and data not in _ORDINALS):
            return
        if self._flowing and not self._open["pre"]:
            data = _SPACE.sub(" ", data)
        if self._break:
            data = data.lstrip()
        if data:
            self._shown += [self._break, data]
            self._break, self._in_new_cell = "", False
