"""Wiki links, as Obsidian writes them in notes and in YAML."""

import re

_LINK = re.compile(r"(!?)\[\[([^\[\]|\n]{1,300}?)(?:\\?\|([^\[\]\n]{0,300}))?\]\]")


def without_links(text: str) -> str:
    """`[[feats/Dodge|dodge]]` shows "dodge", and `[[feats/Dodge#Benefit]]` "Dodge". An embed is dropped."""

    def shown(link: re.Match[str]) -> str:
        page, _, section = link[2].partition("#")
        return "" if link[1] else link[3] or page.rpartition("/")[2] or section

    return _LINK.sub(shown, text)
