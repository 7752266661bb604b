"""Pick-A-Part as the page sees it."""

from random import Random

from engine.saves import Save
from engine.setup import Setup
from games.pick_a_part import GAME, explain, outcome
from games.pick_a_part.scenes import SCENES
from games.pick_a_part.table import PickAPartTable
from ui.kit import Kit


async def _deal(setup: Setup, seed: int) -> Save:
    save = Save.dealt(GAME, setup, seed)
    save.pictures = tuple(Random(seed).sample(list(SCENES), setup.options["pictures"]))
    return save


KIT = Kit(
    game=GAME,
    little_ones={"pictures": 4, "auto_collect": True},
    table=PickAPartTable,
    preset_picture=explain.preset_picture,
    option_controls=explain.option_controls,
    rules=explain.rules,
    outcome=outcome.outcome,
    deal=_deal,
    remember=outcome.remember_best,
)
