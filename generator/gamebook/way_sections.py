"""The sections of the country: its places, their forks, and the legs between them."""

from collections.abc import Iterator, Sequence

from generator.gamebook.book import BookSection, Jump, RolledLeg, ToldParagraph, Waypoint
from generator.gamebook.narration import LegPart
from generator.gamebook.network import Network
from generator.gamebook.pieces import told, with_choice
from generator.gamebook.quests import QuestPlan
from generator.gamebook.signposts import Signposts, arrival_key, fork_key, leg_key, quest_key
from generator.gamebook.stakes import Stakes
from generator.land.stocking.stocker import Stocker
from generator.rules.phrasing import capital
from generator.story.desk import Desk
from generator.story.prose.own_words import as_prose
from generator.story.prose.pages import PageWriter
from generator.story.selection.outline import Cue, PageOutline
from generator.story.tale import Consequence


class WaySections:
    def __init__(
        self,
        network: Network,
        signposts: Signposts,
        stakes: Stakes,
        writer: PageWriter,
        stocker: Stocker,
        desk: Desk,
    ) -> None:
        self._network = network
        self._signposts = signposts
        self._stakes = stakes
        self._secret = stakes.secret
        self._secret_word = desk.ledger.keyword(1, desk.spare_keywords)
        self._writer = writer
        self._stocker = stocker
        self._desk = desk

    def leg(self, number: int, parts: Sequence[LegPart]) -> Iterator[BookSection]:
        """A section runs as far as a choice. Its title names the place that is meant, which may not be its end."""
        leg = self._network.legs[number - 1]
        key = leg_key(number)
        title = f"Toward {self._network.at[leg.target].name}"
        paragraphs: list[ToldParagraph] = []
        for count, part in enumerate(parts, 1):
            page = self._writer.leaf(part.outline)
            for index, text in enumerate(page.paragraphs):
                paragraphs.append(ToldParagraph(text=text, day=0 if index else part.begins_day))
            if page.options:
                following = f"{leg_key(number)}, part {count + 1}"
                section = BookSection(key=key, title=title, paragraphs=tuple(paragraphs))
                yield from with_choice(section, page, (Jump(to=following),))
                key = following
                title = ""
                paragraphs = []
        jumps = (Jump(to=arrival_key(leg.end)),)
        if leg.toll.after_refill is not None:
            paragraphs += told(self._shopping(leg))
        if leg.end != leg.target:
            end = self._network.at[leg.end]
            paragraphs += told(self._line("ends-elsewhere", end, goal=self._network.at[leg.target].name))
        yield BookSection(
            key=key,
            title=title,
            paragraphs=tuple(paragraphs),
            toll=leg.toll,
            shortfall=self._shortfall(leg),
            jumps=jumps,
        )

    def arrival(self, place: Waypoint, scene: PageOutline | None, quests: Sequence[QuestPlan]) -> Iterator[BookSection]:
        """A reader who has come for the errand's sake has that to do, and any other has the place's own scene."""
        key = arrival_key(place.hex)
        section = BookSection(key=key, title=capital(place.name), arrives_at=place.hex)
        detours = [Jump(to=quest_key(it, "detour"), given=it.keyword) for it in quests if it.detour == place]
        others = [quest for quest in quests if quest.detour != place]
        onward = self._signposts.evening(place, others[0] if len(others) == 1 else None) if others else ()
        sight = told(self.first_sight(place)) if place.feature or detours or scene is None else ()
        if scene is None or detours:
            jumps = (*detours, Jump(to=f"{key}, scene")) if scene else (*detours, *onward)
            yield section.model_copy(update={"paragraphs": sight, "jumps": jumps})
            section = BookSection(key=f"{key}, scene")
            sight = ()
        if scene:
            page = self._writer.leaf(scene)
            paragraphs = (*sight, *told("" if place.feature else self._stocker.seen(place.hex), *page.paragraphs))
            yield from with_choice(section.model_copy(update={"paragraphs": paragraphs}), page, onward)

    def fork(self, place: Waypoint) -> BookSection:
        legs = [(number, leg) for number, leg in enumerate(self._network.legs, 1) if leg.origin == place.hex]
        return BookSection(
            key=fork_key(place.hex),
            title=f"Leaving {place.name}",
            leaves=place.hex,
            note=self._news(place),
            jumps=tuple(self._way_on(number, leg) for number, leg in legs),
        )

    def first_sight(self, place: Waypoint) -> str:
        """What Waybook has stocked a place with raises matters of its own, and is told only with their scene."""
        land = self._stocker.land
        if place.feature:
            return self._line("waypoint", place, place.feature)
        own = land.places[place.hex]
        return as_prose(own.seen) if own.seen else self._line("first-sight", place, own.kind)

    def _shopping(self, leg: RolledLeg) -> str:
        """At the last settlement that the leg went through."""
        plan = self._desk.plan
        hexes = (block.hex for day in leg.days for block in day.blocks if block.hex not in (leg.origin, leg.end))
        places = filter(None, map(plan.land.places.get, hexes))
        names = [place.name for place in places if plan.rules.country.places[place.kind].settlement and place.name]
        return self._line("shopping", self._network.at[leg.end], town=names[-1] if names else "a settlement")

    def _shortfall(self, leg: RolledLeg) -> str:
        """Only where some reader may have too little."""
        toll = leg.toll
        if toll.rations <= self._stakes.leanest[leg.origin] and (toll.after_refill or 0) <= self._stakes.rations:
            return ""
        return self._line("short-commons", self._network.at[leg.end])

    def _news(self, place: Waypoint) -> Consequence | None:
        secret = self._secret
        if secret is None or secret.told_at != place:
            return None
        at = self._network.at
        text = self._line("told-of-way", place, home=at[secret.leg.origin].name, goal=at[secret.leg.target].name)
        return Consequence(text=text, ticks=(self._secret_word,))

    def _way_on(self, number: int, leg: RolledLeg) -> Jump:
        origin = self._network.at[leg.origin]
        way = self._desk.plan.land.grid.bearing(leg.origin, leg.target)
        words = self._line("way-on", origin, f"by-{leg.manner}", way=way, goal=self._network.at[leg.target].name)
        given = self._secret_word if self._secret and self._secret.leg is leg else ""
        return Jump(to=leg_key(number), words=words, leg=number, given=given)

    def _line(self, pool: str, place: Waypoint, *tags: str, **names: str) -> str:
        facts = self._stocker.tags(place.hex, None).union(self._desk.company.facts.of_party, tags)
        guide = self._desk.holder("guide")
        return self._writer.scribe.line(Cue(pool, facts, who=guide, names={"place": place.name, **names}))
