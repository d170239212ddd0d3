"""Who is looking, and at what. It is kept in the address, so each tab has its own and a reload keeps it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from generator.documents.registry import BLANK, REGISTRY, DocumentKind

Reader = Literal["referee", "solo"]
WELCOME = "welcome"
STEPS = ("party", "country", "outfit", "rules", "go-on", "print", "file")
_FIRST_SHOWN: dict[Reader, str] = {"referee": "referee-log", "solo": "solo-journal"}


@dataclass(frozen=True)
class Viewpoint:
    reader: Reader
    step: str
    document: str
    tool: str = "stop"  # what a click on the map does
    hex: str = ""  # whose place is being written of
    centre: str = ""  # of the part of a large map that is shown

    @property
    def is_solo(self) -> bool:
        return self.reader == "solo"


def viewpoint_of(reader: Reader, asked: Mapping[str, str]) -> Viewpoint:
    step = asked.get("step", "")
    document = asked.get("document", "")
    tool = "stop"
    if reader == "referee" and step == "go-on":
        tool = "walk"
    elif reader == "referee" and asked.get("tool") == "place":
        tool = "place"
    return Viewpoint(
        reader,
        step if step in STEPS else STEPS[0],
        document if document in documents_for(reader) else _FIRST_SHOWN[reader],
        tool,
        asked.get("hex", "") if tool == "place" else "",
        asked.get("centre", ""),
    )


def documents_for(reader: Reader) -> dict[str, DocumentKind]:
    """A referee may print anything, and anyone a blank sheet."""
    kinds = (kind for kind in REGISTRY if reader == "referee" or kind.is_for(reader) or kind.name.startswith(BLANK))
    return {kind.name: kind for kind in kinds}


def usual_documents(reader: Reader) -> list[str]:
    """Those that are printed together: a table's for a referee, and every book for a solo player."""
    kinds = [kind for kind in documents_for(reader).values() if "journey" in kind.made_from]
    return [kind.name for kind in kinds if reader == "solo" or (kind.usual and kind.reader != "solo")]
