"""The scenes that a day could have, and what each is worth."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from generator.rules.facts import Tag, Tags, asks_for, fits
from generator.rules.lore import Deed, Episode, Occasion, StockEpisode
from generator.rules.rows import Row
from generator.story.arcs.staging import Staging
from generator.story.desk import Desk
from generator.story.moments.kinds import Halted, Incident, Moment, Reached, Reoriented, SignSeen

WEATHER = 14
TORNADO = 40  # more than it can lose by having been told before
REFEREES_OWN = 9
HUNGER = 7.5
OVERDUE_TRAVELLER = 6
EVENT = 5
PLACE = 9
ANY_PLACE = 5.5
ENCOUNTER = 5
LOST = 6
ACQUAINTANCE = 4
CAMP = 1
DAYS_BETWEEN_TRAVELLERS = 7
TRAVELLERS_SCENE = "a traveller's own scene"  # in the ledger


@dataclass(frozen=True)
class Candidate:
    cut: int  # how many of the day's moments have passed when it comes to its choice
    worth: float
    staging: Staging
    incident: Incident | None = None
    spends: tuple[str, ...] = ()  # in the ledger, besides its id
    site: Reached | None = None  # the place whose description opens the scene

    @property
    def needs(self) -> tuple[str, ...]:
        if self.incident and self.incident.row:
            return self.incident.row.needs
        return self.staging.episode.needs


def candidates(moments: Sequence[Moment], day: int, desk: Desk) -> Iterator[Candidate]:
    for cut, moment in enumerate(moments, 1):
        match moment:
            case Incident(small=False) if moment.kind != "find":
                yield from _of_incident(cut, moment, moments, day, desk)
            case Reoriented(place="") if fits((Tag.MOVING, f"!{Tag.SEVERE}"), moment.facts):
                yield from _stock(cut, LOST, "found", moment.facts, desk.holder("guide"), day, desk)
            case Reached(ours=True) if Tag.SEVERE not in moment.facts:
                yield from _of_place(cut, moment, day, desk)
            case Halted():
                yield from _of_evening(evening_cut(moments, moment), day, moments, desk)


def evening_cut(moments: Sequence[Moment], halt: Halted) -> int:
    return sum(moment.block <= halt.block for moment in moments)


def _of_place(cut: int, it: Reached, day: int, desk: Desk) -> Iterator[Candidate]:
    """A place's own scene is told once, on first coming there. Otherwise one that suits any place may serve."""
    who = desk.least_heard_of(f"place {day}")
    own = desk.lore.place_scenes.get(it.row)
    if own and desk.ledger.is_new(own.id) and not it.again:
        yield Candidate(cut, PLACE, Staging(own.id, own, who, {"place": it.name}), site=it)
    elif Tag.SETTLEMENT in it.facts:
        yield from _stock(cut, ANY_PLACE, "settlement", it.facts, who, day, desk, place=it.name)
    elif not own and not it.again:
        stock = _stock(cut, ANY_PLACE, "site", it.facts, who, day, desk, place=it.name)
        yield from (replace(candidate, site=it) for candidate in stock)


def _of_incident(cut: int, it: Incident, moments: Sequence[Moment], day: int, desk: Desk) -> Iterator[Candidate]:
    row = it.row
    edge = {None: 0, True: -1, False: 1}[it.surprised]
    occasion: Occasion = "meeting" if it.kind == "encounter" else "mishap"
    if row is None:
        choice = _stock_choice(occasion, it.facts, day, desk)
        staging = Staging(f"own {day}", choice, it.who, role=it.role, edge=edge, own_text=it.text)
        yield Candidate(cut, REFEREES_OWN, staging, it, _ids(choice))
        return
    if it.kind == "encounter" and Tag.SEVERE in it.facts:  # the weather leaves it one sentence
        return

    met = f"met {it.id}"
    if it.kind == "encounter" and row.again and not desk.ledger.is_new(met):
        if row.folk and not row.dangerous:
            choice = _stock_choice("acquaintance", it.facts, day, desk)
            episode = _episode(row, row.again, choice).model_copy(update={"name": f"{row.name}, again"})
            yield Candidate(cut, ACQUAINTANCE, Staging(f"{row.id} again", episode, it.who), it, _ids(choice))
        return
    choice = Episode() if row.options else _stock_choice(occasion, it.facts, day, desk)
    episode = _episode(row, row.wording(0, dark="dark" in it.facts), choice)
    staging = Staging(row.id, episode, it.who, role=it.role, edge=edge)
    spends = (met, *_ids(choice)) if it.kind == "encounter" else _ids(choice)
    yield Candidate(cut, _worth(it, row, moments[:cut]), staging, it, spends)


def _worth(incident: Incident, row: Row, before: Sequence[Moment]) -> float:
    if incident.kind == "weather":
        return TORNADO if "tornado" in incident.facts else WEATHER
    if incident.kind == "event":
        return EVENT + 2 * incident.costly
    foretold = any(isinstance(moment, SignSeen) and moment.left_by == incident.id for moment in before)
    return ENCOUNTER + 2 * row.dangerous + foretold


def _episode(row: Row, text: str, stand_in: Episode) -> Episode:
    """A rolled row as a scene. Where it has no choice of its own to offer, it takes the stand-in's."""
    if stand_in.options:
        return Episode(
            name=row.name, text=text, prompt=stand_in.prompt, choice=stand_in.choice, options=stand_in.options
        )
    options = tuple(Deed.model_validate(option, from_attributes=True) for option in row.options)
    return Episode(name=row.name, text=text, prompt=row.prompt, choice=row.choice, options=options)


def _of_evening(cut: int, day: int, moments: Sequence[Moment], desk: Desk) -> Iterator[Candidate]:
    facts = moments[cut - 1].facts
    who = desk.least_heard_of(f"evening {day}")
    if Tag.HUNGRY in facts:
        yield from _stock(cut, HUNGER, "hungry", facts, who, day, desk)
    yield from _stock(cut, CAMP, "camp", facts, who, day, desk)
    overdue = day - max(0, desk.ledger.last(TRAVELLERS_SCENE)) >= DAYS_BETWEEN_TRAVELLERS
    for persona in desk.dice.shuffle(list(desk.personas.values()), f"whose evening {day}")[:2]:
        if scene := _stalest("camp", facts, day, desk, persona.natures):
            staging = Staging(scene.id, scene, persona.name, persona.slots)
            candidate = Candidate(cut, CAMP + 1, staging, spends=(TRAVELLERS_SCENE,))
            yield replace(candidate, worth=OVERDUE_TRAVELLER) if overdue else candidate


def _stock(
    cut: int, worth: float, occasion: Occasion, facts: Tags, who: str, day: int, desk: Desk, **names: str
) -> Iterator[Candidate]:
    if scene := _stalest(occasion, facts, day, desk):
        yield Candidate(cut, worth, Staging(scene.id, scene, who, names))


def _stock_choice(occasion: Occasion, facts: Tags, day: int, desk: Desk) -> Episode:
    """None is offered twice in a month: a page without one leaves the matter to the oracle."""
    scene = _stalest(occasion, facts, day, desk)
    return scene if scene and desk.ledger.is_fresh(scene.id, day) else Episode()


def _ids(choice: Episode) -> tuple[str, ...]:
    return (choice.id,) if isinstance(choice, StockEpisode) else ()


def _stalest(
    occasion: Occasion, facts: Tags, day: int, desk: Desk, about: Sequence[str] = ("",)
) -> StockEpisode | None:
    scenes = [scene for scene in desk.lore.scenes if scene.occasion == occasion and scene.about in about]
    if Tag.SEVERE in facts:  # a choice with no text of its own suits any weather
        scenes = [scene for scene in scenes if not scene.text or asks_for(scene.needs, (Tag.SEVERE,))]
    deck = desk.dice.shuffle([scene for scene in scenes if fits(scene.needs, facts)], f"{occasion} {day}")
    return min(deck, key=lambda scene: desk.ledger.last(scene.id), default=None)
