"""What the journal's tables must keep to, beyond their shape: its pools, and the logic of an errand or a thread."""

from collections.abc import Iterator, Sequence

from generator.problems import KeyPath, quoted
from generator.rules.lore import Episode, Lore

ArcFault = tuple[KeyPath, str, str]  # where, what, and the mend

_PLAIN_POOLS = """
    after-that arrival breaking camp camp-astray camp-at camp-here circled discovered enter evening for-food forage
    foraged forbidden halt hungry last-prompt lingering looking-again lull mapped march meeting mishap night
    night-march nothing of-a-traveller off-course onward other-fires over passing prompt reached reckoning rest return
    search searching seeking-camp severe severe-again severe-still shelter skirting sky stock strayed-to stumbled
    surprised thinning title turn unfed warned weathered wrong-turn
"""
_HOW_FOUND = ("by-course", "by-geography", "by-missing-stop", "by-place", "by-ground")
# Each pool of lines, and the tags that it has besides those of the moment.
POOL_TAGS: dict[str, tuple[str, ...]] = dict.fromkeys(_PLAIN_POOLS.split(), ()) | {
    "found": _HOW_FOUND,
    "roundabout": ("from-a-place", "from-camp"),
    "morning": ("up-already",),
    "leaving": ("unsure",),
    "setting-off": ("unsure",),
    "new-goal": ("near", "far"),
    "roaming-goal": ("near", "far"),
    "looking-back": ("went-astray", "went-hungry", "went-foul", "went-long", "went-smooth"),
}
# The gamebook's own.
POOL_TAGS |= dict.fromkeys(("empty-handed", "ends-elsewhere", "food-lost", "held-up", "interlude"), ())
POOL_TAGS |= dict.fromkeys(("night-here", "outset", "short-commons", "told-of-way"), ())
POOL_TAGS |= dict.fromkeys(("boldly", "moment-missed", "shopping", "warily"), ())
POOL_TAGS["way-on"] = ("by-road", "by-short-cut", "by-country")
POOL_TAGS["waypoint"] = ("bridge", "ford", "crossroads", "roadside", "landmark")
POOL_TAGS["first-sight"] = (
    "hamlet",
    "village",
    "town",
    "city",
    "keep",
    "tower",
    "peak",
    "stones",
    "shrine",
    "ruin",
    "cave",
    "barrow",
)
_ACTS = ("reason", "trouble", "turn", "trial", "reckoning")


def arc_faults(lore: Lore) -> Iterator[ArcFault]:
    for index, scene in enumerate(lore.scenes):
        yield from _of_arc([("scenes", index)], [scene], ends=False)
    for index, thread in enumerate(lore.threads):
        paths: list[KeyPath] = [("threads", index, "scenes", number) for number in range(len(thread.scenes))]
        yield from _of_arc(paths, thread.scenes, ends=True)
        if any(upshot.headway for scene in thread.scenes for upshot in scene.upshots):
            yield paths[0][:2], "only an errand has headway", "Remove it."
        if any(ending.fails for ending in thread.scenes[-1].endings):
            yield paths[-1], "only an errand can fail", "Remove `fails`."
    for index, errand in enumerate(lore.errands):
        yield from _of_arc([("errands", index, act) for act in _ACTS], errand.scenes, ends=True)
        if not any(ending.fails for ending in errand.reckoning.endings[:1]):
            yield ("errands", index, "reckoning"), "its first ending is not a failure", "Give that one fails = true."
        if not any(upshot.headway for upshot in errand.reason.upshots):
            yield ("errands", index, "reason"), "no option makes headway", "Give one of them headway = 1."


def _of_arc(paths: Sequence[KeyPath], scenes: Sequence[Episode], ends: bool) -> Iterator[ArcFault]:
    for number, (path, scene) in enumerate(zip(paths, scenes, strict=True)):
        ticked = {flag for earlier in scenes[:number] for flag in earlier.ticked}
        asked = {flag for later in scenes[number + 1 :] for flag in later.asked}
        for flag in sorted(scene.asked - ticked):
            yield path, f"no earlier scene ticks {quoted(flag)}", "Tick it in one, or do not ask for it."
        for flag in sorted(scene.ticked - asked):
            yield path, f"no later scene asks for {quoted(flag)}", "Ask for it with `given`, or do not tick it."
        if ends and scene is scenes[-1]:
            yield from _of_endings(path, scene)
        else:
            yield from _of_options(path, scene)


def _of_options(path: KeyPath, scene: Episode) -> Iterator[ArcFault]:
    gated = sum(bool(it.uses or it.spends or it.trait or it.given or it.unless) for it in scene.options)
    if len(scene.options) - gated < 2 or scene.endings:
        yield (
            path,
            "it needs two options that are open to anyone, and no endings",
            "See docs/reference/writing-stories.md.",
        )


def _of_endings(path: KeyPath, scene: Episode) -> Iterator[ArcFault]:
    conditions = [bool(ending.given or ending.fails) for ending in scene.endings]
    if scene.options or not conditions or conditions[-1] or not all(conditions[:-1]):
        yield (
            path,
            "it needs endings, each but the last with a condition, and no options",
            "See docs/reference/writing-stories.md.",
        )
