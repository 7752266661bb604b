"""A small child's hands: seeded taps, drags and keys, aimed mostly at what looks pressable."""

from random import Random

# No answer to the gate's sum is made of these digits, so that the gate cannot open by luck.
KEYS = """
    Enter Enter Space Space Tab Tab Shift+Tab Escape Backspace Delete Control+a Control+z
    ArrowLeft ArrowRight ArrowUp ArrowDown a x 1 7
"""
TARGETS = """() => {
  const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  return [...top.querySelectorAll("button, a, input, select, summary, label")].flatMap((target) => {
    const { x, y, width, height } = target.getBoundingClientRect();
    const spot = { x: x + width / 2, y: y + height / 2 };
    return width && spot.y > 0 && spot.y < innerHeight ? [spot] : [];
  });
}"""


class Masher:
    def __init__(self, tablet, seed, after_launch):
        self._after_launch = after_launch
        self._tablet = tablet
        self._random = Random(seed)

    def mash(self):
        """Does one thing, lets a little time pass, and returns what it did."""
        weights = {self._tap: 10, self._double_tap: 2, self._slap: 2, self._drag: 3, self._keys: 3}
        weights |= {
            self._visit_another_app: 1,
            self._turn: 1,
            self._reload: 0.3,
            self._switch_child: 0.5,
        }
        [action] = self._random.choices(list(weights), list(weights.values()))
        done = action()
        self._tablet.wait(self._random.choice((0, 0.1, 0.4, 0.4, 1, 3)))
        self._check_that_the_table_lives()
        return f"{action.__name__.strip('_')} {done}"

    def _check_that_the_table_lives(self):
        """A table in front comes to offer a tap, or a computer makes a move on it."""
        if self._tablet.screen == "table":
            moved = f"body:not([data-screen=table][data-moves='{self._tablet.moves}'])"
            self._tablet.until(f"[data-tap], dialog[open], {moved}")

    def _visit_another_app(self):
        self._tablet.put_in_background(True)
        self._tablet.wait(self._random.choice((0, 5)))
        self._tablet.put_in_background(False)

    def _turn(self):
        self._tablet.resize(tuple(self._tablet.page.viewport_size.values())[::-1])

    def _reload(self):
        self._tablet.launch()
        self._after_launch()

    def _switch_child(self):
        self._tablet.go_home()
        self._tablet.tap(".greeting .who", f"dialog .child:nth-child({self._random.randint(1, 2)})")

    def _spots(self, count):
        targets, random = self._tablet.page.evaluate(TARGETS), self._random
        width, height = self._tablet.page.viewport_size.values()
        anywhere = [{"x": random.randrange(width), "y": random.randrange(height)} for _ in range(3)]
        return random.sample(targets + anywhere, count)

    def _touch(self, *spots):
        self._tablet.touch("touchStart", *(spot | {"id": n} for n, spot in enumerate(spots)))
        self._tablet.touch("touchEnd")
        return spots

    def _tap(self):
        return self._touch(*self._spots(1))

    def _double_tap(self):
        return self._touch(*self._tap())

    def _slap(self):
        return self._touch(*self._spots(3))

    def _drag(self):
        start, end = self._spots(2)
        self._tablet.touch("touchStart", start)
        self._tablet.touch("touchMove", {axis: (start[axis] + end[axis]) / 2 for axis in "xy"})
        self._tablet.touch("touchMove", end)
        self._tablet.touch(self._random.choice(("touchEnd", "touchEnd", "touchCancel")))
        return start, end

    def _keys(self):
        keys = self._random.choices(KEYS.split(), k=4)
        for key in keys:
            self._tablet.page.keyboard.press(key)
        return keys
