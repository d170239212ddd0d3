"""Brings the data of an older record up to the current format. No other code knows the older ones."""

from collections.abc import Callable
from typing import Any

from generator.readers.secrets import split_secret
from generator.record.journey import FORMAT
from generator.rules.assemble import RULE_TABLES, USUAL_CLIMATE
from generator.rules.built_in import our_data, tables_in
from generator.rules.lists import UNSEEN
from generator.rules.phrasing import capital

Data = dict[str, Any]


def migrate(data: Data) -> Data:
    while data["format"] < FORMAT:
        data = _STEPS[data["format"]](data) | {"format": data["format"] + 1}
    return data


def _from_format_1(data: Data) -> Data:
    """Format 1 held every table whole, under `plan`, and did not keep a referee's own apart from ours."""
    plan = data["plan"]
    old = plan.pop("tables")
    del plan["seed"], plan["title"]
    plan |= {"usual_days": plan["days"], "followers": [], "seasons_from": 1}
    plan["land"] |= {"seed": plan.pop("land_seed") or data["seed"], "fixed_paths": _known_paths(data)}
    drawn = old["lists"]["drawn"]
    data["tables"] = {
        "rules": _rules(old["rules"]),
        "names": old["names"],
        "house": {name: copy for name in old["rules"]["house"] if (copy := _house_copy(name, old))},
        "imported": {
            "drawn": {id: list(map(_without_secrets, _imported(drawn[id]))) for id in drawn if _imported(drawn[id])},
            "called": {name: _without_secrets(table) for name, table in old["lists"]["called"].items()},
        },
    }
    data["sheets"] = {}
    data["stock"] = {}
    _copy_notes(data, {row["id"]: row for tables in drawn.values() for table in tables for row in table["rows"]})
    _part_secrets(data)
    data["story"] = _story(data["story"], data["days"])
    return data


def _entries(data: Data) -> list[Data]:
    return [entry for day in data["days"] for block in day["blocks"] for entry in block["entries"]]


def _known_paths(data: Data) -> Data:
    """Paths were rolled as hexes were entered, and not by the land's seed."""
    rolled = {entry["hex"]: entry["sides"] for entry in _entries(data) if entry["kind"] == "paths"}
    return {**data["memory"]["paths"], **rolled}


def _copy_notes(data: Data, rows: dict[str, Data]) -> None:
    """An entry only named its row, which had the referee's notes."""
    for entry in _entries(data):
        if entry["kind"] in ("event", "encounter", "find") and (row := rows.get(entry["id"])):
            entry |= {key: row[key] for key in ("name", "cost", "chance")}
            if entry.get("result") == "sign" and not entry["text"]:
                entry["name"] = row["name"] or row["text"]
    for state in (data["end"], *(day["dawn"] for day in data["days"])):
        if state["spoor"] and (row := rows.get(state["spoor"]["id"])):
            state["spoor"]["name"] = row["name"]


def _part_secrets(data: Data) -> None:
    """A referee's comments were told with their rows, in the log and the journal alike."""
    for entry in _entries(data):
        if entry["kind"] in ("event", "encounter", "find"):
            text, secret = split_secret(entry["text"])
            if secret:
                entry |= {"text": text or UNSEEN, "secret": secret}
    for page in data["story"]["pages"]:
        for key in ("paragraphs", "untold"):
            page[key] = [public for told in page.get(key, ()) if (public := split_secret(told).text)]


def _rules(rules: Data) -> Data:
    """No number of ours has changed, so today's tables stand in for those that were ours, with their new keys."""
    ours = {name: our_data(name) for name in RULE_TABLES if name not in rules["house"]}
    id = _climate_id(rules)
    climate = rules["climate"] | {"season": our_data(f"climates/{id}").get("season")}
    switches = rules["switches"] | {"ground_check": rules["preset"] != "strict"}
    return rules | ours | {"climate": climate, "climate_id": id, "switches": switches}


def _climate_id(rules: Data) -> str:
    climates = tables_in("climates")
    copied = [id for id in climates if f"climates/{id}" in rules["house"]]
    named = [id for id in climates if our_data(f"climates/{id}")["name"] == rules["climate"]["name"]]
    return (*copied, *named, USUAL_CLIMATE)[0]


def _house_copy(name: str, tables: Data) -> Data | None:
    """None for map words, which were not kept, and for the journal's tables, which were kept only as one."""
    folder, _, id = name.partition("/")
    drawn = tables["lists"]["drawn"]
    if name in RULE_TABLES:
        return dict(tables["rules"][name])
    if name == "names":
        return dict(tables["names"])
    if folder == "climates":
        return dict(tables["rules"]["climate"])
    if folder == "events":
        return _as_typed(drawn[id][0])
    if folder in ("encounters", "finds"):
        return _as_typed(next(table for table in drawn[folder] if table["where"] == [id]))
    return None


def _as_typed(table: Data) -> Data:
    rows = [{key: value for key, value in row.items() if value} for row in table["rows"]]
    return {"source": table["source"], "rows": rows}


def _imported(tables: list[Data]) -> list[Data]:
    return [table for table in tables if table["imported"]]


def _without_secrets(table: Data) -> Data:
    """A referee's comments were left in their rows."""
    rows = []
    for row in table["rows"]:
        text, secret = split_secret(row["text"])
        rows.append(row | {"text": text or UNSEEN, "secret": secret})
    name, secret = split_secret(table["name"])
    return table | {"rows": rows, "name": name, "secret": secret}


def _story(story: Data, days: list[Data]) -> Data:
    """It had no chapters and no sheet, and its notes were only words."""
    return {
        "told_before": {_row_told(key): day for key, day in story["recollection"]["told"].items()},
        "pages": list(map(_page, story["pages"], days)),
        "foreword": story["opening"],
        "afterword": story["ending"],
    }


def _page(page: Data, day: Data) -> Data:
    visits = [entry for block in day["blocks"] for entry in block["entries"] if entry["kind"] == "visit"]
    return {key: page[key] for key in ("day", "title", "paragraphs", "choice")} | {
        "options": [{"do": option["do"], "note": {"text": option["then"]}} for option in page["options"]],
        "prompts": [page["prompt"]],
        "also": list(map(capital, page.get("untold", ()))),
        "places": [visit["hex"] for visit in visits if not visit["again"]],
        "used": list(map(_row_told, page["used"])),
    }


def _row_told(key: str) -> str:
    """A row's first wording was told as its id and a nought."""
    return key.removesuffix(" 0")


_STEPS: dict[int, Callable[[Data], Data]] = {1: _from_format_1}
