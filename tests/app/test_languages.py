"""Other languages on screen and aloud."""

import json
from gettext import GNUTranslations

import pytest

import positions
from pictures.scenes import SCENES
from tablet import PHONE, PICK, TURN, on_home, voice
from tour import every_area, tour

NEST = SCENES["nest"].title


@pytest.fixture
def translate(site):
    def translate(language, message):
        with (site / f"vendor/locales/{language}.mo").open("rb") as file:
            translated = GNUTranslations(file).gettext(message)
        assert translated != message
        return translated

    return translate


def switch_to(tablet, language, *, second=False):
    tablet.go_home()
    tablet.visit_grown_ups()
    tablet.select_language(language, second=second)


def left_edge(tablet, selector):
    return tablet.page.locator(selector).first.bounding_box()["x"]


@every_area
@pytest.mark.parametrize("language", ["de", "ar", "ru", "ja"])
def test_no_screen_clips_its_text_on_a_phone(tablet, language, area):
    switch_to(tablet, language)
    tablet.resize(PHONE)
    stops = tour(tablet, area)
    found = [f"{stop}: {problem}" for stop in stops for problem in tablet.layout_problems()]
    assert tablet.count(f"html[lang={language}]")
    assert not found, "\n".join(found)


def test_arabic_mirrors_the_layout_but_not_a_monster(tablet):
    def sides():
        tablet.resume(positions.monsters("", help=(2, 2)))
        arms = (f".limb[data-slot={side}-arm] img" for side in ("left", "right"))
        pairs = ((".bar .round", ".bar .mute"), (".panel", ".panel + .panel"), arms)
        return [left_edge(tablet, one) < left_edge(tablet, other) for one, other in pairs]

    bar, players, arms = sides()
    switch_to(tablet, "ar")
    assert tablet.count("html[lang=ar][dir=rtl]")
    assert sides() == [not bar, not players, arms]


@pytest.mark.journey
def test_changing_the_language_in_mid_game_keeps_the_game(tablet, translate):
    tablet.resume(positions.pictures("large 0", "small 0", "turn-back"))
    before = tablet.stored(f"game:{PICK}")
    tablet.press("pause")
    tablet.visit_grown_ups()
    tablet.select_language("fr")
    tablet.press("arrow-fat-left")
    tablet.until(TURN)
    assert (tablet.stored(f"game:{PICK}"), tablet.count(".winnings .won")) == (before, 1)
    tablet.install_voices(voice("en-US"), voice("fr-CA"))
    tablet.make("large 0")
    assert [(line["voice"], line["text"]) for line in tablet.said] == [
        ("fr-CA", translate("fr", NEST))
    ]


@pytest.mark.parametrize("has_voice", [True, False])
def test_a_second_language_is_captioned_and_has_its_own_voice_or_none(tablet, translate, has_voice):
    switch_to(tablet, "es", second=True)
    tablet.press("hourglass")
    tablet.resume(positions.pictures())
    tablet.install_voices(voice("en-US"), voice("es-MX", local=has_voice))
    tablet.make("large 0")
    tablet.wait(6)
    assert tablet.text(".caption [lang=es]") == translate("es", NEST)
    first, *second = tablet.said
    assert (first["voice"], first["text"]) == ("en-US", NEST)
    assert [(line["voice"], line["text"]) for line in second] == [
        ("es-MX", translate("es", NEST))
    ] * has_voice
    assert all(line["start"] - first["end"] >= 2000 for line in second), "no time to say it first"


def test_a_language_that_cannot_be_fetched_leaves_the_one_in_use(tablet):
    switch_to(tablet, "es", second=True)
    with tablet.page.context.route("**/words/ta.json", lambda route: route.fulfill(body="")):
        tablet.tap(".second-language", "[data-language=ta]")
        tablet.until(".notice")
    assert tablet.value("settings").second_language == "es"


def test_a_launch_loads_only_its_own_language_and_falls_back_if_that_fails(tablet):
    tablet.prefer(language="ar")
    asked = []
    with tablet.page.context.route(
        "**/*.mo", lambda route: asked.append(route.request.url) or route.fulfill(body="")
    ):
        tablet.launch().reaches("home")
    assert {url.rpartition("/")[2] for url in asked} == {"ar.mo"}
    assert "could not be loaded" in tablet.text(".notice")
    assert tablet.count("html[lang=en][dir=ltr]")
    assert tablet.text("#home h1") == "Piece by Piece"


def test_a_language_is_found_by_either_name_and_its_things_are_dealt_and_said(tablet, site):
    names = json.loads((site / "vendor/words/ur.json").read_bytes())
    tablet.teach(PICK, "warm-up")
    tablet.go_home()
    tablet.visit_grown_ups()
    tablet.tap(".second-language")
    tablet.until("dialog input")
    assert tablet.count("button.language") > 100
    for name in "urdu", "اردو":
        tablet.page.fill("dialog input", name)
        assert tablet.text("button.language:not([hidden]) bdi") == "اردو"
    tablet.tap("[data-language=ur]")
    tablet.until(".second-language + .note")
    assert "Urdu has words only for" in tablet.text(".second-language + .note")
    tablet.go_home()
    tablet.install_voices(voice("en-US"), voice("ur-PK"))
    tablet.tap(on_home(PICK, ".cover"))
    tablet.make("large 0")
    assert all(name.startswith("tower_") for name in tablet.saved(PICK).pictures)
    tablet.until("[data-tap^=small]")
    tablet.tap("[data-tap^=small]")
    tablet.until(".caption [lang=ur]")
    assert (word := tablet.text(".caption [lang=ur]")) in names.values()
    tablet.wait(4)
    assert ("ur-PK", word) in [(line["voice"], line["text"]) for line in tablet.said]
