import re
from pathlib import Path

import generator

POSSESSIVE_GROUP = re.compile(r"(?:(?<!\\)\)|[A-Z]\})(?:[*+?]|\{[0-9,]+\})\+")


def test_no_pattern_repeats_a_group_possessively():
    """Before Python 3.11.5, as on Debian 12, (?:ab)*+ matches wrongly. (?>(?:ab)*) means the same, and is sound."""
    sources = Path(generator.__file__).parent.rglob("*.py")
    assert [path.name for path in sources if POSSESSIVE_GROUP.search(path.read_text(encoding="utf-8"))] == []
