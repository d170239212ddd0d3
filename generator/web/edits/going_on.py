"""Going on from a record, and telling of the hexes that were walked."""

from generator.land.stops import find_hex
from generator.problems import Report
from generator.web.draft import Draft
from generator.web.edits.edit import Edit
from generator.web.folder import check_inside, keep
from generator.web.keys import understood

SET_ASIDE = "earlier-journey.toml"
_VISITED = ("now", "visited")


def go_on_from_this(edit: Edit) -> None:
    edit.before.stop_if_faulty()
    go_on_from(edit.engine.file_away(edit.before, [], {}).as_posix(), edit)


def go_on_from_chosen(edit: Edit) -> None:
    go_on_from(edit.entered.text, edit)


def go_on_from(record: str, edit: Edit) -> None:
    """What a file says overrules the record, so one of some other journey is set aside for an empty one."""
    draft = edit.draft
    check_inside(edit.engine.folder, record)
    earlier = edit.engine.record(record).plan
    plan = edit.before.plan
    if (plan.seed, plan.title) != (earlier.seed, earlier.title):
        keep(edit.engine.folder, SET_ASIDE, draft.text.encode())
        draft.load("")
    _forget_play(draft)
    draft.after = record


def stop_going_on(edit: Edit) -> None:
    _forget_play(edit.draft)
    edit.draft.after = ""


def click_walked(edit: Edit) -> None:
    """A second click on the last hex takes it back."""
    plan = edit.before.plan
    report = Report()
    hex = find_hex(edit.entered.hex, plan.land, plan.rules, report, _VISITED)
    report.stop_if_any()
    visited = list(understood(edit.draft.data).now.visited or ())
    if visited[-1:] == [hex]:
        edit.draft.set(_VISITED, visited[:-1] or None)
    else:
        edit.draft.set(_VISITED, [*visited, hex])


def _forget_play(draft: Draft) -> None:
    for key in draft.get("now") or ():
        draft.set(("now", key), None)
