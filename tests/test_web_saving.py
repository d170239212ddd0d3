"""Nothing is lost: the page's changes are in journey.toml, beside all that was there."""

import re

import pytest
from commands import EXAMPLES
from web import SHORT, Tab, tab_on_a_file  # noqa: F401

import generator
from generator.web.draft import Draft


def test_a_change_alters_only_its_own_value(open_tab):
    tab = open_tab()
    tab.set("party.0.dex", "18", "number")
    tab.set("title", "Longer")
    assert tab.file.read_text() == SHORT.replace("dex = 16", "dex = 18").replace('"Short"', '"Longer"')


def test_new_keys_and_tables_stand_where_a_person_would_put_them():
    draft = Draft(SHORT)
    draft.set(("party", 1, "pronouns"), "he")
    draft.append("places", {"hex": "0101"})
    draft.set(("places", 1, "notes"), "Mud.")
    draft.set(("world", "tone"), "wry")
    draft.append("followers", {"name": "Tib"})
    expected = SHORT.replace("wis = 14\n", 'wis = 14\npronouns = "he"\n')
    expected = expected.replace('"village"\n', '"village"\n\n[[places]]\nhex = "0101"\nnotes = "Mud."\n')
    assert draft.text == expected + '\n[world]\ntone = "wry"\n\n[[followers]]\nname = "Tib"\n'


def test_comments_within_a_list_and_a_lone_table_are_kept():
    draft = Draft('[party]\nname = "Ansa" # one\n[route]\npointy = true # two\nstops = [\n "a", # three\n "b",\n]')
    draft.set(("route", "stops"), ["a", "c"])
    draft.set(("route", "pointy"), None)
    draft.append("party", {"name": "Pike"})
    assert Draft(draft.text).data == {"party": [{"name": "Ansa"}, {"name": "Pike"}], "route": {"stops": ["a", "c"]}}
    assert all(word in draft.text for word in ("one", "two", "three"))


def test_comments_outlive_the_key_or_the_entry_beside_them(open_tab):
    tab = open_tab()
    tab.set("title", "")
    tab.do("remove", "party.1")
    assert "title" not in tab.saved and [one["name"] for one in tab.saved["party"]] == ["Ansa"]
    tab.do("roll-party", "party")
    assert all(words in tab.file.read_text() for words in ("# My journey.", "on every page", "# What they carry."))


@pytest.mark.parametrize("removed", [0, 1])
def test_a_comment_above_an_entry_stays_above_it_when_the_one_before_goes(removed):
    draft = Draft('[[party]]\nname = "Ansa"\n\n# Tall.\n[[party]]\nname = "Pike"\n\n# Short.\n[[party]]\nname = "Tib"')
    draft.remove("party", removed)
    lines = [line for line in draft.text.splitlines() if line not in ("", "[[party]]")]
    kept = ["# Tall.", 'name = "Pike"'] if removed == 0 else ['name = "Ansa"', "# Tall."]
    assert lines == [*kept, "# Short.", 'name = "Tib"']


@pytest.mark.parametrize(
    "text",
    ['followers = "Tib"', 'Followers = ["Tib"]', 'followers = [{name = "Tib"}]', '[followers]\nNAME = "Tib"\n[route]'],
)
def test_a_list_may_be_written_in_any_of_its_ways(text):
    draft = Draft(text)
    draft.set(("followers", 0, "eats"), 2)
    draft.append("followers", {"name": "Dob"})
    draft.set(("followers", 0, "name"), "Tibby")
    draft.set(("title",), "Mules")
    plan = generator.make_plan(Draft(SHORT).data | Draft(draft.text).data)
    assert (plan.title, [(one.name, one.eats) for one in plan.followers]) == ("Mules", [("Tibby", 2), ("Dob", 1)])


def test_a_file_keeps_its_spellings_and_line_endings(open_tab):
    text = SHORT.replace("dex = 16", "Dexterity = 16").replace("\n", "\r\n")
    tab = open_tab(text)
    tab.set("party.0.dex", "17", "number")
    assert tab.file.read_bytes().decode() == text.replace("Dexterity = 16", "Dexterity = 17")


def test_looking_writes_nothing_and_the_first_change_writes_the_example(open_tab):
    tab = open_tab(None)
    tab.part("preview/role-cards")
    assert not list(tab.file.parent.iterdir())
    tab.set("days", "5", "number")
    assert (tab.saved["title"], tab.saved["days"]) == ("To the Salt Tower", 5)


def test_a_file_with_no_seed_is_given_the_one_that_was_shown(open_tab):
    tab = open_tab(SHORT.replace('seed = "test"\n', ""))
    shown = tab.part("preview/role-cards")
    tab.set("days", "2", "number")
    assert f'"{tab.saved["seed"]}"'.replace("-", "\\00002d ") in shown


def test_a_faulty_field_is_kept_with_its_fault_and_the_last_good_preview(open_tab):
    tab = open_tab()
    preview = tab.attribute("data-preview")
    tab.set("party.1.wis", "lots", "number")
    with pytest.raises(generator.WaybookError) as error:
        generator.load_plan(tab.file)
    [problem] = error.value.problems

    reloaded = Tab(tab.app)
    assert 'value="lots"' in reloaded.html
    assert reloaded.text_of("party.1.wis-faults") == f"{problem.fault}. {problem.mend}"
    assert reloaded.attribute("data-preview") == preview and "Pike" in reloaded.part("preview/role-cards")
    reloaded.do("print", value="role-cards")
    assert "has a fault" in reloaded.text_of("refusals")


def test_only_the_faulty_field_is_marked_and_its_fold_opens(open_tab):
    tab = open_tab()
    tab.set("party.1.pronouns", "xyzzy")
    assert re.findall(r'name="([^"]*)"[^>]*aria-invalid', tab.html) == ["party.1.pronouns"]
    assert re.findall(r'<details id="fold-([^"]*)" open', tab.html) == ["party.1"]


def test_a_broken_file_is_never_written_over_and_can_be_mended(open_tab):
    broken = SHORT.replace('"Pike"', "Pike")
    tab = open_tab(broken)
    assert "Line 23" in tab.text_of("file-faults")
    tab.set("days", "5", "number")
    tab.do("rewrite", "source", "still = broken")
    assert tab.file.read_text() == broken and "line 1" in tab.text_of("source-faults")
    tab.do("rewrite", "source", SHORT.replace("\n", "\r\n"))
    assert tab.file.read_text() == SHORT and not tab.text_of("desk-faults")


@pytest.mark.parametrize(
    "text",
    [
        "route = 5\nparty = 7\nplaces = [1, []]\n[now]\nday = 2001-01-01",
        "[[route]]\n",
        '# Roll this with --after "gone.json"\n',
        "\0",
    ],
)
def test_every_step_opens_on_a_file_of_the_wrong_shape(open_tab, text):
    tab = open_tab(text)
    for step in ("party", "country", "outfit", "rules", "print", "go-on", "file"):
        tab.look(step=step)
        assert "To mend" in tab.text_of("desk-faults")
    tab.do("stop", hex="0505")
    tab.do("add-character")


def test_two_tabs_may_change_different_things_but_not_the_same_one(open_tab):
    first = open_tab()
    second, third = Tab(first.app), Tab(first.app)
    first.do("remove", "party.0")
    second.set("days", "4", "number")
    third.set("party.0.name", "Ansa the Bold")
    assert "changed somewhere else" in third.html
    assert ([one["name"] for one in first.saved["party"]], first.saved["days"]) == (["Pike"], 4)


def test_undo_takes_back_a_run_of_typing_but_never_an_edit_by_hand(open_tab):
    tab = open_tab()
    tab.do("roll-party", "party")
    tab.set("title", "L")
    tab.set("title", "Long")
    tab.do("undo")
    assert tab.saved["title"] == "Short"
    tab.do("undo")
    assert tab.file.read_text() == SHORT
    tab.do("redo")
    tab.do("redo")
    assert tab.saved["title"] == "Long"

    tab.set("days", "4", "number")
    tab.file.write_text(SHORT + "# by hand\n")
    tab.look()
    tab.do("undo")
    assert tab.file.read_text().endswith("# by hand\n")


def test_an_upload_never_replaces_a_file_and_a_mended_one_takes_over(open_tab):
    tab = open_tab(None)
    party = (EXAMPLES / "own-files" / "party.csv").read_bytes()
    theirs = tab.file.with_name("party.csv")
    theirs.write_text("mine")
    tab.upload("party", "party.csv", party)
    assert tab.saved["party"] == [{"file": "party-2.csv"}] and theirs.read_text() == "mine"
    tab.upload("party", "party.csv", party)
    tab.upload("party", "party.csv", b"name,dex,con,int,wis\nWren,9,9,9,9\n")
    assert tab.saved["party"] == [{"file": "party-3.csv"}]

    theirs.with_name("party-3.csv").write_text("name,dex,con,int,wis\nLinnet,9,9,9,9\n")
    assert "Linnet" in tab.part("preview/role-cards")


def test_opening_another_journey_keeps_the_present_one(open_tab):
    tab = open_tab()
    tab.upload("journey", "other.toml", SHORT.replace("Short", "Other").encode())
    assert tab.saved["title"] == "Other" and tab.file.with_name("earlier-journey.toml").read_text() == SHORT


def test_printing_options_outlast_the_server_and_a_bad_one_is_refused(open_tab):
    tab = open_tab()
    tab.look(step="print")
    tab.set("options.paper", "letter")
    tab.set("options.copies", "0", "number")
    assert "Ask for 1 to 200" in tab.text_of("options.copies-faults")
    assert "size: 215.9mm 279.4mm" in open_tab().part("preview/blank-camp")
