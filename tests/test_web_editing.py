"""What the page's controls do to the journey, and the work that they set off."""

import re
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from commands import EXAMPLES
from pdfs import Pdf
from web import ORIGIN, SHORT, Tab, tab_on_a_file  # noqa: F401

import generator
from generator import api
from generator.documents.registry import REGISTRY
from generator.press import warm_workers

OWN = EXAMPLES / "own-files"


def plan_in(tab):
    return generator.load_plan(tab.file)


def test_skills_and_best_roles_show_while_another_character_is_at_fault(open_tab):
    tab = open_tab()
    tab.set("party.1.int", "", "number")
    tab.set("party.0.dex", "18", "number")
    assert "Scout 4★" in tab.text_of("party.0")  # +3 for 18, and +1 for 13
    assert "Scout ?" in tab.text_of("party.1")


def test_characters_are_rolled_up_and_given_their_best_roles(open_tab):
    tab = open_tab()
    tab.do("best-roles", "party")
    assert [one["roles"] for one in tab.saved["party"]] == [["scout", "look-out"], ["guide", "quartermaster"]]
    tab.do("roll-character")
    assert all(3 <= tab.saved["party"][2][stat] <= 18 for stat in ("str", "dex", "con", "int", "wis", "cha"))
    assert len(plan_in(tab).party) == 3


def test_the_kind_of_scores_is_set_for_all_and_holds_for_newcomers(open_tab):
    tab = open_tab()
    tab.do("reading", "reading", "5e")
    assert "Scout 4" in tab.text_of("party.0")  # +3 for 16, and +1 for 13
    tab.do("start-afresh", "party")
    assert [one["stats"] for one in tab.saved["party"]] == ["5e"]


def test_a_party_that_is_copied_in_from_its_file_is_the_same_party(open_tab):
    tab = open_tab(None)
    tab.upload("party", "party.csv", (OWN / "party.csv").read_bytes())
    party = plan_in(tab).party
    tab.do("type-in-party", "party")
    assert plan_in(tab).party == party and not any("file" in entry for entry in tab.saved["party"])


def test_clicks_set_the_route_and_change_nothing_on_the_land(open_tab):
    tab = open_tab()
    land = plan_in(tab).land
    lakes = {hex for hex, terrain in land.terrain.items() if terrain == "water"}
    lake = min(lakes)
    beyond = next(hex for hex in land.terrain if hex not in lakes and lakes & set(land.grid.line("0710", hex)))
    tab.do("stop", hex="1009")
    tab.do("stop", hex=lake)
    assert "is water" in tab.text_of("refusals")
    tab.do("stop", hex=beyond)
    tab.do("stop", hex="0710")
    assert plan_in(tab).route == ["0710", beyond, "0710"] and plan_in(tab).land == land


def test_a_place_is_named_noted_and_hidden_and_no_other_moves(open_tab):
    tab = open_tab()
    before = plan_in(tab).land.places
    hex = list(before)[-1]
    for key, value, kind in (("name", "Mine", "text"), ("notes", "A ghost.", "text"), ("hidden", "true", "switch")):
        tab.do("place", f"place.{key}", value, kind=kind, hex=hex)
    land = plan_in(tab).land
    assert (land.hidden[hex].name, land.hidden[hex].kind, land.notes_on(hex)) == ("Mine", before[hex].kind, "A ghost.")
    assert land.places == {at: place for at, place in before.items() if at != hex}

    tab.do("place", "place.name", "Elm Cross", kind="text", hex="0710")
    assert plan_in(tab).route == ["0710", "1009"]


def test_new_dice_keep_the_land_and_new_land_keeps_the_dice(open_tab):
    tab = open_tab()
    first = plan_in(tab)
    tab.do("roll-again")
    second = plan_in(tab)
    assert second.seed != first.seed and second.land == first.land
    tab.do("roll-land")
    third = plan_in(tab)
    assert (third.seed, third.route) == (second.seed, first.route) and third.land.terrain != first.land.terrain


def test_a_referees_own_map_tables_and_house_rules(open_tab):
    tab = open_tab()
    tab.do("remove-place", "places.0")
    for use, name in (("map", "valley.txt"), ("tables", "tables.md"), ("house", "gear.toml")):
        tab.upload(use, name, (OWN / name).read_bytes())
    plan = plan_in(tab)
    assert plan.land.source == "valley.txt"
    assert [table.name for table in plan.tables.imported.drawn["encounters"]] == ["Forest encounters"]
    assert "Spyglass" in tab.look(step="outfit") and "Heron Keep" in tab.part("map")


@pytest.mark.parametrize("title", ["Moor, by night", "All"])
def test_a_table_is_shown_as_chosen_whatever_its_title(open_tab, title):
    tab = open_tab()
    tab.look(step="rules")
    note = "".join(f"# {name}\n| d2 | Result |\n|-|-|\n| 1 | Wolves |\n| 2 | Bears |\n\n" for name in (title, "Fen"))
    tab.upload("tables", "mine.md", note.encode())
    [menu] = re.findall(r'<select id="tables.0.table".*?</select>', tab.html, re.DOTALL)
    assert re.findall(r'value="([^"]*)" selected', menu) == [title]


def test_a_large_map_is_shown_a_part_at_a_time(open_tab):
    tab = open_tab(None)
    tab.look(step="country")
    tab.upload("map", "wide.txt", "".join(f"{x:02}{y:02} grass\n" for x in range(1, 61) for y in (1, 2)).encode())
    assert 'data-hex="6001"' not in tab.part("map") and "Further north" not in tab.html
    [east] = re.findall(r'data-look="centre=(\d+)">Further east', tab.html)
    [further] = re.findall(r'data-look="centre=(\d+)">Further east', tab.look(step="country", centre=east))
    assert 'data-hex="6001"' in tab.part(f"map?centre={further}")


def test_going_on_from_hexes_walked_is_what_the_commands_would_roll(open_tab):
    tab = open_tab()
    tab.look(step="go-on")
    tab.do("go-on")
    tab.set("now.day", "2", "number")
    for hex in ("0709", "0708", "0707", "0707"):
        tab.do("walk", hex=hex)
    assert tab.saved["now"] == {"day": 2, "visited": ["0709", "0708"]}
    [record] = re.findall('--after "(.*)"', tab.file.read_text())
    earlier = generator.load_journey(tab.file.parent / record)
    journey = generator.roll(generator.load_plan(tab.file, after=earlier), after=earlier)
    assert (journey.days[0].number, journey.days[0].dawn.hex) == (2, "0708")
    shop = tab.app.extensions["workshop"]
    assert shop.engine.journey(shop.last_good(), lambda: True).fingerprint == journey.fingerprint


@pytest.mark.parametrize(("stops", "afresh"), [('"Alder Cross"', False), ('"Alder Cross", "1009"', True)])
def test_new_stops_do_not_move_a_party_that_goes_on(open_tab, stops, afresh):
    tab = open_tab(SHORT.replace('"Alder Cross", "1009"', stops))
    tab.do("go-on")
    if afresh:
        tab.do("clear-route", "route.stops")
    tab.do("stop", hex="0202")
    tab.do("stop", hex="0204")
    reading = tab.app.extensions["workshop"].last_good()
    assert (reading.outset.state.hex, reading.outset.ahead.stops) == (reading.earlier.end.hex, ("0202", "0204"))


def test_the_record_of_another_journey_brings_its_own_party(open_tab):
    other = generator.roll(generator.load_plan(days=1))
    tab = open_tab()
    tab.upload("record", "journey.json", generator.render(other, format="json").files["journey.json"])
    assert tab.file.with_name("earlier-journey.toml").read_text() == SHORT
    assert "Moximillian" in tab.text_of("inherited") and "Moximillian" in tab.part("preview/role-cards")
    tab.do("type-in-party", "party")
    assert generator.load_plan(tab.file, after=other).party == other.plan.party


def test_every_document_is_offered_and_has_a_preview(open_tab):
    tab = open_tab()
    tab.look(step="print")
    for kind in REGISTRY:
        assert f'data-look="document={kind.name}"' in tab.html
        if kind.made_from != ["forecast"]:  # which takes thousands of journeys
            assert "/fonts/type/sans" in tab.part(f"preview/{kind.name}")


def test_what_has_not_changed_is_not_made_again(open_tab, monkeypatch):
    calls = []
    for name in ("roll", "preview"):
        monkeypatch.setattr(api, name, _noting(calls, name))
    tab = open_tab()
    for _ in range(2):
        tab.part("preview/referee-log")
        tab.file.write_text(tab.file.read_text() + "# a comment\n")
    tab.set("options.paper", "letter")
    tab.part("preview/referee-log")
    assert calls == ["roll", "preview", "preview"]


def test_pages_that_a_change_leaves_as_they_were_are_not_laid_out_again(open_tab, monkeypatch):
    tab = open_tab()
    tab.do("print", value="role-cards")
    first = Pdf(tab.client.get("/referee/pdf/role-cards.pdf").data)
    monkeypatch.setattr(warm_workers, "_waited_for", lambda *job: pytest.fail("a worker was asked"))
    tab.do("place", "place.notes", "A ghost.", kind="text", hex="0710")
    tab.do("print", value="role-cards")
    assert Pdf(tab.client.get("/referee/pdf/role-cards.pdf").data).text == first.text and "Ansa" in first.text


def _noting(calls, name):
    work = getattr(api, name)
    return lambda *arguments, **keys: calls.append(name) or work(*arguments, **keys)


@pytest.mark.parametrize(
    ("document", "is_under_way"),
    [
        ("odds", lambda tab, work: work.workers.have_work),
        ("referee-log", lambda tab, work: tab.client.get("/work").json.get("done")),
    ],
)
def test_long_work_shows_its_progress_and_can_be_stopped(open_tab, work, document, is_under_way):
    tab = open_tab(SHORT.replace("days = 3", "days = 3650").replace(', "1009"', ""))
    with ThreadPoolExecutor() as threads:
        printing = threads.submit(Tab(tab.app).do, "print", value=document)
        while not (is_under_way(tab, work) or printing.done()):
            Event().wait(0.01)
        tab.client.post("/stop", headers={"Origin": ORIGIN})
        assert "Stopped." in printing.result()
    assert not tab.client.get("/work").json and not (tab.file.parent / "output").exists()
