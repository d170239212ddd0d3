"""A die that is already thrown, as what it needs of the things that only play can settle."""

from collections.abc import Iterable
from dataclasses import dataclass

from generator.press.formatting import number, signed


@dataclass(frozen=True, slots=True)
class Verdict:
    """It passes where its modifiers come to `needs` or more. With no `needs`, nothing can change how it falls."""

    needs: int | None
    passes: bool  # with no modifiers

    @property
    def is_sure(self) -> bool:
        return self.needs is None and self.passes

    @property
    def is_hopeless(self) -> bool:
        return self.needs is None and not self.passes

    def in_words(self, success: str = "passes") -> str:
        if self.needs is None:
            return success if self.passes else "fails"
        return f"{success} down to {number(self.needs)}" if self.passes else f"needs {signed(self.needs)}"


@dataclass(frozen=True, slots=True)
class RoleVerdict:
    usual: Verdict
    with_advantage: Verdict

    @property
    def can_be_moved(self) -> bool:
        return self.usual.needs is not None or self.with_advantage.needs is not None

    def in_words(self) -> str:
        if self.with_advantage == self.usual:
            return self.usual.in_words()
        return f"{self.usual.in_words()}, Adv. {self.with_advantage.in_words()}"


SURE = Verdict(None, passes=True)
HOPELESS = Verdict(None, passes=False)


def verdict_of(needs: int, modifiers: Iterable[int]) -> Verdict:
    """`modifiers` are all that could come to bear."""
    amounts = list(modifiers)
    if needs <= sum(amount for amount in amounts if amount < 0):
        return SURE
    if needs > sum(amount for amount in amounts if amount > 0):
        return HOPELESS
    return Verdict(needs, passes=needs <= 0)
