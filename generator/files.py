"""Reading users' files, within limits."""

import re
from pathlib import Path
from typing import IO, Any

import tomli

from generator.encoding import encoding_of
from generator.problems import Problem, Report, WaybookError

MEGABYTE = 1_000_000
MOST_BYTES = 20 * MEGABYTE


def refuse(path: object, fault: str, mend: str) -> WaybookError:
    """An error about a file as a whole."""
    return WaybookError(Problem(str(path), "", fault, mend))


def read_bytes(path: Path, limit: int = MOST_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            return read_within(limit, file, path)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", error)
        raise refuse(path, f"cannot be read ({reason})", "Check the name and the folder.") from None


def read_within(limit: int, stream: IO[bytes], name: object) -> bytes:
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise refuse(name, f"is over the limit of {limit // MEGABYTE} MB", "Split it, or cut it down.")
    return data


def read_text(path: Path, report: Report) -> str:
    """A file's text, with a notice if it is not Unicode, since its encoding is then a guess."""
    data = read_bytes(path)
    encoding = encoding_of(data)
    if encoding is None:
        raise refuse(path, "is not text", "Save it as UTF-8.")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise refuse(path, f"is damaged at byte {error.start:,}, read as {encoding}", "Save it as UTF-8.") from None
    if not encoding.lower().startswith(("utf", "ascii")):
        mend = 'If any letters look wrong, save it as UTF-8 (in Excel, "CSV UTF-8").'
        report.on(path).notice(f"It is not Unicode, and was read as {encoding}. {mend}")
    return text.removeprefix("\N{BYTE ORDER MARK}").replace("\r\n", "\n").replace("\r", "\n")


def parse_toml(text: str, file: object) -> dict[str, Any]:
    try:
        return tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        line = "".join(text.split("\n")[error.lineno - 1 : error.lineno]).strip()[:80]
        mend = 'Text needs straight quotes, as in name = "Pike", and a key may stand only once.'
        if line.startswith("```"):
            mend = "Remove the lines of ``` around the file."
        elif re.search(r"[=\[,] *0\d", line) and '"' not in line:
            mend = 'Put hex numbers in quotes, as in hex = "0203".'
        elif "\xa0" in line:
            mend = "Retype the spaces: one is a no-break space, as web pages have."
        raise WaybookError(Problem(str(file), f"line {error.lineno}", f"{error.msg} in `{line}`", mend)) from None
    except (RecursionError, ValueError):
        raise refuse(file, "nests too deeply, or has too long a number", "Simplify it.") from None
