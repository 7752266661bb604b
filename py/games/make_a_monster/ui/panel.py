"""One player's place in the meadow: their name, their monster, and in the Challenge their goal."""

from collections.abc import Callable

from engine.i18n import _
from engine.lines import Line
from engine.seats import Seat
from games.make_a_monster.goals import Goal, shown_goal
from games.make_a_monster.narration import goal_lines
from games.make_a_monster.state import Options, View
from games.make_a_monster.ui.hands import SmallHand
from monsters.parts import Monster
from monsters.ui.creature import Creature
from monsters.ui.figure import NO_PARTS, Figure, one_colour
from ui.page import art, dom, players
from ui.page.dom import el
from ui.page.element import Element
from ui.play.character import Character
from ui.services import Ui

Say = Callable[[list[Line]], object]


class Panel:
    """A player's name tag, monster and goal."""

    def __init__(self, ui: Ui, number: int, seat: Seat, options: Options, say: Say) -> None:
        self._number = number
        self.creature = Creature(ui)
        self.hand = SmallHand(giving=options.together)
        self._goal = _GoalPicture(ui, self.creature, say) if options.challenge else None
        self.robot = None if seat.is_person else Character(ui, seat)
        tag = players.name_tag(seat, options.help[number])
        if self.robot:
            dom.find(tag, ".avatar").replaceWith(self.robot.element)
        sign = el("div.signpost", tag, self.hand.element)
        stand = el("div.stand", self.creature.element)
        self.element = el("div.panel", sign, stand, data_colour=seat.colour)
        if self._goal:
            self.element.append(self._goal.bubble)

    def draw(self, view: View) -> None:
        self.creature.draw(view.monsters[self._number])
        self.draw_goal(view)

    def draw_goal(self, view: View) -> None:
        if self._goal:
            self._goal.draw(shown_goal(view, self._number), view.monsters[self._number])

    def offer_stops(self, offered: bool) -> None:
        """Set whether a keyboard or a switch stops at this monster and its goal.

        Only the mover's are stops.
        """
        self.creature.offer_tickling(offered)
        if self._goal:
            self._goal.bubble.tabIndex = 0 if offered else -1


class _GoalPicture:
    """The thought bubble that shows a player's goal. Parts that do not belong to it turn grey."""

    def __init__(self, ui: Ui, creature: Creature, say: Say) -> None:
        self._ui = ui
        self._creature = creature
        self._shown: tuple[Goal, Monster] | None = None
        self._lines: list[Line] = []
        self._dream = Figure()
        self.bubble: Element = ui.widgets.button(
            "goal", lambda: say(self._lines), self._dream.element, art.image("noto/crown")
        )

    def draw(self, goal: Goal, monster: Monster) -> None:
        if (goal, monster) == self._shown:
            return
        if self._shown and self._shown[0].colour != goal.colour:
            self._ui.motion.pop(self.bubble)
        self._shown = goal, monster
        self._lines = goal_lines(goal)
        self._dream.draw(one_colour(goal.colour) if goal.colour else NO_PARTS)
        self._creature.mark_wrong(goal.lacks)
        self.bubble.hidden = not goal.lacks
        words = " ".join(line.text for line in self._lines)
        label = _("Goal: {goal}").format(goal=words)
        dom.set_attributes(self.bubble, aria_label=label, data_family=goal.colour)
