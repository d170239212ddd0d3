"""One request to change the journey file."""

import re
from dataclasses import dataclass

from generator.problems import KeyPath
from generator.web.draft import Draft
from generator.web.engine import Engine
from generator.web.reading import Reading

_WHOLE = re.compile(r"0|[1-9][0-9]{0,8}")
_DECIMAL = re.compile(r"[+-]?[0-9]{0,4}\.?[0-9]{1,4}")


@dataclass(frozen=True)
class Entered:
    """What a control sent."""

    path: KeyPath
    kind: str
    texts: list[str]
    hex: str = ""

    @property
    def text(self) -> str:
        return "".join(self.texts[:1]).replace("\r\n", "\n").strip()

    @property
    def value(self) -> object:
        """As a person would type it in the file. What is not of its kind is kept as text, for `check` to speak of."""
        if self.kind == "list":
            return self.texts
        if not self.text:
            return None
        match self.kind:
            case "switch":
                return self.text == "true"
            case "number":
                return _number(self.text)
            case "measure" if _DECIMAL.fullmatch(self.text):
                return float(self.text)
            case "numbers":
                return [_number(word) for word in self.text.replace(",", " ").split()]
            case "words":
                return [word.strip() for word in self.text.split(",") if word.strip()]
        return self.text


@dataclass(frozen=True)
class Edit:
    entered: Entered
    draft: Draft
    before: Reading
    engine: Engine
    is_solo: bool


def _number(text: str) -> int | str:
    return int(text) if _WHOLE.fullmatch(text) else text
