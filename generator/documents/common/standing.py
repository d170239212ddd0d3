"""Where things stand at a dawn: all that a referee needs in order to leave the script there."""

from generator.documents.common.labelled import LabelledText, with_text
from generator.documents.common.wording import CHARTS, gear_names, place_and_hex, role_names
from generator.plan.plan import Plan
from generator.press.formatting import listed
from generator.rules.book import ROLES
from generator.travel.log import State


def standing(state: State, plan: Plan) -> list[LabelledText]:
    rules = plan.rules
    lost = f"lost, believing {state.believed_hex}" if state.lost else "not lost"
    return with_text(
        LabelledText("At", f"{place_and_hex(plan, state.hex)}, {lost}", reads_on=True),
        LabelledText("Bound for", place_and_hex(plan, state.goal) if state.goal else "", reads_on=True),
        LabelledText("Rations", str(state.rations)),
        LabelledText("Map", CHARTS[state.chart] if state.chart != plan.chart else ""),
        LabelledText("Prepared", "all four" if state.prepared == ROLES else role_names(rules, state.prepared)),
        LabelledText("Advantage", "yes" if state.advantage else ""),
        LabelledText("Not working", listed(gear_names(rules, state.failed_gear))),
        LabelledText("Spoor", f"{state.spoor.name or 'yes'}, to day {state.spoor.fresh_until}" if state.spoor else ""),
        LabelledText("Owed", "a block" if state.delay_owed else ""),
        LabelledText("Stock taken", "yes" if state.stock_taken else ""),
        LabelledText("Star sighting", "yes" if state.star_sighting and "astrolabe" in plan.gear else ""),
    )
