"""An event befalls the party, and takes its price in time or food."""

from generator.rules.book import Cost, RoleId
from generator.rules.dressing import fully_dressed
from generator.rules.facts import fits
from generator.rules.lists import RollTable
from generator.rules.phrasing import fill
from generator.rules.rows import Row
from generator.travel.draws import anyone, cast_in, notes_of, own_tables, rolled_out, serving_table
from generator.travel.log import Event, Supplies
from generator.travel.throws import Throws
from generator.travel.trip import Trip, Unworded


def befall(trip: Trip, role: RoleId | None, list_id: str, who: str | None = None) -> bool:
    """Log an event from a list, and say whether the party gained by it."""
    event = Event(role, "", "", who or anyone(trip))
    price = _price(trip, event)
    if table := table_for_event(own_tables(trip, list_id), trip.throws, role, trip.state.day, price):
        return _from_own_table(trip, event, list_id, table)

    if price == "delay":
        event.delay = trip.lose_block()
    paid = event.delay or (price == "food" and trip.state.rations > 0)
    if trip.in_words:
        trip.unworded.append(Unworded(event, list_id, price if paid else "none", trip.block, trip.facts()))
    trip.log(event)
    if price == "food":
        change_food(trip, -1)
    return False


def table_for_event(
    tables: list[RollTable], throws: Throws, role: RoleId | None, day: int, price: Cost
) -> RollTable | None:
    """Which of a referee's tables serves, if any. One that only joins ours never takes the place of a price."""
    if price == "none" or any(table.replaces for table in tables):
        return serving_table(tables, throws, f"event {role} {day}")
    return None


def change_food(trip: Trip, days: int) -> None:
    state = trip.state
    if change := max(days * trip.plan.mouths, -state.rations):
        state.rations += change
        trip.log(Supplies("gained" if change > 0 else "lost", change, state.rations))


def _price(trip: Trip, event: Event) -> Cost:
    """Only a role's first event of the day has one."""
    role = event.role
    if role is None or role in trip.failed_today:
        return "none"
    trip.failed_today.add(role)
    event.price_face = trip.throws.price_face(role, trip.state.day)
    return trip.throws.price(role, trip.state.day, trip.rules)


def _from_own_table(trip: Trip, event: Event, list_id: str, table: RollTable) -> bool:
    """A referee's row has its own price, if any, and is never cut down to a small event."""
    row = _next_row(trip, list_id, table)
    event.id = row.id
    event.telling = trip.memory.spent.get(row.id, 0)
    event.delay = row.delay and trip.lose_block()
    if trip.in_words and table.imported:
        event.text, event.secret = rolled_out(row, event.telling, trip.plan.tables.own, trip.throws)
    elif trip.in_words:
        word(trip, event, row, trip.block)
    trip.has_own_scene = True
    trip.log(event)
    change_food(trip, row.rations)
    return row.gain or row.rations > 0


def word(trip: Trip, event: Event, row: Row, block: int) -> None:
    day = trip.state.day
    row = fully_dressed(row, trip.plan.tables, trip.throws.dice, f"scene {day} {block} {row.id}")
    cast = cast_in(trip, block, event.who)
    event.id = row.id
    event.telling = trip.memory.spent.get(row.id, 0)
    event.name = row.name
    event.gist = row.gist
    event.text = fill(row.wording(event.telling), cast)
    event.cost, event.chance = notes_of(row, cast)
    event.secret = row.secret
    trip.scenes[day, block, row.id] = row


def _next_row(trip: Trip, list_id: str, table: RollTable) -> Row:
    """The first unspent row of its shuffle that fits. Once they are all spent, the least worn."""
    name = f"{list_id} {table.id}"
    if name not in trip.decks:
        trip.decks[name] = trip.throws.deck(list_id, table)
    tags = trip.facts()
    return min(trip.decks[name], key=lambda row: (not fits(row.needs, tags), trip.memory.wear(row.id, trip.state.day)))
