"""Pick-A-Part: a memory game about wholes and their parts."""

from engine.game import Game, Traits
from engine.i18n import N_
from games.pick_a_part import computer, merit, rules, state

GAME = Game(
    id="pick-a-part",
    title=N_("Pick-A-Part"),
    players=range(1, 5),
    position=1,
    options=state.Options,
    start=rules.start,
    legal_moves=rules.legal_moves,
    play=rules.play,
    view=state.view,
    choose=computer.choose,
    played_well=merit.played_well,
    traits=Traits(
        help_option="help",
        team_option="together",
        long_day_option="long_day",
        round_table_option="round_table",
        picture_count_option="pictures",
        kept_by_presets=("deck", "labels", "level", "keep_level"),
    ),
)
