"""A whole gamebook, step by step. Start reading here.

A section is true however it is reached, because:

- A leg sets out as its place leaves it: never lost, fed, with the first day's chart, and prepared only at the start or
  a settlement.
- A lost party that comes to another place on its way ahead ends its leg there. It walks on from one that is behind it
  or beyond its mark. A leg that wanders through the goal is left out.
- No section gives the date, or tells of an earlier visit. Nobody is met on two legs.
- A place's scene must suit the hour and weather of every leg that ends there. An errand's scene is shared by the
  places of a stage, names none of them, and opens with its own `lead`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.dice import Dice
from generator.gamebook.book import BookSection, Gamebook, Jump
from generator.gamebook.errand_sections import ErrandSections
from generator.gamebook.goal import choose_goal
from generator.gamebook.legs import LegRoller
from generator.gamebook.network import LEAST_ROUTES, Network, join
from generator.gamebook.numbering import shuffled
from generator.gamebook.outline import outline_gamebook
from generator.gamebook.pieces import outcome, told
from generator.gamebook.quests import plan_quests
from generator.gamebook.signposts import OPENING, Signposts, echo_key, quest_key
from generator.gamebook.stakes import Stakes, set_stakes
from generator.gamebook.walking import Walker
from generator.gamebook.way_sections import WaySections
from generator.gamebook.waypoints import choose_waypoints, with_waypoints
from generator.land.stocking.stocker import Stocker
from generator.plan.plan import Plan
from generator.problems import Report
from generator.rules.phrasing import capital
from generator.story.arcs.personas import personas_of
from generator.story.desk import Desk
from generator.story.ledger import Ledger
from generator.story.prose.pages import PageWriter
from generator.story.selection.outline import Cue
from generator.story.tale import Persona
from generator.travel.company import Company
from generator.travel.log import State


def make_gamebook(plan: Plan, dawn: State, stocker: Stocker, personas: Sequence[Persona]) -> Gamebook:
    """From the plan's start, where the party stands as it does at that `dawn`."""
    dice = Dice(f"gamebook {plan.seed}")
    report = Report()
    walker = Walker(plan.land, plan.rules)
    goal = choose_goal(plan, walker, dice, report)
    waypoints = choose_waypoints(plan, goal, walker, stocker, dice)

    plan = replace(plan, land=with_waypoints(plan.land, waypoints), stops=(goal,))
    walker = Walker(plan.land, plan.rules, {waypoint.hex for waypoint in waypoints})
    network = join(waypoints, walker, LegRoller(plan, dawn, goal, walker, stocker))
    _check_forks(network, f"{waypoints[0].name} and {waypoints[-1].name}", report)
    stakes = set_stakes(network, plan.rations)

    desk = Desk(Company(plan), personas_of(plan, personas, dice), Ledger({}), dice)
    return Gamebook(
        waypoints=network.waypoints,
        legs=network.legs,
        deadline=stakes.deadline,
        rations=stakes.rations,
        personas=tuple(desk.personas.values()),
        sections=shuffled(list(_sections(network, stakes, stocker, desk)), dice),
        notices=tuple(report.notices),
    )


def _check_forks(network: Network, ends: str, report: Report) -> None:
    routes = len(network.routes)
    if routes < 2:
        mend = "Give stops with open country between them, or print the solo-journal, which needs no fork."
        report.add("gamebook", f"there can be no fork between {ends}: the land leaves only one way", mend)
    elif routes < LEAST_ROUTES:
        report.notice(
            f"There is room for only {routes} routes between {ends}, so the gamebook is a short one. "
            "A full one needs open country, and a goal six hexes off or more."
        )
    report.stop_if_any()


def _sections(network: Network, stakes: Stakes, stocker: Stocker, desk: Desk) -> Iterator[BookSection]:
    quests = plan_quests(network, stakes, stocker, desk)
    outline = outline_gamebook(network, stakes, quests, desk)
    writer = PageWriter([it.echo for it in outline.echoes], [], desk)
    signposts = Signposts(network, quests, outline.echoes)
    ways = WaySections(network, signposts, stakes, writer, stocker, desk)

    start = network.start
    names = {"place": start.name, "goal": network.goal.name}
    outset = writer.scribe.line(Cue("outset", desk.company.facts.of_party, who=quests[0].meeting.who, names=names))
    yield BookSection(
        key=OPENING,
        title=capital(start.name),
        paragraphs=told(ways.first_sight(start), outset),
        arrives_at=start.hex,
        jumps=tuple(Jump(to=quest_key(it, "reason"), words=it.worded(it.quest.offer, desk)) for it in quests),
    )
    for quest in quests:
        yield from ErrandSections(quest, network, signposts, writer, desk)
    for number, parts in enumerate(outline.legs, 1):
        yield from ways.leg(number, parts)
    for place in network.waypoints[1:]:
        yield from ways.arrival(place, outline.places.get(place.hex), quests)
    yield from map(ways.fork, network.waypoints[:-1])
    recalls = {recall.keyword: recall for due in writer.recalls.values() for recall in due}
    for echo in outline.echoes:
        yield outcome(echo_key(echo), recalls[echo.echo.keyword].note, signposts.after(echo))
