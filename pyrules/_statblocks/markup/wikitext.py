"""MediaWiki's markup. Tags are left for the HTML step, and a table is turned into them."""

import re
from collections.abc import Callable

import mwparserfromhell
from mwparserfromhell.nodes import Comment, ExternalLink, Heading, Node, Tag, Template, Wikilink
from mwparserfromhell.wikicode import Wikicode

_NO_TEXT = re.compile(r"\s*(?:file|image|category):", re.IGNORECASE)
# Bold and italics are often left open, which sends the parser down every path.
_QUOTES = re.compile(r"'{2,5}|__[A-Z]{3,20}__")
_LEADERS = re.compile(r"^[*#:;]+ ?", re.MULTILINE)
_SIGNS = {"!": "|", "=": "=", "ndash": "-", "mdash": "-", "minus": "-", "times": "x", "nbsp": " "}


def without_wikitext(text: str, on_template: Callable[[list[tuple[str, str]]], bool]) -> str:
    """A template that `on_template` takes leaves no text."""

    def shown(code: Wikicode | None) -> str:
        return "" if code is None else "".join(map(node_text, code.nodes))

    def node_text(node: Node) -> str:
        match node:
            case Wikilink():
                title = shown(node.title)
                return "" if _NO_TEXT.match(title) else shown(node.text) or title.rpartition(":")[2]
            case ExternalLink():
                return shown(node.title)
            case Heading():
                return shown(node.title).strip()
            case Template():
                return template_text(node)
            case Tag():
                tag = str(node.tag).lower()
                if tag in ("ref", "gallery"):
                    return ""
                if tag == "hr":
                    return "\n---\n"
                return f"<{tag}>" if node.self_closing else f"<{tag}>{tag_text(node, tag)}</{tag}>"
            case Comment():
                return ""
        return str(node)

    def tag_text(node: Tag, tag: str) -> str:
        text = shown(node.contents)
        return text.strip() if tag in ("td", "th", "tr") else text

    def template_text(node: Template) -> str:
        pairs = [(str(each.name).strip(), shown(each.value).strip()) for each in node.params]
        if on_template(pairs):
            return ""
        # One that wraps a word, such as {{feat|Dodge}}, shows its last plain parameter.
        plain = [value for name, value in pairs if name.isdigit()]
        return plain[-1] if plain else _SIGNS.get(str(node.name).strip().lower(), "")

    return shown(mwparserfromhell.parse(_LEADERS.sub("", _QUOTES.sub("", text)), skip_style_tags=True))
