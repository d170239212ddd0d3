"""Characters from Foundry VTT's actor exports."""

from generator.files import refuse
from generator.problems import Report
from generator.readers.foundry import dig, text_at
from generator.readers.parties.effects import changes_in_force, score_after
from generator.readers.parties.recruit import Recruit, StatKind
from generator.readers.text import whole
from generator.rules.book import STATS

# Where dnd5e and Old-School Essentials keep scores, and the table of modifiers that goes with each.
_GROUPS: dict[str, StatKind] = {"abilities": "5e", "scores": "scores"}


def is_actor(document: object) -> bool:
    """Of any game, so that one which Waybook cannot read is still told what it is."""
    scores = [f"{top}.{group}" for top in ("system", "data") for group in _GROUPS]
    return dig(document, "prototypeToken", *scores) is not None


def read_actor(actor: object, place: str, reading: StatKind | None, report: Report) -> Recruit:
    name = text_at(actor, "name")
    for group, usual_reading in _GROUPS.items():
        scores = dig(actor, f"system.{group}", f"data.{group}")
        stats = {stat: whole(text_at(scores, f"{stat}.value")) for stat in STATS}
        if not any(stats.values()):
            continue
        changes = changes_in_force(actor)
        for stat in STATS:
            bearing = [change for change in changes if change.key == f"{group}.{stat}.value"]
            stats[stat] = score_after(stats[stat], bearing, f"{name}'s {stat.upper()}", report)
        if reading not in ("scores", "5e"):  # Foundry never holds modifiers here
            reading = usual_reading
        return Recruit(report.file, place, name, stats, reading)
    mend = "Export a dnd5e or Old-School Essentials actor, or put the stats in a spreadsheet."
    raise refuse(report.file, f"{place} has no ability scores", mend)
