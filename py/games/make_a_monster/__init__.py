"""Make a Monster: collect six parts, and take the ones you lack."""

from engine.game import Game, Traits
from engine.i18n import N_
from games.make_a_monster import computer, merit, rules, state

GAME = Game(
    id="make-a-monster",
    title=N_("Make a Monster"),
    players=range(2, 5),
    position=2,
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
    ),
)
