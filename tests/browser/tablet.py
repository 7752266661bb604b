"""A touch screen that tests share, since a launch takes seconds.

Its time stands still until a test waits for something (see tablet.js), so games run at their true
pace in no time, and alike on a busy machine. Buttons are found by their pictures, in any language.
"""

import json
import re
from dataclasses import replace
from math import dist, prod
from pathlib import Path
from zlib import crc32

from app.records import all_kinds
from engine.computer import choose_move
from engine.records import dump
from engine.saves import read_save
from games import GAMES
from games.make_a_monster.casting import Cast
from player import link
from storage.children import ROSTER, Child, Roster, read_roster
from storage.kinds import DEVICE, key_of
from storage.lessons import Lessons
from storage.playing import PLAYING, Playing
from storage.settings import Settings

PICK, MONSTER = "pick-a-part", "make-a-monster"
TABLET, PHONE = (1080, 810), (390, 844)
PREFIX = "piece-by-piece:"
CHILD = Child("0123456789ab", "panda", "red")
"""The one child whom the shared tablet has at the start of a test."""
KINDS = {kind.name: kind for kind in (ROSTER, PLAYING, *all_kinds(GAMES))}
TURN = "[data-tap]:not(.show), body[data-screen=result]"

MEASURE = Path(__file__).with_name("measure.js").read_text("utf-8")
CLOSE_NOTICES = "document.querySelectorAll('.notice').forEach((each) => each.remove())"
UNTIL = "async (selector) => Boolean(await clock.until(selector))"
OFFERED = "[...document.querySelectorAll('[data-tap]')].map((button) => button.dataset.tap)"
NEXT_TURN = f"""async (selector) =>
  (await clock.until(selector)) && [Number(document.body.dataset.moves), {OFFERED}]"""
FOLLOW = """async (hash) => {
  delete document.body.dataset.screen; // so that the same screen anew counts too
  location.hash = hash;
  await new Promise((done) => addEventListener("hashchange", done, { once: true }));
  await clock.until("body[data-screen]");
}"""
AIM = """async (selector) => {
  const target = await clock.until(selector);
  if (!target) return { problem: "never came" };
  for (let frame = 0; ; frame++) {
    target.scrollIntoView({ block: "center" });
    const { x, y, width, height } = target.getBoundingClientRect();
    const spot = { x: x + width / 2, y: y + height / 2 };
    const hit = document.elementFromPoint(spot.x, spot.y);
    if (target.contains(hit)) return spot;
    if (frame === 5) return { problem: `is under ${hit?.outerHTML.slice(0, 200)}` };
    await new Promise(requestAnimationFrame);
  }
}"""
PAINT = """(wanted) => {
  if (!window.blank) {
    document.adoptedStyleSheets.push((window.blank = new CSSStyleSheet({ media: "screen" })));
  }
  blank.replaceSync(wanted ? "" : "html { opacity: 0 }");
}"""
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""
BREAK_NEXT_DIALOG = """() => {
  window.spoiled = true; // After an error, the home screen may reload the page.
  const { showModal } = HTMLDialogElement.prototype;
  HTMLDialogElement.prototype.showModal = function () {
    HTMLDialogElement.prototype.showModal = showModal;
    this.remove();
    throw new Error("a fault for the test");
  };
}"""


def voice(lang, *, local=True, ms_per_letter=60):
    """With `ms_per_letter=None` it never reports its end."""
    name = lang if local else f"{lang} online"
    return {"name": name, "lang": lang, "localService": local, "msPerLetter": ms_per_letter}


def icon(name):
    """The button with this picture, in the open dialog if there is one."""
    within = ":is(dialog[open], body:not(:has(dialog[open])) .screen:not([hidden]))"
    return f"{within} button:has(.icon-{name})"


def screen(name):
    return f"body[data-screen={name}]"


def on_home(game, button):
    return f"[data-screen=home] [data-game={game}] {button}"


def stored_records(page):
    """What localStorage holds, by name. The snapshot's notes come and go, so they are left out."""
    stored = page.evaluate("({ ...localStorage })")
    records = {key.removeprefix(PREFIX): text for key, text in stored.items() if PREFIX in key}
    return {name: text for name, text in records.items() if not name.startswith("snapshot:")}


def near_the_end(save, moves_left=1):
    """Plays a game on, with every person playing well, and takes its last moves back."""
    match = save.match
    while (seat := match.to_move) is not None:
        match.play(choose_move(match, "hard" if seat in save.people else save.seats[seat].player))
    match.rewind(len(match.moves) - moves_left)
    return save


class Tablet:
    def __init__(self, page):
        self.page = page
        self._last_spot = (-100, -100)
        self.cdp = page.context.new_cdp_session(page)
        page.add_init_script(path=Path(__file__).with_suffix(".js"))

    def launch(self, address=None):
        """Opens an address, or with none reloads."""
        if address is None:
            self.page.reload()
        else:
            self.page.goto(address)
        self.page.wait_for_selector("body:not([data-screen=loading])", state="attached")
        self.cdp.send("Animation.setPlaybackRate", {"playbackRate": 0})
        return self

    def seed(self, text):
        """From now on, all that the app leaves to chance follows from this text."""
        self.page.evaluate("(seed) => { window.name = seed }", crc32(text.encode()))

    # Time

    def until(self, selector):
        assert self.page.evaluate(UNTIL, selector), f"no {selector} on {self._summary()}"

    def reaches(self, name):
        self.until(screen(name))

    def wait(self, seconds):
        self.page.evaluate("(ms) => clock.pass(ms)", seconds * 1000)

    @property
    def seconds(self):
        return self.page.evaluate("clock.now") / 1000

    # Looking and listening

    @property
    def screen(self):
        return self.page.evaluate("document.body.dataset.screen")

    @property
    def moves(self):
        return int(self.page.evaluate("document.body.dataset.moves"))

    def count(self, selector):
        return self.page.evaluate("(all) => document.querySelectorAll(all).length", selector)

    def text(self, selector):
        """Without the marks that isolate a name."""
        texts = self.page.locator(selector).all_text_contents()
        return re.sub("[\u2068\u2069]", "", " ".join(" ".join(texts).split()))

    def _summary(self):
        return f"{self.screen}: {self.text('.notice, .screen:not([hidden]), dialog')}"

    def winners(self):
        won = "all => all.flatMap((panel, seat) => panel.matches('.winner') ? [seat] : [])"
        return self.page.eval_on_selector_all(".podium .panel", won)

    def offered(self):
        return self.page.evaluate(OFFERED)

    def layout_problems(self, smallest_tap=44):
        self.until("body")
        return self.page.evaluate(MEASURE, {"smallestTap": smallest_tap})

    def install_voices(self, *voices):
        self.page.evaluate("(voices) => Object.assign(speechSynthesis, {voices, said: []})", voices)
        self.page.evaluate("speechSynthesis.onvoiceschanged?.({})")

    @property
    def said(self):
        return self.page.evaluate("speechSynthesis.said")

    def resize(self, size):
        if self.page.viewport_size != (wanted := {"width": size[0], "height": size[1]}):
            self.page.set_viewport_size(wanted)
            self.page.wait_for_function("([w, h]) => innerWidth == w && innerHeight == h", arg=size)
            self.next_frame()

    def put_in_background(self, is_hidden):
        self.page.evaluate(HIDE, is_hidden)
        self.wait(0.1)

    def paint(self, wanted):
        """Layout and touch work as ever in a page that is not painted, and take less time."""
        self.page.evaluate(PAINT, wanted)

    def screenshot(self, path):
        self.paint(True)
        self.page.screenshot(path=path)

    def next_frame(self):
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")

    # Tapping

    def aim(self, selector):
        """Waits for something, and returns its middle, which nothing may cover."""
        spot = self.page.evaluate(AIM, selector)
        assert "problem" not in spot, f"{selector} {spot['problem']} on {self._summary()}"
        return spot

    def touch(self, kind, *fingers):
        self.cdp.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(fingers)})

    def tap(self, *selectors):
        for selector in selectors:
            spot = self.aim(selector)
            if dist(spot.values(), self._last_spot) < 50:  # two taps meant, not one double tap
                self.wait(0.4)
                spot = self.aim(selector)
            self._last_spot = tuple(spot.values())
            self.touch("touchStart", spot)
            self.touch("touchEnd")
            self.wait(0.005)  # Some of the answer to a tap comes a frame later.

    def press(self, *icons):
        self.tap(*map(icon, icons))

    def choose(self, *labels):
        self.tap(*(f'[aria-label="{label}"]' for label in labels))

    def gate_answer(self):
        self.until("dialog.gate")
        return str(prod(map(int, re.findall(r"\d+", self.text(".gate .sum")))))

    def pass_gate(self):
        self.page.keyboard.insert_text(self.gate_answer())
        self.page.keyboard.press("Enter")
        self.until("body:not(:has(dialog.gate))")

    def unlock_tools(self):
        """Opens the padlock under a monster in the gallery, unless it is open."""
        self.until(".spotlight")
        if not self.count(".spotlight .tile"):
            self.press("lock-simple")
            self.pass_gate()

    def visit_grown_ups(self):
        """From the home screen or the pause menu."""
        self.press("gear-six")
        self.pass_gate()
        self.reaches("grown-ups")

    def select_language(self, code, *, second=False):
        if second:
            self.until(".second-language")
            self.page.evaluate("document.querySelector('.second-language').dataset.old = ''")
            self.tap(".second-language", f"button[data-language='{code}']")
            self.until(".second-language:not([data-old])")
        else:
            self.page.locator("select").first.select_option(code)
            self.until(f"option[value='{code}'][selected]")

    # Storage

    @property
    def children(self):
        return read_roster(json.loads(self.stored("children") or dump(Roster().record()))).children

    def key(self, name, child=None):
        """A record's key. By default a child's record is that of this tab's child."""
        if name in KINDS and KINDS[name].owner == "device":
            return PREFIX + KINDS[name].key(DEVICE)
        playing = self.page.evaluate("(key) => sessionStorage[key]", self.key("playing"))
        child = child or json.loads(playing or "{}").get("child") or CHILD.id
        return PREFIX + key_of(name, child)

    def stored(self, name, child=None):
        return self.page.evaluate("(key) => localStorage.getItem(key)", self.key(name, child))

    def value(self, name, child=None):
        text = self.stored(name, child)
        return KINDS[name].read(json.loads(text)) if text else KINDS[name].type()

    def store(self, name, text, child=None):
        entry = [self.key(name, child), text]
        self.page.evaluate("([key, text]) => localStorage.setItem(key, text)", entry)

    def keep(self, value, child=None):
        """Stores a record as another tab would, so the page takes it over at its next screen."""
        name = next(kind.name for kind in KINDS.values() if kind.type is type(value))
        self.store(name, dump(value.record()), child)

    def prefer(self, **settings):
        self.keep(Settings(**settings))

    def teach(self, *lessons, child=None):
        self.keep(Lessons(lessons), child)

    def have(self, *children):
        """Gives the tablet these children and no others. The first of them plays."""
        self.keep(Roster(children))
        playing = [self.key("playing"), dump(Playing(*(c.id for c in children[:1])).record())]
        self.page.evaluate(
            "([key, text]) => { sessionStorage[key] = localStorage[key] = text }", playing
        )

    def bring_in(
        self,
        file,
    ):
        """Opens a file, agrees to what it will do, and returns the notice that follows."""
        self.page.evaluate(CLOSE_NOTICES)
        self.page.locator(".screen:not([hidden]) input[type=file]").first.set_input_files(file)
        self.page.wait_for_selector(".notice, dialog.arrival", state="attached")
        if self.count("dialog.arrival"):
            self.tap("dialog.arrival .pill.main")
            self.page.wait_for_selector(".notice", state="attached")
        told = self.text(".notice")
        self.page.evaluate(CLOSE_NOTICES)
        self.next_frame()
        return told

    def enrol(self, *names):
        """Gives the tablet children of these names, and returns them. The first of them plays."""
        roster = Roster((replace(CHILD, name=names[0]),))
        for name in names[1:]:
            roster = roster.with_children([roster.new_child(name)])
        self.have(*roster.children)
        return roster.children

    def put(self, save):
        self.store(f"game:{save.match.game.id}", dump(save.record()))

    def saved(self, game):
        return read_save(json.loads(self.stored(f"game:{game}")), GAMES)

    # Games

    def follow(self, address):
        self.page.evaluate(FOLLOW, address)

    def start(self, game, **options):
        self.follow(link(game, **options))
        self.until(TURN)

    def set_up(self, game, *labels):
        """Makes choices in set-up, as a family that needs no lessons."""
        self.prefer(pace="quick")
        self.teach(game, "take", "give", "wild", "scientist")
        self.go_home()
        self.tap(on_home(game, "[data-home^=setup]"))
        self.choose(*labels)

    def leave(self, game=MONSTER):
        """From anywhere to a set-up screen, where nothing runs."""
        self.follow(f"#game={game}&seed=none")

    def go_home(self):
        if not self.count("body[data-screen=setup]:not(:has(dialog))"):
            self.leave()
        self.wait(0.4)  # Back lies where Pause does
        if self.screen != "home":  # The lock allows no set-up.
            self.press("arrow-fat-left")

    def resume(self, save):
        """Opens a position that the test has prepared."""
        self.go_home()
        self.put(save)
        self.tap(on_home(save.match.game.id, ".cover"))
        self.until(TURN)

    def finish(self, save):
        """Opens the result that good play from a position leads to, by way of its last move."""
        self.resume(near_the_end(save))
        return self.play(save.match.game.id)

    def play_the_ending(self, game):
        """Skips the middle of the game on the table, and returns the finished save."""
        self.until(TURN)
        self.resume(near_the_end(self.saved(game), moves_left=3))
        return self.play(game)

    def turn(self):
        """Waits for a person's turn or the end. Returns the moves made and the taps on offer."""
        turn = self.page.evaluate(NEXT_TURN, TURN)
        assert turn, f"no turn on {self._summary()}"
        return turn

    def make(self, move, press=None):
        """Taps whatever a move takes: a cover, a card in the hand, a choice."""
        for _tap in range(3):
            before, offered = self.turn()
            keys = [key for key in offered if key in ("cover", move)]
            keys += [key for key in offered if key.split()[0] == _card_of(move)]
            assert keys, f"nothing to tap for {move!r} among {offered}"
            (press or self.tap)(f'[data-tap="{keys[0]}"]')
            if self.moves != before:
                return
        raise AssertionError(f"Tapping did not make the move {move!r}.")

    def play(self, game, choose=lambda match: choose_move(match, "hard"), press=None):
        """Plays every person's seat to the end, and returns the finished save."""
        for _move in range(600):
            self.until(TURN)
            save = self.saved(game)
            if save.match.to_move is None:
                self.reaches("result")
                return save
            cast = Cast(save.pictures if game == MONSTER else ())
            self.make(cast.shown(choose(save.match)), press)
        raise AssertionError("The game does not end.")


def _card_of(move):
    verb, *rest = move.split()
    if verb in ("take", "give"):
        return f"take-{rest[0]}"
    return rest[0] if verb in ("place", "discard") else verb
