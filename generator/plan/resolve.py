"""From a journey file's words to a Plan: every name looked up, and every file that it names read."""

import random
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from generator.plan.file import JourneyFile
from generator.plan.inherit import Inheritance
from generator.plan.land import resolve_land
from generator.plan.now import resolve_now
from generator.plan.orders import read_orders
from generator.plan.party import muster
from generator.plan.plan import Follower, Plan
from generator.plan.recruits import recruits_of
from generator.plan.route import resolve_route, resolve_warned
from generator.plan.rule_choices import resolve_house, resolve_tables
from generator.plan.words import chart_of, modifier_ids, roles_of
from generator.problems import Report
from generator.rules.book import ROLES
from generator.rules.tables import Names


def resolve(file: JourneyFile, inheritance: Inheritance, folder: Path, report: Report) -> Plan:
    house = resolve_house(file, inheritance, folder, report)
    tables = resolve_tables(file, inheritance, house, report)
    if any(problem.path[:2] == ("rules", "house") and problem.file != report.file for problem in report.problems):
        report.stop_if_any()  # nothing else can be checked against faulty rules
    rules = tables.rules

    outfit = file.outfit
    chart = chart_of(outfit.chart, ("outfit", "chart"), report)
    gear = modifier_ids(outfit.gear, ("outfit", "gear"), "gear", rules.gear.gear, report)
    prepared = roles_of(outfit.prepared, ("outfit", "prepared"), report)
    known = rules.circumstances.circumstances
    circumstances = modifier_ids(file.world.circumstances, ("world", "circumstances"), "circumstance", known, report)
    pace = file.route.pace or Plan.pace
    standing_orders, orders = read_orders(file.orders or (), pace, rules, report)
    party = muster(list(recruits_of(file.party, folder, report)), rules, report) or inheritance.party

    seed = file.seed or memorable_seed(tables.names)
    land = resolve_land(file, inheritance.land, file.world.land or seed, tables, house, folder, report)
    if file.tables is not None:
        from generator.plan.imports import import_tables

        tables = replace(tables, imported=import_tables(file.tables, folder, land, rules, report))
    corrections = resolve_now(file.now, inheritance.printout, land, tables, report)
    warned = inheritance.warned if file.route.warned is None else resolve_warned(file.route.warned, land, rules, report)
    start, stops = resolve_route(file.route.stops or (), inheritance.starts_where_it_stands, land, rules, report)
    report.stop_if_any()

    plan = Plan(
        title=file.title or Plan.title,
        seed=seed,
        days=file.days or Plan.days,
        usual_days=file.days or Plan.days,
        tables=tables,
        land=land,
        party=party,
        followers=tuple(Follower(one.name, one.eats) for one in file.followers or ()),
        start=start,
        stops=stops,
        warned=warned,
        pace=pace,
        standing_orders=standing_orders,
        orders=orders,
        chart=chart or Plan.chart,
        gear=gear,
        prepared=prepared or (),
        rations=Plan.rations if outfit.rations is None else outfit.rations,
        circumstances=circumstances,
        corrections=corrections,
    )
    return replace(plan, notices=tuple(dict.fromkeys((*report.notices, *_cautions(plan)))))


def _cautions(plan: Plan) -> Iterator[str]:
    empty = [plan.rules.role(role).name for role in ROLES if not any(role in one.roles for one in plan.party)]
    if plan.party and empty:
        yield f"Nobody is the {' or '.join(empty)}. An empty role has the lowest odds, and cannot prepare or push."
    if plan.never_arrives:
        yield "These orders never arrive: they have too few marches. Give the standing order its `days`."


def memorable_seed(names: Names) -> str:
    return f"{random.choice(names.first)}-{random.choice(names.last)}-{random.randint(10, 99)}".lower()
