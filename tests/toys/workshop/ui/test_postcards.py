"""A monster is sent as a link or a picture, and a link opens the workshop."""

import json

import pytest

HALF = "#monster=pink,green,,,,"
SHARE_SHEET = """() => {
  window.shared = [];
  navigator.share = async ({ url, files }) => shared.push(url ?? [files[0].name, files[0].type]);
}"""


@pytest.fixture
def tablet(tablet):
    tablet.page.evaluate(SHARE_SHEET)
    tablet.go_home()
    tablet.choose("Monster workshop", "Start over")
    yield tablet
    tablet.page.evaluate("delete navigator.share")


def parts_on(tablet):
    return set(tablet.page.get_attribute(".dancer .creature", "aria-label").split(", "))


def send(tablet, how):
    if tablet.screen == "gallery":
        tablet.unlock_tools()
        tablet.press("envelope-simple")
    else:
        tablet.press("envelope-simple")
        tablet.pass_gate()
    tablet.tap(f".postcard button:has(.icon-{how})")
    tablet.until("body:not(:has(.postcard))")
    tablet.page.wait_for_function("shared.length")
    return tablet.page.evaluate("shared.pop()")


def test_a_half_built_monster_is_finished_kept_and_sent_back(tablet, url):
    tablet.follow(HALF)
    tablet.reaches("workshop")
    assert parts_on(tablet) == {"Lulu’s head", "Snap’s body"}
    assert send(tablet, "link") == url + HALF.rstrip(",")

    tablet.choose("Fuzz’s left arm", "Fuzz’s right arm", "Ziggy’s left leg", "Bloop’s right leg")
    tablet.press("heart")
    [kept] = json.loads(tablet.stored("gallery"))["monsters"]
    assert kept["parts"] == ["pink", "green", "orange", "orange", "purple", "blue"]
    assert send(tablet, "link") == f"{url}#monster={','.join(kept['parts'])}"
    assert send(tablet, "image") == ["monster.png", "image/png"]


def test_a_kept_monster_travels_with_its_paint_and_without_its_name(tablet, url):
    monster = {"id": "a", "parts": ["wild"] * 6, "name": "Zoe", "paint": "r,,,,,gb"}
    tablet.store("gallery", json.dumps({"version": 2, "monsters": [monster], "deleted": []}))
    tablet.press("images")
    tablet.tap(".portrait")
    link = send(tablet, "link").removeprefix(url)
    assert link == "#monster=wild,wild,wild,wild,wild,wild&paint=r,,,,,gb"

    tablet.follow(link)
    tablet.press("heart")
    [kept] = json.loads(tablet.stored("gallery"))["monsters"]
    assert (kept["name"], kept["paint"]) == (monster["name"], monster["paint"])


def test_a_postcard_leaves_a_half_built_monster_on_the_workbench(tablet):
    tablet.choose("Bloop’s body")
    tablet.follow(HALF)
    assert parts_on(tablet) == {"Lulu’s head", "Snap’s body"}
    tablet.press("dice-five")
    tablet.wait(5)
    tablet.press("heart")
    tablet.go_home()
    tablet.choose("Monster workshop")
    assert parts_on(tablet) == {"Bloop’s body"}


def test_a_bad_link_says_what_is_wrong(tablet):
    tablet.follow("#monster=pink,plaid,,,,")
    assert tablet.screen == "home"
    assert "“monster” cannot be “plaid”" in tablet.text(".notice")


def test_a_postcard_and_what_was_added_to_it_outlast_a_reload(tablet):
    tablet.follow("#monster=pink,green")
    tablet.tap('.spare[data-family="blue"]:not([aria-pressed=true]):nth-child(n+3)')
    built = tablet.value("workbench").drafts[-1]
    assert "blue" in built.parts
    tablet.launch().choose("Monster workshop")
    tablet.reaches("workshop")
    assert tablet.count(".spare[aria-pressed=true]") == len(built.colours)


def test_a_kept_monster_comes_back_to_the_workshop_in_its_colours_and_is_kept_once(tablet):
    tablet.follow("#monster=" + ",".join(["pink"] * 6))
    tablet.press("heart")
    album = tablet.value("gallery")
    [kept] = album.monsters.values()
    album.repaint(kept.id, "r,,,,,", 1)
    tablet.keep(album)
    tablet.go_home()
    tablet.choose("Monster workshop")
    tablet.press("heart")
    assert tablet.value("workbench").drafts[-1].paint == "r,,,,,"
    assert tablet.value("gallery") == album
