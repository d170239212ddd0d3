"""Names and notes as plain text. Players see names, so a comment in one is taken out of it."""

import re

from generator.readers.secrets import as_comment, find_secrets, replace_secrets, unmarked
from generator.readers.text import one_line, unescape

WIKI_LINK = re.compile(r"!?\[\[([^\[\]\n]++)\]\]")
MOST_WORDS_IN_A_NAME = 6
_ANY_MARKUP = re.compile(r"[\[<*_`=%&\\]")
_LINK = re.compile(r"!?\[([^\[\]\n]*+)\]\([^()\n]*+\)")
_BREAK = re.compile(r"</?(?:br|p|div|li)\b[^<>]*+>", re.IGNORECASE)
_TAG = re.compile(r"</?(?:a|b|i|u|em|strong|span|ul|ol|mark|small)\b[^<>]*+>", re.IGNORECASE)
_EMPHASIS = re.compile(r"(?<![\w\\])(\*\*|__|\*|_|`|==)(?=\S)([^*_`=\n]++)(?<=[^\s\\])\1(?!\w)")
_ESCAPED = re.compile(r"\\([!-/:-@\[-`{-~])")
_WORD = re.compile(r"\w++(?:['’]\w{1,2}\b)?")
_OPENS, _CLOSES = "\ue000", "\ue001"  # private letters, which outlast the removal of markup
_MARKED = re.compile(f"{_OPENS}([^{_OPENS}{_CLOSES}]*){_CLOSES}")
_ROMAN = re.compile("X{0,3}(?:IX|IV|V?I{0,3})")
_SMALL_WORDS = {"a", "an", "and", "at", "by", "de", "du", "in", "la", "le", "of", "on", "the", "to", "under", "upon"}


def without_comments(text: str) -> tuple[str, list[str]]:
    """What is left of the text, and its comments as notes. Those keep their marks, so that no solo book tells them."""
    comments = [secret.text for secret in find_secrets(text)]
    if comments:
        text = replace_secrets(text, lambda secret: " ").strip()
    return text, [as_comment(comment) for comment in map(plain_text, comments) if comment]


def as_note(text: str) -> str:
    """Plain text in which each comment is still marked, where it stood."""
    marked = plain_text(replace_secrets(text, lambda secret: f" {_OPENS}{plain_text(secret.text)}{_CLOSES} "))
    note = _MARKED.sub(lambda comment: as_comment(comment[1]) if comment[1] else "", marked).strip()
    is_torn = _OPENS in note or _CLOSES in note  # by a link across a comment's edge, so all of it must be kept secret
    return as_comment(note.replace(_OPENS, "").replace(_CLOSES, "")) if is_torn else note


def plain_text(text: str) -> str:
    """The words without their marks, with a line for each paragraph."""
    if _ANY_MARKUP.search(text):
        text = unmarked(text)
        text = WIKI_LINK.sub(lambda link: ordinary_capitals(link_label(link[1])), text)
        text = _LINK.sub(r"\1", text)
        text = _TAG.sub("", _BREAK.sub("\n", text))
        text = _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", text))  # twice, for bold italics
        text = unescape(_ESCAPED.sub(r"\1", text))
    lines = (" ".join(one_line(line).split()) for line in text.splitlines())
    return "\n".join(filter(None, lines))


def link_label(link: str) -> str:
    """Gullwick, of `Towns/Gullwick` or `Towns/0101|Gullwick`."""
    if "|" in link:
        return link.rpartition("|")[2]
    return link.rpartition("/")[2].replace("#", " ").strip()


def as_name(text: str) -> str:
    return ordinary_capitals(plain_text(text).replace("\n", " "))


def ordinary_capitals(name: str) -> str:
    """Tower of the Owl, for TOWER OF THE OWL. Any other name stays as it is."""

    def recased(word: re.Match[str]) -> str:
        if _ROMAN.fullmatch(word[0]):
            return word[0]
        if word.start() > 0 and word[0].lower() in _SMALL_WORDS:
            return word[0].lower()
        return word[0].capitalize()

    return _WORD.sub(recased, name) if name.isupper() else name


def is_sentence(text: str) -> bool:
    return text.endswith((".", "!", "?")) or len(text.split()) > MOST_WORDS_IN_A_NAME


def looks_like_a_name(text: str) -> bool:
    """Owl Tower does, and "Sunken cart" and "3 Orcs" do not."""
    if not text[:1].isalpha() or text[0].islower() or is_sentence(text):
        return False
    return all(word in _SMALL_WORDS or not word[0].islower() for word in text.split())
