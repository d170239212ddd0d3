"""Turns the journal's pages into sections: one for the scene, and one for each way that it can go."""

from collections.abc import Iterable, Iterator

from generator.gamebook.book import BookSection, Jump, ToldParagraph
from generator.story.tale import Consequence, Page


def told(*texts: str) -> tuple[ToldParagraph, ...]:
    return tuple(ToldParagraph(text=text) for text in texts if text)


def outcome(key: str, note: Consequence, onward: Iterable[Jump]) -> BookSection:
    return BookSection(key=key, note=note, jumps=tuple(onward))


def with_choice(section: BookSection, page: Page, onward: tuple[Jump, ...]) -> Iterator[BookSection]:
    """The section ends on the page's choice, and every outcome leads `onward`."""
    jumps = []
    for number, offer in enumerate(page.options, 1):
        passed = f"{section.key}, option {number}"
        failed = f"{passed} failed" if offer.roll else ""
        jumps.append(Jump(to=passed, failing=failed, offer=offer))
        yield outcome(passed, offer.note, onward)
        if offer.roll:
            yield outcome(failed, offer.roll.failed, onward)
    yield section.model_copy(update={"choice": page.choice, "jumps": tuple(jumps) or onward})
