"""How each kind of line is drawn. They differ in form, so that they can be told apart with no colour."""

from generator.drawing.artwork import Colour, Pen

BADGE = Pen("badge", stroke="none", fill="accent")


def line_pens(kind: str, weight: float) -> list[Pen]:
    """The pens that go over a line, one after another."""

    def pen(width: float, stroke: Colour = "black", dashes: tuple[float, ...] = (), blunt: bool = False) -> Pen:
        return Pen(kind, width * weight, stroke, dashes=tuple(dash * weight for dash in dashes), blunt=blunt)

    match kind:
        case "grid":
            return [pen(0.14, "grey")]
        case "border":
            return [pen(0.5, "white"), pen(0.75, "black", (0.01, 1.365))]
        case "shore":
            return [pen(0.36)]
        case "road":
            return [pen(1.05, blunt=True), pen(0.62, "white", blunt=True)]
        case "trail":
            return [pen(0.45, dashes=(2.0, 0.9))]
        case "canyon":
            return [pen(2.3, dashes=(0.15, 0.6), blunt=True), pen(1.1, blunt=True), pen(0.7, "white")]
        case "path":
            return [pen(0.6, "accent", blunt=True)]
        case "true":
            return [pen(0.85, "accent")]
        case "believed":
            return [pen(0.65, "accent", (2.2, 1.3), blunt=True)]
        case "walked":
            return [pen(0.65, "accent")]
        case "correction":
            return [pen(0.4, "accent", (0.7, 1.1))]
        case "stop":
            return [pen(0.4, "accent")]
        case _:
            return [pen(0.16)]


def river_pens(width: float) -> tuple[Pen, Pen]:
    """The banks, and the water between them, which a young river is too thin to show."""
    return Pen("river", width), Pen("river", max(0, width - 0.38), "pale")


def ripple_pen(number: int, weight: float) -> Pen:
    dashes = ((), (7, 0.9, 3, 0.9), (2.2, 1.4, 0.8, 1.4))[number]
    return Pen("ripple", (0.15 - 0.02 * number) * weight, dashes=dashes)


def figure_pen(kind: str, scale: float) -> Pen:
    pens = {
        "number": Pen("number", 0.15 * scale, "dark"),
        "mark": Pen("mark", 0.2 * scale, "accent"),
        "days": Pen("days", 0.3 * scale, "white"),
    }
    return pens[kind]
