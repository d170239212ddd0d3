"""What the page refuses, and what it keeps from a solo player."""

import re
import subprocess
import sys

import pytest
import tinyhtml5
from web import SECRETS, SHORT, Tab, tab_on_a_file  # noqa: F401

import generator
from generator.files import MOST_BYTES
from generator.web.viewpoint import STEPS, documents_for

PARTY = b"name,dex,con,int,wis\nOutsider,9,9,9,9\n"


@pytest.mark.parametrize(
    ("method", "headers"),
    [
        ("GET", {"Host": "elsewhere.test"}),
        ("GET", {"Host": "localhost.elsewhere.test"}),
        ("GET", {"Host": "localhost:81"}),
        ("GET", {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"}),
        ("POST", {}),
        ("POST", {"Origin": "null"}),
        ("POST", {"Origin": "http://localhost:81"}),
        ("POST", {"Origin": "http://elsewhere.test", "Host": "elsewhere.test"}),
    ],
)
def test_a_foreign_host_or_origin_is_refused(open_tab, method, headers):
    tab = open_tab()
    data = {"name": "title", "value": "Theirs", "revision": tab.revision}
    assert tab.client.open("/referee", method=method, headers=headers, data=data).status_code == 403
    assert tab.saved["title"] == "Short"


def test_another_site_may_link_to_the_page_but_to_nothing_behind_it(open_tab):
    client = open_tab().client
    link = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    assert {client.get(it, headers=link).status_code for it in ("/", "/referee")} == {200}
    assert {client.get(it, headers=link).status_code for it in ("/journey.toml", "/referee/whole/role-cards")} == {403}


def test_no_request_names_a_file_outside_the_folder(open_tab, tmp_path):
    tab = open_tab()
    outside = tmp_path / "outside.csv"
    outside.write_bytes(PARTY)
    tab.file.with_name("link.csv").symlink_to(outside)
    for name in ("../outside.csv", str(outside), "link.csv"):
        for answer in (
            tab.set("party.0.file", name),
            tab.set("Route.MAP", f" {name}"),
            tab.set("rules.house", [name], "list"),
            tab.do("go-on-from", "now", name),
            tab.do("rewrite", "source", f'{SHORT}[[tables]]\nFile = "{name}"'),
            tab.do("rewrite", "source", f'# Roll this with --after "{name}"\n{SHORT}'),
            tab.upload("journey", "other.toml", f'route = {{key = "{name}"}}'.encode()),
        ):
            assert "is not in the journey’s folder" in answer and "Outsider" not in answer
    tab.set("options.stylesheet", str(outside))
    assert "unknown option" in tab.text_of("refusals").lower()
    assert tab.file.read_text() == SHORT
    assert [tab.client.get(it).status_code for it in ("/fonts/own/0", "/static/../page.html")] == [404, 404]


def test_a_name_outside_that_was_written_by_hand_still_works(open_tab, tmp_path):
    (tmp_path / "outside.csv").write_bytes(PARTY)
    tab = open_tab(SHORT + '[[party]]\nfile = "../outside.csv"\n')
    assert "Outsider" in tab.set("title", "Changed") and tab.saved["title"] == "Changed"


@pytest.mark.parametrize(
    ("sent", "kept"),
    [
        ("../../up.csv", "up.csv"),
        ("C:/x/.Équipe.CSV", "Équipe.csv"),
        ("json.py", "json.txt"),
        ("Con.csv", "Con-file.csv"),
        ("x" * 300 + ".csv", "x" * 60 + ".csv"),
    ],
    ids=lambda name: name[:12],
)
def test_an_upload_is_saved_beside_the_journey_under_a_harmless_name(open_tab, tmp_path, sent, kept):
    open_tab().upload("party", sent, PARTY)
    assert {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*.*")} == {
        "work/journey.toml",
        f"work/{kept}",
    }


@pytest.mark.parametrize(
    ("use", "name", "data", "said"),
    [
        ("party", "map.txt", b"0101 forest\n", "map.txt: is a map, not a party"),
        ("party", "huge.csv", b"x" * (MOST_BYTES + 1), "huge.csv: is over the limit of 20 MB"),
        ("map", "empty.txt", b"", "empty.txt: is empty"),
        ("record", "party.json", b"{}", "party.json: is not a Waybook record"),
        ("journey", "gear.toml", b'replaces = "gear"', "gear.toml: is not a journey file"),
        ("journey", "party.csv", PARTY, "party.csv: is not a journey file"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_upload_gets_its_message_and_is_not_kept(open_tab, use, name, data, said):
    tab = open_tab()
    assert said in tab.upload(use, name, data)
    assert list(tab.file.parent.iterdir()) == [tab.file] and tab.file.read_text() == SHORT


def test_users_text_stays_text(open_tab):
    markup = "</textarea></style></title>\"'><img src=x><script>1</script>"
    tab = open_tab()
    tab.set("title", markup)
    tab.set("party.0.name", markup)
    for key in ("name", "notes"):
        tab.do("place", f"place.{key}", markup, kind="text", hex="0710")
    pages = [tab.part(part) for part in ("map", "preview/referee-log", "preview/gazetteer", "preview/role-cards")]
    tab.set("outfit.gear", [markup], "list")
    pages += [tab.look(step=step, tool="place", hex="0710") for step in STEPS]
    for html in pages:
        assert "&lt;img" in html and "<img" not in html and "<script>" not in html
    assert "default-src 'none'" in tab.client.get("/referee/preview/role-cards").headers["Content-Security-Policy"]


def test_every_control_has_a_label_and_an_id_of_its_own(open_tab):
    tab = open_tab(None)
    tab.do("add", "followers")
    tab.upload("tables", "list.txt", b"1 Wolves\n2 Bears\n")
    tab.do("go-on")
    for step in STEPS:
        page = tinyhtml5.parse(tab.look(step=step, tool="place", hex="0710"), namespace_html_elements=False)
        ids = [element.get("id") for element in page.iterfind(".//*[@id]")]
        assert len(ids) == len(set(ids)), step
        within_labels = {control for label in page.iter("label") for control in label.iter()}
        named = {label.get("for") for label in page.iter("label")} - {None}
        for control in (it for tag in ("input", "select", "textarea") for it in page.iter(tag)):
            assert control in within_labels or control.get("id") in named or control.get("aria-label"), control.attrib


def all_that_is_sent(tab):
    parts = ["map", "odds", *(f"preview/{name}" for name in documents_for("solo") if not name.startswith("blank"))]
    pages = [tab.look(step=step, tool="place", hex="0809", document="gazetteer") for step in STEPS]
    return "".join([tab.client.get("/").text, *pages, *map(tab.part, parts)])


def test_a_solo_player_is_sent_no_secret_and_nothing_of_how_it_goes(open_tab):
    tab = open_tab(SHORT.replace('"Pike"', '"Pike %%is Zorn%%"') + SECRETS, "solo")
    journey = generator.roll(generator.load_plan(tab.file))
    kinds = journey.plan.rules.country.places
    obscure = [
        it.name
        for it in journey.plan.land.places.values()
        if not (kinds[it.kind].settlement or kinds[it.kind].landmark)
    ]
    referee = Tab(tab.app)
    assert all(name.split()[-1] in referee.part("map") for name in ("Hoard", *obscure))

    sent = all_that_is_sent(tab)
    assert "Zorn" not in sent and "arrives at" not in sent
    for telling in ('class="noted"', 'id="notices"'):
        assert telling in referee.look(step="country") and telling not in sent
    assert obscure and not [name for name in obscure if name in tab.part("map") + tab.look(step="country")]
    for book in ("solo-journal", "chronicle"):
        assert "Day 1" in referee.part(f"preview/{book}") and "Day 1" not in tab.part(f"preview/{book}")
    assert {tab.client.get(f"/solo/{it}/gazetteer").status_code for it in ("preview", "whole")} == {404}
    assert tab.post("print", value="referee-log").status_code == 400


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ("hidden = true", 'hidden = "Zorn"'),
        ('hex = "0809"', ""),
        ('"Zorn is awake."', "Zorn is awake."),
        ('"1009"]', '"Zorn\'s Hoard", "Zorn\'s Horde"]'),
    ],
)
def test_nor_does_a_fault_tell_a_solo_player_a_secret(open_tab, good, bad):
    text = f'{SHORT}chart = "good"\n{SECRETS}'
    tab = open_tab(text, "solo")
    tab.file.write_text(text.replace(good, bad))
    assert "Zorn" not in "".join([*(tab.look(step=step) for step in STEPS), tab.part("map"), tab.set("days", "2")])
    assert tab.text_of("desk-faults") and "Zorn" in Tab(tab.app).text_of("desk-faults")


def test_a_solo_player_with_no_chart_is_shown_no_ground(open_tab):
    tab = open_tab(SHORT + 'chart = "none"\n', "solo")
    drawn = tab.part("map")
    assert "<title>0710, Alder Cross, village</title>" in drawn and "<title>0711</title>" in drawn
    assert "ink-terrain" not in drawn and "ink-terrain" in Tab(tab.app).part("map")


def test_a_solo_player_who_goes_on_lost_is_shown_only_where_they_think_they_are(open_tab):
    referee = open_tab()
    referee.do("go-on")
    solo = Tab(referee.app, "solo")
    referee.set("now.hex", "0709")

    def standing(tab):
        return re.search('class="standing"[^>]*', tab.look(step="country"))[0]

    believed = standing(referee)
    referee.set("now.hex", "0911")
    referee.set("now.believed_hex", "0709")
    assert standing(solo) == believed != standing(referee)
    assert not referee.text_of("desk-faults")
    assert "0911" not in "".join(solo.look(step=step) for step in STEPS)
    assert "arrive by" in referee.part("odds") and not solo.part("odds")


def test_a_solo_player_who_goes_on_is_not_shown_the_way_that_the_party_truly_went(open_tab):
    referee = open_tab()
    referee.do("go-on")
    referee.do("walk", hex="0709")
    solo = Tab(referee.app, "solo")
    for mark in ('class="logged" points="[0-9]', 'class="trail" points="[0-9]', 'class="walked"'):
        assert re.search(mark, referee.look(step="country"))
        assert not re.search(mark, solo.look(step="country"))


def test_the_other_commands_load_nothing_of_the_web(tmp_path):
    script = "import sys, generator.cli, generator.api; print({'flask', 'waitress', 'tomlkit'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
