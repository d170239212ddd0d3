"""The sections of one errand: its reason, its detour, its scenes on the way, and its endings."""

from collections.abc import Iterator

from generator.gamebook.book import BookSection, Jump, Toll, Verdict
from generator.gamebook.network import Network
from generator.gamebook.pieces import outcome, told, with_choice
from generator.gamebook.quests import QuestPlan
from generator.gamebook.signposts import Signposts, fork_key, quest_key
from generator.story.arcs.staging import Staging
from generator.story.desk import Desk
from generator.story.prose.pages import PageWriter
from generator.story.selection.outline import Cue, PageOutline
from generator.story.tale import Consequence, Page

BOLD_ODDS = 4
WARY_ODDS = 2  # so that, with all the headway there is, boldness is still the likelier


class ErrandSections:
    def __init__(self, plan: QuestPlan, network: Network, signposts: Signposts, writer: PageWriter, desk: Desk) -> None:
        self._plan = plan
        self._network = network
        self._signposts = signposts
        self._writer = writer
        self._desk = desk

    def __iter__(self) -> Iterator[BookSection]:
        yield from self._reason()
        yield from self._detour()
        for stage, act in self._plan.acts.items():
            facts = self._desk.company.facts.of_party
            hinge = [Cue("interlude", facts, who=act.who)]  # its lead would go back to a march that is over
            page = self._writer.leaf(PageOutline(1, facts, hinge=hinge, staging=act))
            section = BookSection(key=self._key(stage), title=page.title, paragraphs=told(*page.paragraphs))
            yield from with_choice(section, page, self._signposts.morning(self._signposts.places_of(stage)))
        yield from self._reckoning()
        yield from self._gamble()

    def _reason(self) -> Iterator[BookSection]:
        """The deadline and the detour are told once the first choice is made, on the way out."""
        plan = self._plan
        page = self._page(plan.errand.reason)
        section = BookSection(key=self._key("reason"), title=plan.errand.title, paragraphs=told(*page.paragraphs))
        yield from with_choice(section, page, (Jump(to=self._key("terms")),))
        yield BookSection(
            key=self._key("terms"),
            paragraphs=told(self._words(plan.quest.deadline)),
            note=Consequence(text=self._words(plan.quest.lead), ticks=(plan.keyword,)),
            points_to=plan.detour.hex,
            headway_needed=plan.errand.reckoning.headway_needed,
            jumps=(Jump(to=fork_key(self._network.start.hex)),),
        )

    def _detour(self) -> Iterator[BookSection]:
        """One way is sure and takes a day. After the other has failed, it is still open."""
        page = self._page(self._plan.meeting)
        sure, quick = page.options
        onward = self._signposts.evening(self._plan.detour, self._plan)
        slowly = Jump(to=self._key("sure"), offer=sure, takes_a_day=True)
        quickly = Jump(to=self._key("quick"), failing=self._key("foiled") if quick.roll else "", offer=quick)
        yield BookSection(key=self._key("detour"), paragraphs=told(*page.paragraphs), jumps=(slowly, quickly))
        yield outcome(slowly.to, sure.note, onward).model_copy(update={"toll": self._a_day()})
        yield outcome(quickly.to, quick.note, onward)
        if quick.roll:
            leave = Jump(to=self._key("empty-handed"), words="Do without")
            yield outcome(quickly.failing, quick.roll.failed, (slowly, leave))
            yield BookSection(key=leave.to, paragraphs=told(self._line("empty-handed")), jumps=onward)

    def _a_day(self) -> Toll:
        return Toll(days=1, rations=0 if self._plan.detour.settlement else 1)

    def _reckoning(self) -> Iterator[BookSection]:
        plan = self._plan
        page = self._page(plan.errand.reckoning)
        last_words = (Jump(to=self._key("gamble"), given=plan.help_keyword), Jump(to=self._key("done")))
        jumps = []
        for number, branch in enumerate(page.endings, 1):
            jumps.append(Jump(to=self._key(f"ending {number}"), short_of=branch.short_of, given=branch.given))
            ending = outcome(jumps[-1].to, branch.note, () if branch.short_of else last_words)
            yield ending.model_copy(update={"tells_the_end": True, "verdict": "failed" if branch.short_of else None})
        yield BookSection(
            key=self._key("reckoning"),
            title=page.title,
            paragraphs=told(*page.paragraphs),
            favours=self._words(plan.quest.favours),
            jumps=tuple(jumps),
        )
        texts: dict[Verdict, str] = {"late": plan.quest.late, "done": plan.quest.done, "best": plan.quest.best}
        for verdict, text in texts.items():
            paragraphs = told(*self._words(text).split("\n"))
            yield BookSection(key=self._key(verdict), paragraphs=paragraphs, verdict=verdict, tells_the_end=True)

    def _gamble(self) -> Iterator[BookSection]:
        """What the detour gave has still to be used. Boldness has the better odds, and something to lose."""
        quest = self._plan.quest
        best = self._key("best")
        bold = Jump(to=best, failing=self._key("marred"), words=self._line("boldly"), odds=BOLD_ODDS)
        wary = Jump(to=best, failing=self._key("missed"), words=self._line("warily"), odds=WARY_ODDS)
        yield BookSection(
            key=self._key("gamble"),
            paragraphs=told(self._words(quest.gamble)),
            headway_needed=self._plan.errand.reckoning.headway_needed,
            jumps=(bold, wary),
        )
        onward = (Jump(to=self._key("done")),)
        yield outcome(bold.failing, Consequence(text=self._words(quest.marred), favours=-3, hurts=1), onward)
        yield outcome(wary.failing, Consequence(text=self._line("moment-missed")), onward)

    def _page(self, staging: Staging) -> Page:
        return self._writer.leaf(PageOutline(1, self._desk.company.facts.of_party, staging=staging))

    def _line(self, pool: str) -> str:
        return self._writer.scribe.line(Cue(pool, frozenset(), who=self._plan.meeting.who))

    def _words(self, text: str) -> str:
        return self._plan.worded(text, self._desk)

    def _key(self, part: object) -> str:
        return quest_key(self._plan, part)
