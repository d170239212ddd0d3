"""The sections of the country: its places, their forks, and the legs between them."""

from collections.abc import Iterator, Sequence

from generator.gamebook.book import BookSection, Jump, RolledLeg, ToldParagraph, Waypoint
from generator.gamebook.narration import LegPart
from generator.gamebook.network import Network
from generator.gamebook.pieces import told, with_choice
from generator.gamebook.quests import QuestPlan
from generator.gamebook.secret_way import SecretWay
from generator.gamebook.signposts import Signposts, arrival_key, fork_key, leg_key, quest_key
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
        secret: SecretWay | None,
        writer: PageWriter,
        stocker: Stocker,
        desk: Desk,
    ) -> None:
        self._network = network
        self._signposts = signposts
        self._secret = secret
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
        yield BookSection(key=key, title=title, paragraphs=tuple(paragraphs), toll=leg.toll, jumps=jumps)

    def arrival(self, place: Waypoint, scene: PageOutline | None, quests: Sequence[QuestPlan]) -> Iterator[BookSection]:
        detours = [Jump(to=quest_key(it, "detour"), given=it.keyword) for it in quests if it.detour == place]
        done_with = {jump.given for jump in detours}
        onward = [jump for jump in self._signposts.evening(place) if jump.given not in done_with]
        section = BookSection(
            key=arrival_key(place.hex),
            title=capital(place.name),
            paragraphs=told(self.description(place)),
            arrives_at=place.hex,
        )
        if len(detours) == len(quests):  # every reader has business here
            onward = []
        if scene is None:
            yield section.model_copy(update={"jumps": (*detours, *onward)})
            return
        page = self._writer.leaf(scene)
        section = section.model_copy(update={"paragraphs": (*section.paragraphs, *told(*page.paragraphs))})
        yield from with_choice(section, page, tuple(onward))

    def fork(self, place: Waypoint) -> BookSection:
        legs = [(number, leg) for number, leg in enumerate(self._network.legs, 1) if leg.origin == place.hex]
        return BookSection(
            key=fork_key(place.hex),
            title=f"Leaving {place.name}",
            leaves=place.hex,
            note=self._news(place),
            jumps=tuple(self._way_on(number, leg) for number, leg in legs),
        )

    def description(self, place: Waypoint) -> str:
        if place.feature:
            return self._line("waypoint", place, place.feature)
        seen = self._stocker.seen(place.hex)
        return as_prose(seen) if seen else self._line("waypoint", place, "undescribed")

    def _news(self, place: Waypoint) -> Consequence | None:
        secret = self._secret
        if secret is None or secret.told_at != place:
            return None
        at = self._network.at
        text = self._line("told-of-way", place, home=at[secret.leg.origin].name, goal=at[secret.leg.target].name)
        return Consequence(text=text, ticks=(secret.keyword,))

    def _way_on(self, number: int, leg: RolledLeg) -> Jump:
        origin = self._network.at[leg.origin]
        way = self._desk.plan.land.grid.bearing(leg.origin, leg.target)
        words = self._line("way-on", origin, f"by-{leg.manner}", way=way, goal=self._network.at[leg.target].name)
        given = self._secret.keyword if self._secret and self._secret.leg is leg else ""
        return Jump(to=leg_key(number), words=words, leg=number, given=given)

    def _line(self, pool: str, place: Waypoint, *tags: str, **names: str) -> str:
        facts = self._stocker.tags(place.hex, None).union(self._desk.company.facts.of_party, tags)
        guide = self._desk.holder("guide")
        return self._writer.scribe.line(Cue(pool, facts, who=guide, names={"place": place.name, **names}))
