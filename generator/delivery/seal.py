"""A file's seal says which journey it belongs to, and shows whether it has changed since Waybook wrote it.

It is kept in the file itself, as a comment, so that it survives copying and needs no index in the folder.
"""

import os
import re
from pathlib import Path
from zlib import crc32

SEALED_KINDS = (".pdf", ".html", ".md", ".svg")
NO_JOURNEY = "00000000"
_TAIL = 200  # bytes: a seal stands this near the end
_SEAL = re.compile(rb"Waybook journey (?P<journey>[0-9a-f]{8}), checksum (?P<checksum>[0-9a-f]{8})")
_JSON_SEAL = b',"checksum":"%08x"}\n'


def sealed(name: str, data: bytes, journey: str = NO_JOURNEY) -> bytes:
    """A long journey's files are large, so they are sliced as views, and copied only once."""
    if name.endswith(".json"):
        return _sealed_json(memoryview(data)[: data.rindex(b"}")])
    seal = b"Waybook journey %s, checksum %08x" % (journey.encode(), crc32(data))
    if name.endswith(".pdf"):
        end = data.rindex(b"startxref")  # no offset in the file points past this
        return b"".join([memoryview(data)[:end], b"% ", seal, b"\n", data[end:]])
    return data + b"\n<!-- " + seal + b" -->\n"


def is_intact(name: str, data: bytes) -> bool:
    """Whether a file has a seal, and is still just as it was sealed."""
    if name.endswith(".json"):
        return data == _sealed_json(data[: -len(_JSON_SEAL % 0)])
    seal = _SEAL.search(data, max(0, len(data) - _TAIL))
    if seal is None:
        return False
    before, after = (b"% ", b"\n") if name.endswith(".pdf") else (b"\n<!-- ", b" -->\n")
    bare = data[: seal.start()].removesuffix(before) + data[seal.end() :].removeprefix(after)
    return crc32(bare) == int(seal["checksum"], 16)


def fingerprint_on(path: Path) -> str:
    with path.open("rb") as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - _TAIL))
        seal = _SEAL.search(file.read())
    return seal["journey"].decode() if seal else NO_JOURNEY


def _sealed_json(unclosed: bytes | memoryview) -> bytes:
    return b"".join([unclosed, _JSON_SEAL % crc32(unclosed)])
