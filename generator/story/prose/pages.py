"""Puts each outline into words, in the order of reading."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from generator.rules.phrasing import capital, fill
from generator.rules.rows import Outcome
from generator.story.arcs.staging import Staging
from generator.story.desk import Desk
from generator.story.moments.kinds import Incident
from generator.story.prose.choices import ChoiceWriter
from generator.story.prose.own_words import as_prose
from generator.story.prose.scribe import Scribe
from generator.story.selection.outline import Cue, Echo, PageOutline
from generator.story.tale import Page, Recall

SECOND_PROMPT_EVERY = 3  # days
LOOKING_BACK = 4  # days


class PageWriter:
    def __init__(self, echoes: Sequence[Echo], owed: Sequence[tuple[int | None, Recall]], desk: Desk) -> None:
        self.scribe = Scribe(desk)
        self.recalls: defaultdict[int | None, list[Recall]] = defaultdict(list)  # by day; None is the next book
        self._desk = desk
        self._keywords: defaultdict[tuple[int, str], dict[Outcome, str]] = defaultdict(dict)
        self._written_of: dict[int, str] = {}  # whom each day's prompt was about
        self._last_block = 0
        for due, recall in owed:
            self.recalls[due].append(recall)
        for echo in echoes:
            self._keywords[echo.since, echo.staging.id][echo.outcome] = echo.keyword
            note = ChoiceWriter(echo.staging, {}, frozenset(), desk).note(echo.outcome)
            recall = Recall(keyword=echo.keyword, since=echo.since, note=note, needs=echo.outcome.needs)
            self.recalls[echo.due].append(recall)

    def day(self, outline: PageOutline) -> Page:
        self.scribe.turn_to(outline.day, self._focus(outline), self._last_block)
        earlier = self.scribe.paragraphs(outline.earlier)
        page = self._page(outline, hour=0)
        later = self.scribe.paragraphs(outline.later)
        self._last_block = outline.block
        self._written_of[outline.day] = self._focus(outline)
        prompts = page.prompts or (self.scribe.line(Cue("prompt", outline.facts)),)
        return page.model_copy(
            update={
                "title": page.title or self.scribe.line(Cue("title", outline.facts)),
                "block": outline.block,
                "earlier": earlier,
                "later": later,
                "upkeep": outline.upkeep,
                "recalls": tuple(self.recalls[outline.day]),
                "prompts": tuple(filter(None, (*prompts, *self._second_prompt(outline)))),
                "also": tuple(dict.fromkeys(filter(None, map(self._in_the_margin, outline.untold)))),
            }
        )

    def leaf(self, outline: PageOutline) -> Page:
        """A chapter's opening or its reckoning."""
        return self._page(outline, self._last_block)

    def _page(self, outline: PageOutline, hour: int) -> Page:
        self.scribe.turn_to(outline.day, self._focus(outline), hour)
        road = self.scribe.paragraphs(outline.road)
        page = Page(
            day=outline.day, title=capital(outline.title), paragraphs=road, places=outline.places, sights=outline.sights
        )
        staging = outline.staging
        if staging is None:
            return page
        episode = staging.episode
        cast = self._desk.cast(staging.who, **staging.names)
        choices = ChoiceWriter(staging, self._keywords[outline.day, staging.id], outline.facts, self._desk)
        return page.model_copy(
            update={
                "title": capital(fill(episode.name, cast)) or page.title,
                "paragraphs": (*road, *self._scene(outline, staging)),
                "choice": fill(episode.choice, cast),
                "options": choices.offers(),
                "endings": choices.branches(),
                "prompts": (fill(episode.prompt, cast),) if episode.prompt else (),
                "scene": staging.id,
            }
        )

    def _scene(self, outline: PageOutline, staging: Staging) -> list[str]:
        hinge = self.scribe.paragraph(outline.hinge)
        if staging.own_text:
            paragraphs = [as_prose(staging.own_text)]
        else:
            cast = self._desk.cast(staging.who, **staging.names)
            paragraphs = [self.scribe.timed(text, cast, outline.block) for text in staging.episode.text.split("\n")]
        return [f"{hinge} {paragraphs[0]}".strip(), *paragraphs[1:]]

    def _focus(self, outline: PageOutline) -> str:
        return outline.staging.who if outline.staging else self._desk.anyone(f"focus {outline.day}")

    def _second_prompt(self, outline: PageOutline) -> Iterator[str]:
        """Now and then the reader is sent back to what they wrote, or to what a traveller is."""
        turn, days_over = divmod(outline.day, SECOND_PROMPT_EVERY)
        if days_over:
            return
        then = outline.day - LOOKING_BACK
        if turn % 2 == 0 and then in self._written_of:
            cue = Cue(
                "looking-again", outline.facts, who=self._written_of[then], names={"day": str(then)}, needed=False
            )
        else:
            persona = self._desk.personas[self._focus(outline)]
            cue = Cue("of-a-traveller", outline.facts, names=persona.slots, needed=False)
        yield self.scribe.line(cue)

    def _in_the_margin(self, incident: Incident) -> str:
        """A referee's row, or a find. Our other rows are whole scenes, which a margin has no room for."""
        if incident.row is None:
            return as_prose(incident.text)
        if incident.kind != "find":
            return ""
        return self.scribe.line(Cue("", incident.facts, incident.block, incident.who, text=incident.row.text))
