"""Numbers, dice and lists of words, as they are printed. Views and templates both use these."""

from collections.abc import Iterable

from generator.press.dice_font import DIE_FACES


def number(value: object) -> str:
    return str(value).replace("-", "−")


def signed(amount: int) -> str:
    return number(f"{amount:+}") if amount else "0"


def dice(faces: int | Iterable[int]) -> str:
    return "".join(DIE_FACES[face - 1] for face in ([faces] if isinstance(faces, int) else faces))


def die(face: int, sides: int) -> str:
    return dice(face) if sides == 6 else f"d{sides}: {face}"


def listed(words: Iterable[str], last: str = "and") -> str:
    *most, final = list(words) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(amount: int, one: str, many: str = "") -> str:
    if amount == 1:
        return f"1 {one}"
    return f"{amount} {many or one + 's'}"


def span_of_days(days: range) -> str:
    return f"day {days[0]}" if len(days) == 1 else f"days {days[0]} to {days[-1]}"


def runs(numbers: Iterable[int]) -> list[str]:
    """As `2` and `5–7`."""
    ordered = sorted(numbers)
    present = set(ordered)
    firsts = [one for one in ordered if one - 1 not in present]
    lasts = [one for one in ordered if one + 1 not in present]
    return [str(low) if low == high else f"{low}–{high}" for low, high in zip(firsts, lasts, strict=True)]


def in_runs(numbers: Iterable[int]) -> str:
    return ", ".join(runs(numbers))
