"""What runs across days: the errand, one thread at a time, and echoes of what has happened."""

from dataclasses import replace
from typing import TypeVar

from generator.rules.lore import Errand, Thread
from generator.rules.phrasing import Cast, fill
from generator.story.draft import Draft, Lead
from generator.story.tale import Plot, Strand
from generator.story.teller import Teller
from generator.story.view import KnownDay

ECHO_DAYS = 3
T = TypeVar("T", Errand, Thread)


class Plotter:
    def __init__(self, teller: Teller, plot: Plot) -> None:
        self.teller, self.plan, self.plot = teller, teller.plan, plot

    @property
    def errand(self) -> Errand | None:
        return _named(self.teller.lore.errands, self.plot.errand)

    @property
    def thread(self) -> Thread | None:
        return _named(self.teller.lore.threads, self.plot.thread)

    def errand_cast(self) -> Cast:
        goal = self.plan.place_name(self.plan.stops[-1], "the appointed place") if self.plan.stops else ""
        return self.teller.cast(self.plot.errand.who if self.plot.errand else "", home=self.plot.home, goal=goal)

    def set_out(self, day: KnownDay) -> None:
        teller = self.teller
        errands = [errand for errand in teller.lore.errands if errand.roaming != bool(self.plan.stops)]
        if errands:
            errand = min(teller.dice.shuffle(errands, "errands"), key=lambda errand: teller.told.get(errand.id, 0))
            teller.spend(errand.id)
            strand = Strand(errand.id, teller.anyone("errand"), 0, day.number + self._gap(2, 5))
            self.plot = replace(self.plot, errand=strand, home=self.plan.place_name(day.dawn_hex, "the last camp"))

    def reminder(self) -> str:
        errand, strand = self.errand, self.plot.errand
        if not errand or not strand or strand.due > self.teller.day or strand.told >= len(errand.reminders):
            return ""
        due = self.teller.day + self._gap(2, 9)
        self.plot = replace(self.plot, errand=replace(strand, told=strand.told + 1, due=due))
        return fill(errand.reminders[strand.told], self.errand_cast())

    def beat(self, facts: frozenset[str], draft: Draft) -> str:
        """The next beat of the open thread, or the first of a new one."""
        teller, strand, thread = self.teller, self.plot.thread, self.thread
        if strand and strand.due > teller.day:
            return ""
        if not (strand and thread and strand.told < len(thread.beats)):
            thread = teller.stalest("threads", teller.lore.threads, facts)
            if not thread or not teller.spend(thread.id):
                return ""
            strand = Strand(thread.id, teller.anyone("thread"), 0, 0)
        beat, cast = thread.beats[strand.told], teller.cast(strand.who)
        due = teller.day + self._gap(1, 3)
        self.plot = replace(self.plot, thread=replace(strand, told=strand.told + 1, due=due))
        draft.leads.append(Lead(thread.name if strand.told == 0 else "", beat, cast, rank=3))
        return fill(beat.text, cast)

    def remember(self, row_id: str, who: str, urgent: bool) -> None:
        """A loss is felt the next day; anything else may come back within three."""
        due = self.teller.day + (1 if urgent else self.teller.dice.face(ECHO_DAYS, f"echo {row_id}"))
        echo, echoes = Strand(row_id, who, 0, due), self.plot.echoes
        self.plot = replace(self.plot, echoes=(echo, *echoes) if urgent else (*echoes, echo))

    def due_echo(self) -> Strand | None:
        day, rows = self.teller.day, self.plan.tables.lists.rows
        live = tuple(echo for echo in self.plot.echoes if echo.due >= day - 1 and echo.id in rows)
        self.plot = replace(self.plot, echoes=live)
        return next((echo for echo in live if echo.due <= day), None)

    def echo(self, strand: Strand) -> str:
        self.plot = replace(self.plot, echoes=tuple(echo for echo in self.plot.echoes if echo is not strand))
        text = self.plan.tables.lists.rows[strand.id][0].echo
        return fill(text, self.teller.cast(strand.who)) if self.teller.spend(f"{strand.id} echo") else ""

    def _gap(self, bound: int, roaming: int) -> int:
        """Days to the next beat. A journey with a goal is short, so its plot moves faster."""
        if self.plan.stops:
            return bound
        return roaming // 2 + self.teller.dice.face(roaming - roaming // 2, f"gap {self.teller.day}")


def _named(rows: tuple[T, ...], strand: Strand | None) -> T | None:
    return next((row for row in rows if strand and row.id == strand.id), None)
