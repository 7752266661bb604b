"""Make a Monster as the page sees it."""

from games.make_a_monster import GAME, explain, outcome
from games.make_a_monster.table import MonsterTable
from ui.kit import Kit

KIT = Kit(
    game=GAME,
    little_ones={"open_hands": True},
    table=MonsterTable,
    preset_picture=explain.preset_picture,
    option_controls=explain.option_controls,
    rules=explain.rules,
    outcome=outcome.outcome,
    encore=outcome.encore,
)
