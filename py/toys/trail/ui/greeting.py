"""The moment at which a child meets a new monster."""

from functools import partial

from engine.i18n import _
from engine.lines import S_, line
from monsters.ui.creature import Creature
from monsters.ui.figure import one_colour
from monsters.words import NAMES
from ui.page import dom
from ui.page.dom import el
from ui.services import Ui


async def greet(ui: Ui, colour: str) -> bool:
    """Show the monster, large and ticklish. Return whether the child goes on to the game."""
    name, creature = line(NAMES[colour]), Creature(ui, one_colour(colour))
    dialog = ui.dialogs.new("greeting-card", name.text)

    def show_off() -> None:
        creature.dance()
        ui.motion.burst(dom.box(creature.element), 16)

    ui.sound.play("magic")
    ui.speech.say([line(S_("Say hello to the new monster!")), name])
    ui.scope.later(0.5, show_off)
    play = ui.widgets.round_button("play", _("Play"), partial(dialog.answer, "play"), "main.big")
    dom.set_attributes(play, autofocus="")
    stand = el("div.newcomer", creature.element, data_family=colour)
    return bool(await dialog.ask(stand, el("h2", name.text), play))
