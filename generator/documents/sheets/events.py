"""A day's events. Each is lettered when a verdict first points at it, so one that cannot come is not printed."""

from collections.abc import Sequence

from generator.documents.common.happenings import Happening, nth_letter
from generator.documents.common.labelled import LabelledText, with_text
from generator.documents.common.roles import short_name
from generator.plan.plan import Plan
from generator.press.formatting import counted
from generator.rules.book import RoleId
from generator.rules.phrasing import capital
from generator.travel.log import SheetEvent


class SheetEvents:
    def __init__(self, events: Sequence[SheetEvent], plan: Plan) -> None:
        self._events = events
        self._plan = plan
        self._lettered: dict[SheetEvent, Happening] = {}

    @property
    def happenings(self) -> list[Happening]:
        return list(self._lettered.values())

    def of_role(self, role: RoleId) -> list[str]:
        return [self._letter(event) for event in self._events if event.role == role]

    def of_weather(self, block: int) -> list[str]:
        return [self._letter(event) for event in self._events if event.role is None and event.block == block]

    def _letter(self, event: SheetEvent) -> str:
        if event not in self._lettered:
            self._lettered[event] = Happening(
                letter=nth_letter(len(self._lettered)),
                when=short_name(self._plan.rules, event.role) if event.role else "Weather",
                name=capital(event.name),
                text=event.text,
                price=self._price(event),
                notes=with_text(
                    LabelledText("Cost" if not event.name and event.price == "none" else "", event.cost),
                    LabelledText("Chance", event.chance),
                ),
                secret=event.secret,
            )
        return self._lettered[event].letter

    def _price(self, event: SheetEvent) -> str:
        lost = counted(self._plan.mouths, "ration")
        return {"none": "", "delay": "They owe a block.", "food": f"They lose {lost}, a day’s food."}[event.price]
