"""The printing options chosen on the page. They are no part of a journey, so they have a file to themselves."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from generator.delivery.write import write_all
from generator.press.options import Options
from generator.press.typeset import themes
from generator.problems import Report, WaybookError

FILE = ".waybook-web.json"
_PLAIN = (
    "paper", "booklet", "large_print", "theme", "card_layout", "card_size", "orientation",
    "panels", "copies", "fillable", "whole_map", "tell_notes",
)  # fmt: skip
# None of these names a file.
USUAL: dict[str, Any] = {name: getattr(Options, name) for name in _PLAIN} | {
    "panels": list(Options.panels),
    "back_right": Options.back_offset[0],
    "back_down": Options.back_offset[1],
    "columns": Options.hexes[0],
    "rows": Options.hexes[1],
}


def read_settings(folder: Path) -> dict[str, Any]:
    with suppress(OSError, ValueError, TypeError, WaybookError):
        saved = json.loads((folder / FILE).read_bytes())
        settings = USUAL | {name: saved[name] for name in USUAL if name in saved}
        options_of(settings)
        return settings
    return dict(USUAL)


def change_setting(folder: Path, name: str, value: object) -> None:
    report = Report()
    report.spell("", "option", name, list(USUAL))
    report.stop_if_any()
    settings = read_settings(folder) | {name: USUAL[name] if value is None else value}
    options_of(settings)
    write_all(folder, {FILE: json.dumps(settings, indent=1).encode()}, force=True)


def options_of(settings: dict[str, Any]) -> Options:
    report = Report()
    report.spell("", "theme", str(settings["theme"]), themes())
    report.stop_if_any()
    return Options(
        **{name: settings[name] for name in _PLAIN},
        back_offset=(settings["back_right"], settings["back_down"]),
        hexes=(settings["columns"], settings["rows"]),
    )
