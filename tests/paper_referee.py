"""A referee with no engine, who has only the printed words of the day sheets and the marks on the gazetteer's map."""

import re
from itertools import pairwise

import tinyhtml5

import generator
from generator.documents.gazetteer.view import Gazetteer
from generator.press.options import Options

NAMES = {"scout": "Scout", "guide": "Guide", "look-out": "Look-out", "quartermaster": "Quartermaster"}
BLOCKS = ["morning", "midday", "afternoon", "evening", "night", "small hours"]
VERDICT = r"(?:needs [+−]?\d+|\w+ down to −?\d+|passes|holds|yes|fails)"


def words(element):
    return "".join(element.itertext()).replace("\u00a0", " ").replace("\u2002", " ").replace("\u2003", "|")


def amount(text):
    return int(text.replace("−", "-"))


def passes(verdict, modifiers):
    if needed := re.search(r"[+−]?\d+", verdict):
        return modifiers >= amount(needed[0])
    return verdict != "fails"


def verdict_in(text, advantage=False):
    if advantage and (better := re.search(rf"Adv\. ({VERDICT})", text)):
        return better[1]
    return re.search(VERDICT, text)[0]


def terms(paragraph):
    return {term.text.rstrip(":"): " ".join(words_after(term).split()).rstrip(".") for term in paragraph}


def words_after(element):
    return element.tail.replace("\u00a0", " ")


def worth(name, small_print):
    """A number from such as `prepared +2 or rumours +1, ★ +1`."""
    found = re.search(rf"(?:^|[,:(] ?| or ){name} ([+−]\d+)", small_print.replace("\u00a0", " "))
    return amount(found[1]) if found else 0


class Paper:
    def __init__(self, journey):
        html = generator.render(journey, ["day-sheets"], format="html").files["day-sheets.html"].decode()
        body = tinyhtml5.parse(html, namespace_html_elements=False)
        self.rules = " ".join(words(body.find(".//section[@class='front']")).split())
        self.days = {}
        for section in (one for one in body.iter("section") if "day" in one.get("class").split()):
            heads, *rows = (row for row in section.iter("tr") if not row.get("class"))
            camp_watch = words(section.find(".//tr[@class='remark']"))
            key = section.find("p[@class='key']")
            self.days[int(section.find("h2").get("title").split()[1])] = {
                "daily": [*words(section.find("p[@class='dawn']")).split("|"), camp_watch],
                "heads": {head.text: "".join(map(words, head)) for head in heads},
                "blocks": [{head.text: words(cell) for head, cell in zip(heads, row, strict=True)} for row in rows],
                "end": words(section.find("p[@class='dawn end']")),
                "small print": {} if key is None else terms(key),
                "events": {words(one[0]).split()[1]: words(one) for one in section.iterfind("p[@class='event']")},
            }
        maps = Gazetteer(journey, Options().page(), whole_map=True).maps
        self.map = maps[0]
        self.marks = {hex: marks for piece in maps for hex, marks in piece.marks.items()}
        self.crossings = {frozenset(pair) for piece in maps for pair in piece.paths}
        self.crossings |= {frozenset(pair) for way in self.map.ways for pair in pairwise(way.hexes)}


class Referee:
    """Follows a journey for what the players chose and for the boxes to tick, and gives each check's result."""

    def __init__(self, paper, journey):
        self.paper = paper
        self.journey = journey
        self.landmarks = set()
        self.came_by_way = False

    def rulings(self):
        """Each check or meeting that the engine logged, with what the paper says of it."""
        for day in self.journey.days:
            self.state = day.dawn.copy()
            self.sheet = self.paper.days[day.number]
            self.orders = self.journey.plan.orders_for(day.number)
            for block in day.blocks:
                self.block = block
                self.row = self.sheet["blocks"][block.number - 1]
                for index, entry in enumerate(block.entries):
                    if entry.kind == "check" and entry.check != "dogs":
                        yield entry, self._check(entry, block.entries[index:])
                    self._tick(entry)

    def _tick(self, entry):
        state = self.state
        if entry.kind == "move":
            self.came_by_way = frozenset((state.hex, entry.hex)) in self.paper.crossings
            state.hex = entry.hex
            state.believed_hex = entry.believed_hex
        elif entry.kind == "found":
            state.believed_hex = state.hex
        elif entry.kind == "landmark":
            self.landmarks |= {entry.hex, *self.paper.map.grid.neighbours(entry.hex)}
        elif entry.kind == "check" and entry.check == "guide":
            state.star_sighting = False
        elif entry.kind == "note":
            self._note(entry)

    def _note(self, note):
        state = self.state
        if note.id == "advantage-ends":
            state.advantage = False
        elif note.id == "preparation-ends":
            state.prepared = tuple(role for role in state.prepared if role not in note.about)
        elif note.id == "gear-fails":
            state.failed_gear += note.about
        elif note.id == "mapped":
            state.chart = "good"
        elif note.id in ("restored", "stock-taking"):
            state.prepared += tuple(id for id in note.about if id in NAMES)
            state.failed_gear = tuple(id for id in state.failed_gear if id not in note.about)
            if note.id == "restored":
                state.advantage = set(state.prepared) == set(NAMES)

    def _check(self, check, rest_of_block):
        if check.check == "course":
            return self._course(rest_of_block)
        if check.check == "search":
            return "finds" in self.row["Search"]
        if check.check == "forage":
            return self._forage()
        if check.check == "geography":
            return self._geography(check.occasion)
        return self._role(check.check, check.occasion)

    def _ground(self, column, by_way, cell):
        marks = self.paper.marks[self.state.hex]
        heads = self.sheet["heads"]
        total = marks.sightlines + by_way * worth("path", heads[column])
        if "no ▵" not in cell and (marks.landmark or self.state.hex in self.landmarks):
            total += worth("▵", heads["Course"])
        if self.state.chart != self.journey.plan.chart:
            total += worth("good map", heads["Course"])
        return total

    def _course(self, rest_of_block):
        """Where the sheet joins the two checks, it answers for both."""
        if "holds" in self.row["Course"].split("\n"):
            return "either"
        heading = next(entry.heading for entry in rest_of_block if entry.kind == "move")
        grid = self.paper.map.grid
        ahead = grid.neighbours(self.state.hex)[grid.sides.index(heading)]
        by_way = frozenset((self.state.hex, ahead)) in self.paper.crossings
        total = self._ground("Course", by_way, self.row["Course"])
        total += self.state.lost * worth("lost", self.sheet["heads"]["Course"])
        return passes(verdict_in(self.row["Course"]), total)

    def _geography(self, purpose):
        cell = self.row["At rest"]
        if purpose != "lost":
            return {"landmark": "pencil ▵★", "map": "good map"}[purpose] in cell.split("\n")
        if "notice" not in cell:
            return False
        return passes(re.search("notice.*", cell)[0], self._ground("At rest", self.came_by_way, cell))

    def _forage(self):
        face = "⚀⚁⚂⚃⚄⚅".index(self.row["Search"][0]) + 1
        terrain = self.paper.map.terrain[self.state.hex]
        return face >= int(re.search(rf"(\d)\+ in [a-z ,]*{terrain}", self.paper.rules.split("To forage")[1])[1])

    def _role(self, role, occasion):
        text, small_print = self._printed(role, occasion)
        if not text:
            return True
        if occasion == "reorient":
            assert small_print.startswith(NAMES[role])
        return passes(verdict_in(text, self._advantage(role, occasion)), self._aids(role, small_print))

    def _printed(self, role, occasion):
        """A check's verdict, and the small print that says what can move it."""
        hour = BLOCKS[self.block.number - 1]

        def daily(name):
            return next(line for line in self.sheet["daily"] if name in line)

        if occasion == "camp-watch":
            usual, *others = daily("Camp watch").split("If that rest is")
            return next((other for other in others if hour in other.lower()), usual), usual
        if occasion == "day-watch":
            [(small_print, text)] = (it for it in self.sheet["small print"].items() if it[0].startswith("Day watch"))
            verdicts = next(verdict for verdict in text.split("; ") if hour in verdict)
            halted, _, marching = verdicts.partition("(on a march")
            return marching if marching and self.block.activity in ("travel", "delay") else halted, small_print
        if occasion in ("dawn", "setting-out"):
            line = daily("Dawn" if role == "scout" else "Setting out")
            return line, line
        if occasion == "supplies" and not self.row["First gain"]:
            return daily("Stores"), daily("Stores")
        column = {"new-region": "New region", "supplies": "First gain", "reorient": "Reorient"}.get(
            occasion, "Else Guide"
        )
        return self.row[column], self.sheet["heads"][column]

    def _aids(self, role, small_print):
        state = self.state

        def aid(name, holds):
            return worth(name, small_print) if holds else 0

        starred = self.paper.marks[state.hex].bearings or state.hex in self.landmarks
        return sum(
            (
                max(aid("prepared", role in state.prepared), aid("rumours", "rumours" not in state.failed_gear)),
                aid("★", starred),
                aid("★ with a map", starred and state.chart != "none"),
                aid("a map", state.chart != "none"),
                aid("compass if lost", state.lost),
                aid("stars", state.star_sighting and self.block.number < 5),
            )
        )

    def _advantage(self, role, occasion):
        given = "".join(re.findall(r"Adv\. is read instead.*?\.", self.paper.rules))
        pushing = role in self.orders.push and "pushing" in given
        containers = "containers" in given and "containers" not in self.state.failed_gear
        return self.state.advantage or pushing or (containers and occasion in ("camp-watch", "supplies"))
