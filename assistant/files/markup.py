"""Takes HTML and Markdown off text that is to be spoken."""

import html
import re

_TAGS = "a|b|i|u|s|p|br|em|strong|span|div|ul|ol|li|h[1-6]|img|sup|sub|small|code|font|hr|table|t[rdh]|tbody|thead"
_KNOWN_TAG = re.compile(rf"</?({_TAGS})(?:\s[^<>]{{0,2000}})?/?>", re.IGNORECASE)
_ANY_TAG = re.compile(r"</?([a-z]\w{0,20})(?:\s[^<>]{0,2000})?/?>", re.IGNORECASE)
_BREAKS = re.compile(r"p|br|div|li|h\d|hr|t[rdh]", re.IGNORECASE)
_EMPHASIS = re.compile(r"(?<![\w\\])(\*{1,3}|_{1,3}|~~|`)(?=[^\s*_])(.{1,500}?)(?<=[^\s\\])\1(?!\w)")
_LINK = re.compile(r"!?\[([^\[\]]{0,300})\]\(([^()\s]{0,500})\)")
_ROLLER = re.compile(r"`dice: ?([^`]{1,300})`")
_WIKI = re.compile(r"\[\[([^\[\]|#^]{0,200})#?\^([\w-]{1,100})\]\]")


def _untagged(text: str, tags: re.Pattern[str]) -> str:
    return html.unescape(tags.sub(lambda tag: " " if _BREAKS.fullmatch(tag[1]) else "", text))


def from_html(text: str) -> str:
    return _untagged(text, _ANY_TAG)


def from_markdown(text: str, *, rolls: bool = True) -> str:
    """With `rolls`, a link to another table becomes [[its id|its words]]."""
    if not re.search(r"[*_`~<\[\\&]", text):
        return text

    def link(found: re.Match[str]) -> str:
        return f"[[{found[2]}|{found[1]}]]" if rolls and found[2].startswith("oracle_rollable:") else found[1]

    text = _ROLLER.sub(lambda found: found[1] if found[1].startswith("[[") else f"[[{found[1]}]]", text)
    text = _WIKI.sub(lambda found: f"[[{found[2]}|{found[1] or found[2]}]]", _LINK.sub(link, text))
    text = _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", text))
    return re.sub(r"\\([!-/:-@\[-`{-~])", r"\1", _untagged(text, _KNOWN_TAG))
