"""A postcard carries a monster in a link."""

import json
from urllib.parse import parse_qsl

import pytest

from engine.options import BadSetup
from monsters.album import LONGEST_ID, Album, workshop_id
from toys.workshop.postcards import Draft, link_to, read_postcard
from toys.workshop.workbench import Workbench, read_workbench


def keys_of(link):
    return dict(parse_qsl(link.removeprefix("#"), keep_blank_values=True))


@pytest.mark.parametrize(
    ("draft", "link"),
    [
        (Draft({"head": "pink", "body": "green"}), "#monster=pink,green"),
        (Draft(), "#monster=none"),
        (Draft({"right-leg": "wild"}, ",,,,,rg"), "#monster=,,,,,wild&paint=,,,,,rg"),
    ],
)
def test_a_postcard_arrives_as_it_was_sent_whatever_keys_follow(draft, link):
    assert link_to(draft) == link
    assert read_postcard(keys_of(f"{link}&hat=tall")) == draft


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("#monster=pink,,,,,,green", "six entries.* has 7"),
        ("#monster=pink,plaid,,,,", "cannot be “plaid”"),
        ("#monster=pink,,,,,&paint=zzz", "“paint”"),
    ],
)
def test_a_bad_postcard_names_its_cause(link, cause):
    with pytest.raises(BadSetup, match=cause):
        read_postcard(keys_of(link))


def test_a_new_part_comes_unpainted_and_a_painted_twin_is_another_monster():
    draft = Draft.of(("purple",) * 6, "r,g,,,,")
    assert workshop_id(draft.parts, "") != workshop_id(draft.parts, draft.paint)
    assert len(workshop_id(draft.parts, draft.paint)) <= LONGEST_ID
    draft.put("head", "blue")
    assert draft.paint == ",g,,,,"
    draft.put("body", "blue")
    assert draft.paint == ""


@pytest.mark.parametrize(
    "link", ["#monster=pink,green,,,,&paint=r,,,,,", "#monster=pink,green&paint=r"]
)
def test_a_released_postcard_opens_with_or_without_its_last_commas(link):
    assert read_postcard(keys_of(link)) == Draft({"head": "pink", "body": "green"}, "r,,,,,")


def test_a_postcard_puts_no_half_built_monster_out_of_reach():
    own, postcard = Draft({"head": "pink"}), Draft({"body": "blue"})
    bench = Workbench([own])
    assert bench.take_up(Album(), postcard) == postcard
    bench = read_workbench(json.loads(json.dumps(bench.record())))
    bench.take_up(Album()).clear()
    assert bench.take_up(Album()) == own
