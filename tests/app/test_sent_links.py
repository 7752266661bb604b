"""Every kind of link that the app writes survives a messenger, as a real link detector shows."""

import html

import pytest
from hypothesis import given
from hypothesis import strategies as st
from linkify_it import LinkifyIt

from engine.links import link_in, parse_link, read_link, write_link
from engine.options import BadSetup
from engine.seats import seats_for
from engine.setup import Setup
from games import GAMES
from monsters.parts import ALL_COLOURS, WILD
from toys.workshop.postcards import Draft, link_to, read_postcard

SITE = "https://example.org/piece-by-piece/"
SENTENCES = st.sampled_from(["{}", "Look: {}.", "({})", "Play {}, please!", "“{}”", "<{}>", "{}!"])
DRAFTS = st.builds(
    Draft.of,
    st.tuples(*[st.sampled_from(["", WILD, *ALL_COLOURS])] * 6),
    st.just("")
    | st.lists(st.text("rgw", max_size=3), min_size=6, max_size=6).filter(any).map(",".join),
)


def arrivals(link, sentence):
    """The link as a detector finds it, as a mailer escapes it, and pasted with its sentence."""
    assert link[-1].isalnum()
    message = sentence.format(SITE + link)
    [found] = LinkifyIt().match(message)
    return [parse_link(each) for each in (found.url, html.escape(found.url), link_in(message))]


@given(DRAFTS, SENTENCES)
def test_a_postcard(draft, sentence):
    assert all(read_postcard(link) == draft for link in arrivals(link_to(draft), sentence))


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("make-a-monster", {}),
        ("make-a-monster", {"help": (2, 0)}),
        ("pick-a-part", {"pictures": 4, "points": (1, 0, 0)}),
        ("pick-a-part", {"deck": f"deck-{7:020x}"}),
    ],
)
@given(seed=st.none() | st.integers(0, 99), pace=st.sampled_from(["", "tap"]), sentence=SENTENCES)
def test_a_set_up(game, options, seed, pace, sentence):
    setup = Setup.checked(GAMES[game], seats_for(["person", "hard"]), options)
    for link in arrivals(write_link(GAMES[game], setup, seed, pace), sentence):
        assert (*read_link(GAMES[game], link), link.get("pace", "")) == (setup, seed, pace)


def test_a_misspelt_option_is_still_refused_by_name():
    with pytest.raises(BadSetup, match="picturs"):
        read_link(GAMES["pick-a-part"], parse_link("#game=pick-a-part&amp;picturs=4."))


def test_a_decks_name_keeps_its_own_last_mark():
    assert parse_link("#game=pick-a-part&deck=Wow!")["deck"] == "Wow!"
