"""One version of the journey file, and what Waybook makes of it."""

from dataclasses import dataclass
from typing import Any

from generator.plan.plan import Plan
from generator.problems import Problem, WaybookError
from generator.record.journey import Journey
from generator.travel.log import State
from generator.travel.outset import Outset


@dataclass(frozen=True)
class Reading:
    key: str  # changes with anything that the journey is made from, and not with a comment
    data: dict[str, Any] | None  # None where the text is not TOML
    problems: tuple[Problem, ...]
    plan: Plan  # where there are problems, of as much of the file as is sound
    is_whole: bool  # whether that plan is of all the file, though the party may not be able to set out
    earlier: Journey | None = None
    outset: Outset | None = None  # None where there are problems

    @property
    def dawn(self) -> State | None:
        """Where things stand when the journey starts, as far as can be told."""
        if self.outset:
            return self.outset.state
        return self.earlier.end if self.earlier else None

    def stop_if_faulty(self) -> None:
        if self.problems:
            raise WaybookError(Problem("", "", "the journey has a fault", "Mend that first."))
