"""The solo journal's story: a game that holds together, true to the record, fresh, and keeping its secrets."""

import copy
import re
from dataclasses import replace
from functools import cache
from random import Random

import pytest
from books import NOTE, Book, Player, markdown, months_in_a_row, said_twice, share_repeated
from support import ROLES, member, plan_of

import generator
from generator.documents.journal.sketch import PartyMap
from generator.problems import Report, WaybookError
from generator.rules.built_in import our_data
from generator.rules.house import HouseTables
from generator.rules.phrasing import fill
from generator.rules.proofread import proofread
from generator.story.moments.witness import players_view
from generator.story.playthrough import play_through
from generator.story.tale import Branch, Consequence, Offer, Page, Passage, Recall, Story, ToldChapter
from generator.travel.atlas import Atlas
from generator.travel.company import Company

PLACES = [
    {"name": "Alder Cross", "hex": "0410", "kind": "village"},
    {"name": "Gull Keep", "hex": "1605", "kind": "keep"},
    {"name": "Harrow", "hex": "1018", "kind": "town"},
]
SETTING_OFF = ("setting-off", "leaving", "roundabout")
WAYS = {"n": "north", "ne": "north-east", "se": "south-east", "s": "south", "sw": "south-west", "nw": "north-west"}


def lone(pronouns):
    return [member("Ansa Reed", *ROLES, dex=13, wis=13, pronouns=pronouns)]


def bound(*stops):
    return {"route": {"stops": list(stops)}, "places": PLACES}


CASES = {
    "four": {},
    "she alone in winter": {"party": lone("she"), "world": {"climate": "winter"}},
    "they alone with no map": {"party": lone("they"), "outfit": {"chart": "none"}},
    "starving": {"outfit": {"rations": 1}, "world": {"climate": "desert"}},
    "by night": {"orders": [{"do": "night-march"}]},
    "searching": {"orders": [{"do": "search"}]},
    "resting": {"orders": [{"do": "rest"}], "outfit": {"rations": 40}},
    "one role held": {"party": [member("Ansa", "scout"), member("Pike")], "world": {"tone": "grim"}},
    "two stops": bound("Alder Cross", "Gull Keep", "Harrow"),
    "one day": {"days": 1},
    "three days": {"days": 3},
}
MONTHS = list(CASES)[:8]


@cache
def rolled(name):
    return generator.roll(plan_of(**{"seed": name, "days": 30, **CASES[name]}))


@cache
def book_of(name):
    return Book(rolled(name))


def told(journey):
    """Each day with its page, and all the prose that tells of it, which may run on to the next leaves."""
    leaves = list(journey.story.leaves)
    for day, page in zip(journey.days, journey.story.pages, strict=True):
        own = [text for leaf in leaves if leaf.day == day.number for text in leaf.paragraphs]
        rest = [text for leaf in leaves if leaf.day == day.number + 1 for text in leaf.earlier]
        yield day, page, " ".join((*own, *page.later, *rest))


def every_day():
    return ((rolled(name), *day) for name in CASES for day in told(rolled(name)))


def all_text(story):
    for page in story.leaves:
        yield from (page.title, *page.earlier, *page.paragraphs, *page.later, page.choice, *page.prompts)
        yield from (option.do for option in page.options)
        yield from (note.text for note in (*page.outcomes, *(recall.note for recall in page.recalls)))


# The game, from the printed text alone.


@pytest.mark.parametrize("name", CASES)
def test_every_note_exists_is_linked_to_and_can_be_come_to(name):
    book = book_of(name)
    links = re.findall(NOTE, book.text)
    assert {int(number) for number, _ in links} == set(book.notes) == set(range(1, len(book.notes) + 1))
    assert all(anchor == f"note-{number}" for number, anchor in links)


@pytest.mark.parametrize("name", CASES)
def test_every_keyword_ticked_is_read_later_and_none_is_read_unticked(name):
    book = book_of(name)
    for number, leaf in enumerate(book.leaves):
        assert book.ticks(leaf) <= book.left_over.union(*map(book.asks, book.leaves[number + 1 :]))
        assert book.asks(leaf) <= set().union(*map(book.ticks, book.leaves[:number]))
    assert book.boxes == set().union(*map(book.ticks, book.leaves)) >= book.left_over


@pytest.mark.parametrize("name", MONTHS)
def test_at_least_eight_keywords_matter_in_a_month(name):
    book = book_of(name)
    assert len(set().union(*map(book.asks, book.leaves))) >= 8


@pytest.mark.parametrize("name", CASES)
def test_random_walks_reach_every_ending(name):
    book = book_of(name)
    read = {number for seed in range(150) for number in Player(Random(seed)).play(book).read}
    forks = [leaf for leaf in book.leaves if leaf.is_fork]
    assert {way.notes[0] for leaf in forks for way in leaf.ways} <= read
    reckonings = [leaf for leaf in forks if leaf.heading.startswith("Chapter")]
    assert reckonings and all(len(leaf.ways) >= 3 and "headway" in leaf.ways[0].condition for leaf in reckonings)
    assert book.endings == {way.notes[0] for leaf in reckonings for way in leaf.ways}


def test_every_errand_can_be_played_to_each_of_its_endings():
    errands = plan_of().tables.lore.errands
    unplayed = {errand.name for errand in errands}
    assert len(unplayed) >= 24
    ours = {name: our_data(f"story/{name}") for name in ("errands", "roaming-errands")}
    places = [PLACES[0], {"name": "Gull Keep", "hex": "0810", "kind": "keep"}]
    plans = {
        "errands": plan_of(days=14, route={"stops": ["Alder Cross", "Gull Keep"]}, places=places),
        "roaming-errands": plan_of(days=8),
    }
    for name, table in ours.items():
        for errand in table["errands"]:
            house = {f"story/{name}": table | {"errands": [errand]}}
            book = Book(generator.roll(replace(plans[name], tables=replace(plans[name].tables, house=house))))
            assert book.endings <= {number for seed in range(80) for number in Player(Random(seed)).play(book).read}
            assert not re.search(r"[{}]|that place", book.text)
            unplayed.remove(book.leaves[0].heading.partition(": ")[2])
    assert unplayed == set()


def test_the_next_book_asks_about_what_the_last_one_left():
    first = rolled("four")
    second = Book(generator.roll(generator.load_plan(after=first, days=10), after=first))
    assert book_of("four").left_over
    assert second.starred == book_of("four").left_over <= set().union(*map(second.asks, second.leaves))
    assert second.starred.isdisjoint(set().union(*map(second.ticks, second.leaves)))


def test_going_back_to_a_dawn_carries_only_what_was_ticked_before_it():
    first = rolled("four")
    leaves = book_of("four").leaves
    cut = next(number for number, leaf in enumerate(leaves) if leaf.heading.startswith("Day 20:"))
    second = generator.roll(generator.load_plan(after=first, days=5), after=first, from_day=20)
    recalled_later = {word for leaf in leaves[cut:] for word, _ in leaf.recalls}
    assert Book(second).starred == recalled_later & set().union(*map(book_of("four").ticks, leaves[:cut]))
    assert second.story.personas == first.story.personas


def test_a_journey_to_a_goal_has_its_reckoning_there():
    book = book_of("two stops")
    assert rolled("two stops").outcome == "arrived"
    assert "Alder Cross" in book.leaves[0].text
    assert "Harrow" in book.leaves[-1].text and book.leaves[-1].is_fork


@pytest.mark.parametrize("name", MONTHS[:3])
def test_a_day_ends_on_its_choice_and_nearly_every_day_has_one(name):
    days = [leaf for leaf in book_of(name).leaves if leaf.heading.startswith("Day")]
    assert sum(bool(leaf.ways) for leaf in days) >= 28
    for leaf in filter(lambda leaf: leaf.ways, days):
        after = leaf.text.partition("### The rest of")[0].rpartition(leaf.ways[-1].line)[2]
        assert all(line.startswith(">") for line in after.splitlines() if line)


def test_the_chronicle_takes_one_way_through_each_choice():
    journey = rolled("four")
    tale = markdown(journey, "chronicle")
    assert not re.search(r"note \d|Tick [A-Z]", tale)
    for page in journey.story.leaves:
        assert all(text in tale for text in (*page.earlier, *page.paragraphs, *page.later))
        assert sum(note.text in tale for note in page.outcomes) == bool(page.options or page.endings)
    for page in journey.story.pages:
        for recall in page.recalls:
            notes = (note for leaf in journey.story.leaves for note in leaf.outcomes if recall.keyword in note.ticks)
            assert (recall.note.text in tale) == any(note.text in tale for note in notes)


@pytest.mark.parametrize(
    ("marks", "ending"),
    [
        ({"headway": 1, "ticks": ("BOOT",)}, "failed"),
        ({"headway": 2}, "plain"),
        ({"headway": 1, "favours": 1}, "plain"),  # with the one that is held at first, two favours make up a headway
        ({"headway": 2, "ticks": ("BOOT",)}, "earned"),
    ],
)
def test_the_chronicle_comes_to_the_ending_that_its_sheet_has_earned(marks, ending):
    opening = Page(day=1, options=(Offer(do="Go on", note=Consequence(**marks)),))
    endings = (
        Branch(note=Consequence(text="failed"), short_of=2),
        Branch(note=Consequence(text="earned"), given="BOOT"),
        Branch(note=Consequence(text="plain")),
    )
    chapter = ToldChapter(opening=opening, reckoning=Page(day=1, endings=endings))
    *_, last = play_through(Story({}, [Page(day=1)], Passage(), chapters=(chapter,)), "any")
    assert last.outcome.text == ending


# Truth to the record.


def test_all_severe_weather_is_told_and_none_is_made_up():
    seen = set()
    for _, day, page, prose in every_day():
        skies = {block.weather.id for block in day.blocks} & {"storm", "blizzard", "tornado", "sandstorm"}
        assert [sky for sky in skies if not re.search(rf"\b{sky}", prose, re.IGNORECASE)] == [], prose
        assert skies & {"tornado"} or "tornado" not in " ".join(page.paragraphs)
        seen |= skies
    assert len(seen) == 4


def lines_of(journey, page, pool):
    return [line for line in journey.plan.tables.lore.lines[pool] if line.id in page.used]


def test_the_morning_has_the_weather_that_was_rolled():
    mornings = [(day, line) for journey, day, page, _ in every_day() for line in lines_of(journey, page, "morning")]
    assert len(mornings) > 150
    assert all(day.blocks[0].weather.id in line.needs[0].split("|") for day, line in mornings)


def test_surprise_is_told_as_rolled_of_whoever_kept_watch():
    caught = "no warning|too late|looking the other|yawn|by surprise|unannounced|bad time|other things|one leg"
    caught += "|ought to have noticed|all news"
    count = 0
    watchful = [member("Ansa", "scout", "guide"), member("Moximillian", "look-out"), member("Dorrit", "look-out")]
    plans = (plan_of(seed=seed, days=15, party=watchful, orders=[{"do": "rest"}]) for seed in range(8))
    for journey, day, page, prose in ((it, *day) for it in map(generator.roll, plans) for day in told(it)):
        for pool, surprised in (("surprised", True), ("warned", False)):
            for line in lines_of(journey, page, pool):
                count += 1
                (met,) = (it for it in day.blocks[page.block - 1].entries if it.kind == "encounter")
                assert met.surprised is surprised
                assert bool(re.search(caught, line.text, re.IGNORECASE)) is surprised
                entries = [it for block in day.blocks[: page.block] for it in block.entries]
                watcher = [it.who for it in entries if getattr(it, "check", "") == "look-out"][-1]
                words = fill(line.text, Company(journey.plan).cast(watcher)).lower().split()
                assert re.search(".*".join(re.escape(word.strip(",.")) for word in words), prose.lower())
    assert count >= 8


def test_hunger_is_told_and_marked_after_a_short_meal_and_at_no_other_time():
    hungry = 0
    for name in CASES:
        journey = rolled(name)
        for yesterday, page in zip(journey.days, journey.story.pages[1:], strict=False):
            short = any(entry.kind == "supplies" and entry.short for entry in yesterday.entries)
            hungry += short
            assert ("hungry" in page.upkeep) == short
            assert short or not lines_of(journey, page, "hungry")
    assert hungry >= 5
    assert "> A hungry night. Mark a hurt." in book_of("starving").text
    assert any(lines_of(rolled("starving"), page, "hungry") for page in rolled("starving").story.pages)


def test_the_party_sets_off_the_way_that_it_meant_to():
    count = 0
    for journey, day, page, _ in every_day():
        if any("{way}" in line.text for pool in SETTING_OFF for line in lines_of(journey, page, pool)):
            count += 1
            move = next(entry for entry in day.entries if entry.kind == "move")
            named = re.findall(r"\b(?:north|south)(?:-east|-west)?\b", " ".join(page.paragraphs))
            assert WAYS[move.heading] in named
    assert count > 120


def test_a_camp_has_the_weather_that_was_rolled():
    days = ((journey, day, page) for journey, day, page, _ in every_day() if not page.earlier)  # it has two camps
    camps = [(day, line) for journey, day, page in days for line in lines_of(journey, page, "sky")]
    assert len(camps) > 50
    assert all(day.blocks[-1].weather.id == line.needs[0] for day, line in camps)


def test_a_place_of_ours_is_described_only_where_its_scene_takes_that_up():
    described = 0
    for journey, day, page, prose in every_day():
        assert not page.sights
        for hex in {entry.hex for entry in day.entries if entry.kind == "visit"} & journey.plan.land.places.keys():
            row = journey.stocker.stocked(hex).row
            described += row.seen in prose
            assert (row.seen in prose) == (page.scene == f"at-{row.id}")
    assert described > 10


def test_a_meeting_in_the_night_falls_to_whoever_is_awake():
    plans = (plan_of(seed=seed, days=15, orders=[{"do": "rest"}]) for seed in range(6))
    met = [
        moment
        for journey in map(generator.roll, plans)
        for day in journey.days
        for moment in view(journey, day).moments
        if getattr(moment, "kind", "") == "encounter" and moment.block >= 5
    ]
    look_out = next(one.name for one in plan_of().party if "look-out" in one.roles)
    assert len(met) > 10 and {moment.who for moment in met} == {look_out}


def test_the_days_sketch_starts_from_last_nights_camp_even_if_that_proves_wrong():
    journey = rolled("four")
    sketch = PartyMap(journey.plan, journey.days[0].dawn.believed_hex)
    corrected = 0
    for day in journey.days:
        sketch.walk(view(journey, day))
        routes = sketch.small(42).routes
        assert any(day.dawn.believed_hex in route.hexes for route in routes)
        corrected += day.dawn.lost and routes[-1].kind == "correction"
    assert corrected


def test_a_lead_is_told_on_the_way_to_its_scene():
    led = 0
    for journey, day, page, _ in every_day():
        leads = {scene.id: scene.lead for scene in journey.plan.tables.lore.scenes}
        if lead := leads.get(page.scene):
            so_far = {it.kind for block in day.blocks[: page.block] for it in block.entries}
            skies = {block.weather.id for block in day.blocks[: page.block]}
            marched = "move" in so_far and skies.isdisjoint(("storm", "blizzard", "tornado", "sandstorm"))
            words = max(re.split(r"\{.*?\}", lead), key=len)
            led += marched
            assert any(words in paragraph for paragraph in page.paragraphs) == marched
    assert led > 10


def test_news_that_needs_a_road_is_read_on_one():
    asked = 0
    for journey, day, page, _ in every_day():
        morning = view(journey, day).morning
        for recall in page.recalls:
            asked += bool(recall.needs)
            assert all(morning & set(need.split("|")) for need in recall.needs if "road" in need)
            assert "severe" not in morning
    assert asked >= 3


def test_only_a_reckoning_leaves_the_rest_of_its_day_to_the_next_page():
    for journey, day, page, _ in every_day():
        assert not page.earlier or day.number - 1 in [chapter.reckoning.day for chapter in journey.story.chapters]


def test_no_stock_scene_is_set_in_severe_weather():
    wild = 0
    for journey, day, page, _ in every_day():
        if journey.plan.rules.weather.weather[day.blocks[page.block - 1].weather.id].event:
            wild += 1
            stock = journey.plan.tables.lore.scenes
            assert page.scene not in {scene.id for scene in stock if "severe" not in scene.needs}
    assert wild > 10


def test_the_margin_points_to_the_goal():
    places = [PLACES[0], {"name": "Gull Keep", "hex": "2403", "kind": "keep"}]
    journey = generator.roll(plan_of(days=1, route={"stops": ["Alder Cross", "Gull Keep"]}, places=places))
    assert re.search(r"hexes (north-)?east to Gull Keep", markdown(journey))


@pytest.mark.parametrize("name", CASES)
def test_every_place_and_every_correction_of_the_course_is_told(name):
    journey = rolled(name)
    for day, page, prose in told(journey):
        for entry in day.entries:
            if entry.kind == "visit" and entry.hex in journey.plan.land.places:
                assert journey.plan.place_name(entry.hex).removeprefix("the ") in prose
        realised = [one for one in day.blocks if any(it.kind == "found" and it.how != "luck" for it in one.entries)]
        margin = book_of(name).text.partition(f"## Day {day.number}:")[2].partition("Day’s end")[0]
        assert margin.count("Found to be off course") == len(realised)
        if lines_of(journey, page, "found") or lines_of(journey, page, "camp-astray"):
            assert realised


@pytest.mark.parametrize("name", ["she alone in winter", "they alone with no map"])
def test_a_lone_traveller_has_no_company(name):
    assert not re.search(r"\b[Tt]he party\b|a companion|Ansa\b[^.]* bets Ansa", " ".join(all_text(rolled(name).story)))


def test_a_traveller_who_has_left_is_not_named_again(tmp_path):
    first = rolled("four")
    (tmp_path / "next.toml").write_text('[[party]]\nname = "Ansa"\ndex = 13\ncon = 13\nint = 11\nwis = 11\n')
    later = generator.roll(generator.load_plan(tmp_path / "next.toml", after=first, days=10), after=first)
    assert not re.search("Pike|Moximillian|Dorrit", " ".join(all_text(later.story)))


def test_a_note_that_is_owed_is_let_go_only_if_it_names_a_traveller_who_has_left(tmp_path):
    first = generator.roll(plan_of(days=1, party=[member("Ansa", *ROLES), member("Al")]))
    texts = {"KEPT": "Already the debt is paid.", "GONE": "The debt is Al’s."}
    owed = tuple(Recall(keyword=word, since=1, note=Consequence(text=text)) for word, text in texts.items())
    first = replace(first, story=replace(first.story, owed=owed))
    (tmp_path / "next.toml").write_text('[[party]]\nname = "Ansa"\ndex = 13\ncon = 13\nint = 11\nwis = 11\n')
    later = generator.roll(generator.load_plan(tmp_path / "next.toml", after=first, days=1), after=first)
    assert {recall.keyword for recall in later.story.recollection_at(2).owed} == {"KEPT"}


def test_a_roll_is_against_the_travellers_own_skill():
    party = [member("Ansa", *ROLES, dex=16, con=16, int=16, wis=16)]  # +2 each, so a skill of 4
    pages = generator.roll(plan_of(days=12, party=party)).story.leaves
    rolls = [option.roll for page in pages for option in page.options if option.roll]
    assert {roll.needs for roll in rolls} <= {3, 4, 5} and 4 in {roll.needs for roll in rolls}


def test_surprise_makes_a_roll_harder_and_warning_makes_it_easier():
    party = [member("Ansa", *ROLES, dex=13, con=13, int=13, wis=13)]  # +1 each, so a skill of 2
    needs = set()
    for seed in range(4):
        journey = generator.roll(plan_of(seed=seed, days=15, party=party, orders=[{"do": "rest"}]))
        for day, page, _ in told(journey):
            for met in (it for it in day.entries if it.kind == "encounter" and it.id == page.scene):
                needs |= {(met.surprised, option.roll.needs) for option in page.options if option.roll}
    assert needs - {(None, 2)} == {(True, 1), (False, 3)}


def test_hours_are_named_in_order():
    for journey, _, page, _ in every_day():
        hours = {phrase: n for n, block in enumerate(journey.plan.rules.day.blocks) for phrase in block.when}
        named = re.findall("|".join(hours.keys() - {"at dusk", "at midday"}), " ".join(page.paragraphs).lower())
        assert [hours[phrase] for phrase in named] == sorted(hours[phrase] for phrase in named)


# Freshness.


@pytest.mark.parametrize("name", MONTHS)
def test_no_sentence_comes_twice_in_a_month(name):
    assert said_twice(rolled(name)) == []


@pytest.mark.parametrize("name", MONTHS[:2])
def test_later_months_repeat_few_scenes(name):
    months = months_in_a_row(plan_of(seed="campaign", days=30, **CASES[name]), 5)
    assert share_repeated(months[:2]) <= 0.15
    assert share_repeated(months) <= 0.40


@pytest.mark.parametrize("name", CASES)
def test_no_slip_of_the_pen(name):
    text = "\n".join(all_text(rolled(name).story))
    assert (
        re.findall(
            r"[{}]|  | [,.]|^[a-z]|that place[.,]|\b[Tt]he the\b|\b[Aa] (?!one|ewe)[aeio]\w+", text, re.MULTILINE
        )
        == []
    )


# Travellers.


def test_a_want_a_flaw_a_bond_and_traits_may_be_given():
    given = {"want": "to find *Tam*", "flaw": "bites", "bond": "the {who} dog", "traits": "Sly, merry"}
    journey = generator.roll(plan_of(days=15, party=[member("Ansa", *ROLES, **given)]))
    text = markdown(journey)
    assert all(words in text for words in ("Want: To find *Tam*", "Flaw: Bites", "Bond: The {who} dog"))
    assert set(re.findall(r"\*Being (\w+):", text)) <= {"sly", "merry"} == set(journey.story.personas[0].traits)
    with pytest.raises(WaybookError, match=r'unknown trait "prowd".*proud'):
        plan_of(party=[member("Ansa", *ROLES, traits=["prowd"])])


def test_only_a_plain_two_word_name_is_shortened():
    names = ["Ansa Reed", "Sir Pike", "Red Meg", "de Vere", "Nguyễn Văn An", "Jory Tam", "Jory Lin", "Al Smith"]
    story = generator.roll(plan_of(days=1, party=[member(name) for name in names])).story
    assert [persona.called for persona in story.personas] == ["Ansa", *names[1:]]


@pytest.mark.parametrize("name", ["<b>Al</b> {{ x }} *y* | z", "{who} {when}", "de Vere", r"\1 {a|b}"])
def test_any_name_comes_out_letter_for_letter(name):
    plain, odd = (generator.roll(plan_of(days=8, party=[member(one, *ROLES)])).story for one in ("Xyzzy", name))
    assert [text.replace("Xyzzy", name) for text in all_text(plain)] == list(all_text(odd))


# A referee's own.


def test_a_referees_rows_are_told_in_their_own_words(tmp_path):
    rows = "".join(f"| {n} | 1d4+1 wolves {{who}} %%hired%% |\n" for n in range(1, 7))
    (tmp_path / "own.md").write_text(f"## Encounters\n\n| d6 | Encounter |\n|---|---|\n{rows}")
    journey = generator.roll(
        plan_of(tmp_path, days=12, tables=[{"file": "own.md", "use": "encounters", "mode": "replace"}])
    )
    words = {"2": "Two", "3": "Three", "4": "Four", "5": "Five"}
    met = [
        (it, page) for day, page, _ in told(journey) for it in day.entries if getattr(it, "result", "") == "encounter"
    ]
    assert len(met) > 5 and "hired %" not in markdown(journey) and "} hired" not in markdown(journey)
    for entry, page in met:
        assert f"{words[entry.text[0]]} wolves {{who}}." in " ".join((*page.paragraphs, *page.also))


def test_a_referees_notes_on_a_place_are_told_only_when_asked_for():
    keep = {
        "name": "Gull Keep",
        "hex": "0710",
        "kind": "keep",
        "seen": "A grey keep.",
        "notes": "Ulf rules. %%Badly.%%",
    }
    journey = generator.roll(plan_of(route={"stops": ["Alder Cross", "Gull Keep"]}, places=[PLACES[0], keep]))
    for document in ("solo-journal", "chronicle"):
        assert "A grey keep." in markdown(journey, document) and "Ulf rules" not in markdown(journey, document)
        assert "Ulf rules." in markdown(journey, document, tell_notes=True)
        assert "Badly." not in markdown(journey, document, tell_notes=True)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda errand: errand["turn"]["options"][1].pop("ticks"), 'no earlier scene ticks "boot"'),
        (lambda errand: errand["trial"]["options"].pop(2), 'no later scene asks for "receipt"'),
        (lambda errand: errand["reckoning"]["endings"].pop(0), "its first ending is not a failure"),
        (lambda errand: errand["turn"]["options"].pop(0), "it needs two options"),
    ],
)
def test_a_house_errand_that_does_not_hold_together_is_refused(change, fault):
    table = our_data("story/errands")
    change(next(errand for errand in table["errands"] if errand["id"] == "decoy-box"))
    report = Report()
    proofread(["story/errands"], HouseTables({"story/errands": table}, report), plan_of().rules)
    assert any(fault in problem.fault for problem in report.problems)


# Secrets.


def view(journey, day):
    return players_view(day, Company(journey.plan), Atlas(journey.plan.land, journey.plan.rules), journey.stocker, {})


def test_the_view_is_the_same_without_the_hidden_rolls_and_veers():
    def secret(entry):
        hidden = entry.kind == "check" and entry.occasion in ("course", "recover", "reorient", "lost", "landmark")
        lucky = entry.kind == "found" and entry.how == "luck"
        return hidden or lucky or getattr(entry, "id", "") in ("veer", "preparation-ends", "advantage-ends", "region")

    journey = rolled("they alone with no map")
    for day in journey.days:
        scrubbed = copy.deepcopy(day)
        for block in scrubbed.blocks:
            block.lost = False
            block.hex = block.believed_hex
            kept = (entry for entry in block.entries if not secret(entry))
            block.entries = [replace(it, side=it.heading, veer=None) if it.kind == "move" else it for it in kept]
        assert view(journey, scrubbed) == view(journey, day)


def test_a_party_astray_knows_only_the_hexes_that_it_believes_in():
    unaware = 0
    for journey, day, _, _ in every_day():
        if day.blocks[-1].lost and not any(entry.kind in ("found", "discovery") for entry in day.entries):
            unaware += 1
            known = view(journey, day)
            believed = {day.dawn.believed_hex, day.dawn.goal, known.goal, *(it.believed_hex for it in day.blocks)}
            assert set(re.findall(r"'(\d{4})'", repr(known))) <= believed
    assert unaware >= 10


@pytest.mark.parametrize("name", ["four", "searching"])
def test_what_is_the_referees_never_reaches_the_pages(name):
    journey = rolled(name)
    secrets = [getattr(it, key, "") for day in journey.days for it in day.entries for key in ("cost", "chance")]
    for district in journey.stock.districts.values():
        secrets += (text for it in district.places.values() for text in (it.row.who, it.row.secret, it.row.truth))
        secrets += (site.name for hex, site in district.sites.items() if hex not in journey.known.discovered)
    assert len(secrets) > 200
    assert [secret for secret in secrets if len(secret) > 12 and secret in book_of(name).text] == []
