"""The docs lead where they say that they do."""

import re

import pytest
from support import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_lands(page):
    prose = re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.S)
    broken = []
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{path}#{anchor}")
    assert broken == []


def test_the_readme_leads_to_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"]({page.relative_to(ROOT).as_posix()}" not in readme] == []


def test_every_page_that_the_code_or_the_tables_name_exists():
    sources = [*(ROOT / "generator").rglob("*.py"), *(ROOT / "tables").rglob("*.toml")]
    named = {path for source in sources for path in re.findall(r"docs/[\w/-]+\.md", source.read_text("utf-8"))}
    assert len(named) > 5
    assert [path for path in named if not (ROOT / path).exists()] == []
