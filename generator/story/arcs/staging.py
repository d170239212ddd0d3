"""A scene with its cast, and the scenes of an arc with their keywords."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from generator.rules.book import RoleId
from generator.rules.lore import Deed, Episode
from generator.story.desk import Desk


@dataclass(frozen=True)
class Staging:
    id: str  # of the central row
    episode: Episode
    who: str
    names: Mapping[str, str] = field(default_factory=dict)  # for its slots
    keywords: Mapping[str, str] = field(default_factory=dict)  # the word on the sheet, for each flag that matters
    role: RoleId | None = None  # whose skill is rolled against, where the scene decides that
    edge: int = 0  # added to the number needed
    own_text: str = ""  # a referee's, which has no slots
    headway_needed: int = 0


def offered(episode: Episode, who: str, keywords: Mapping[str, str], desk: Desk) -> Episode:
    """Without the options and endings that no reader of this book could take."""
    options = (option for option in episode.options if _has_a_doer(option, who, desk))
    open_ways = {
        "options": tuple(option for option in options if not option.given or option.given in keywords),
        "endings": tuple(ending for ending in episode.endings if not ending.given or ending.given in keywords),
    }
    return episode.model_copy(update=open_ways)


def _has_a_doer(option: Deed, who: str, desk: Desk) -> bool:
    """An option for a trait falls to the scene's own traveller, unless it names whoever has the trait."""
    doers = desk.personas.values() if "{one}" in option.do.lower() else [desk.personas[who]]
    return option.trait is None or any(option.trait in doer.traits for doer in doers)


def staged_arc(
    id: str, scenes: Sequence[Episode], who: str, names: Mapping[str, str], day: int, desk: Desk
) -> list[Staging]:
    """A flag becomes a keyword only if one of these scenes can tick it, and a later one asks."""
    keywords = {flag: desk.ledger.keyword(day, desk.spare_keywords, flag) for flag in _live_flags(scenes, who, desk)}
    desk.ledger.spend(id, day)
    return [Staging(f"{id}: {it.name}", offered(it, who, keywords, desk), who, names, keywords) for it in scenes]


def _live_flags(scenes: Sequence[Episode], who: str, desk: Desk) -> Iterator[str]:
    ticked: dict[str, str] = {}
    asked: set[str] = set()
    for scene in scenes:
        scene = offered(scene, who, ticked, desk)
        asked |= scene.asked & ticked.keys()
        ticked |= dict.fromkeys(scene.ticked, "")
    return iter(sorted(asked))
