"""Naming an uploaded file in the journey."""

from generator.web.draft import Draft
from generator.web.edits.country import drop_lost_stops
from generator.web.edits.edit import Edit
from generator.web.edits.going_on import go_on_from
from generator.web.engine import example_data
from generator.web.folder import is_version_of
from generator.web.keys import listed
from generator.web.own_tables import titles_in


def use_upload(use: str, name: str, sent_as: str, edit: Edit) -> None:
    """A file that is dropped again, mended, takes the place of its older version."""
    draft = edit.draft
    match use:
        case "party":
            _drop_the_examples("party", draft)
            if not _renewed("party", name, sent_as, draft):
                draft.append("party", {"file": name})
        case "tables" if not _renewed("tables", name, sent_as, draft):
            titles = titles_in(edit.engine.folder / name)
            chosen = {"table": titles[0]} if len(titles) > 1 else {}
            draft.append("tables", {"file": name, **chosen, "use": "encounters"})
        case "house":
            others = [it for it in listed(draft.get("rules", "house")) if not is_version_of(str(it), sent_as)]
            draft.set(("rules", "house"), [*others, name])
        case "map" | "key":
            draft.set(("route", use), name)
            draft.set(("world", "land"), None)
            _drop_the_examples("places", draft)
            drop_lost_stops(edit)
        case "record":
            go_on_from(name, edit)


def _drop_the_examples(name: str, draft: Draft) -> None:
    """Those entries that the user has not touched."""
    for index, entry in reversed(list(enumerate(listed(draft.get(name))))):
        if entry in example_data()[name]:
            draft.remove(name, index)


def _renewed(key: str, name: str, sent_as: str, draft: Draft) -> bool:
    entries = range(len(listed(draft.get(key))))
    older = [index for index in entries if is_version_of(str(draft.get(key, index, "file")), sent_as)]
    for index in older:
        draft.set((key, index, "file"), name)
    return bool(older)
