// Runs before the page does: a clock that only the test moves, seeded luck, and voices that take notes.

window.clock = {
  now: 1000,
  ready: [],
  timers: [],
  awaited: [],
  onTick() {},

  after(ms, call) {
    this.timers.push({ at: this.now + ms, call });
    this.timers.sort((a, b) => a.at - b.at);
  },

  async runReady() {
    while (this.ready.length) await this.ready.shift()();
  },

  async moveTo(time) {
    this.now = time;
    while (this.timers[0]?.at <= time) this.ready.push(this.timers.shift().call);
    await this.runReady();
    while (this.awaited.length) {
      await new Promise((resolve, reject) => {
        const patience = setTimeout(reject, 60000, new Error("A picture, database or dialog never answered."));
        Promise.allSettled(this.awaited.splice(0)).then(() => resolve(clearTimeout(patience)));
      });
      await new Promise((resolve) => setTimeout(resolve)); // Python hears of it a little later.
      await this.runReady();
    }
    this.onTick();
  },

  async pass(ms) {
    const end = this.now + ms;
    await this.moveTo(this.now);
    while (this.now < end) await this.moveTo(Math.min(end, this.timers[0]?.at ?? end));
  },

  // Lets time pass until something in the page matches, and returns it. Null if nothing ever does.
  async until(selector) {
    const deadline = Date.now() + 20000;
    await this.pass(0);
    // Captions come, and old offers go, a frame after a tap.
    const isThere = async () => document.querySelector(selector) && (await this.pass(1), document.querySelector(selector));
    for (let step = 1; !(await isThere()); step++) {
      if (Date.now() > deadline) return null;
      if (this.timers.length && step % 50) await this.moveTo(this.timers[0].at);
      else await new Promise((resolve) => setTimeout(resolve, 5)); // for files and databases
    }
    for (const animation of document.getAnimations()) {
      if (animation.effect.getTiming().iterations < Infinity) animation.finish();
    }
    return document.querySelector(selector);
  },
};

// These are all that Python knows of time.
performance.now = () => clock.now;
{
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => clock.runReady();
  scheduler.postTask = (call, { delay } = {}) => {
    if (delay > 0) clock.after(delay, call);
    else if (clock.ready.push(call) === 1) port2.postMessage(0);
  };
  const realFrame = requestAnimationFrame;
  const isPython = (call) => "destroy" in call;
  window.requestAnimationFrame = (call) =>
    isPython(call) ? scheduler.postTask(() => call(clock.now)) : realFrame(call);
}

// Python draws its deals, names and ids from here. Once a test has put a seed in the window's name,
// which outlasts a reload, they are the same in every run.
{
  const { getRandomValues } = Crypto.prototype;
  Crypto.prototype.getRandomValues = function (bytes) {
    if (!window.name) return getRandomValues.call(this, bytes);
    let state = Number(window.name);
    bytes.forEach((_byte, at) => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      bytes[at] = state >>> 24;
    });
    window.name = state;
    return bytes;
  };
}

// A picture is decoded in real time, so the clock stands still until it is.
{
  const { decode } = HTMLImageElement.prototype;
  HTMLImageElement.prototype.decode = function () {
    const done = decode.call(this);
    clock.awaited.push(done);
    return done;
  };
}

// The database answers in real time too, and so does a dialog that is told to close.
{
  const wait = (target, ...kinds) => {
    const answered = (done) => kinds.forEach((kind) => target.addEventListener(kind, done));
    clock.awaited.push(new Promise(answered));
    return target;
  };
  const [{ open }, { transaction }] = [IDBFactory.prototype, IDBDatabase.prototype];
  IDBFactory.prototype.open = function (...given) {
    return wait(open.apply(this, given), "success", "error");
  };
  IDBDatabase.prototype.transaction = function (...given) {
    return wait(transaction.apply(this, given), "complete", "abort");
  };
  const { close } = HTMLDialogElement.prototype;
  HTMLDialogElement.prototype.close = function (...given) {
    close.apply(this.open ? wait(this, "close") : this, given);
  };
}

// A clip is decoded in real time, which this clock would outrun. So the release seems to have no
// voice packs, unless a test adds voice_packs.js.
Object.defineProperty(window, "release", {
  configurable: true,
  set(value) {
    const packs = Object.keys(value.files).filter((name) => name.endsWith(".pack"));
    if (!window.clips) packs.forEach((name) => delete value.files[name]);
    Object.defineProperty(window, "release", { value });
  },
});

// The tablet passes for a Mac, whose local voices can be trusted with a name.
Object.defineProperty(navigator, "platform", { value: "MacIntel", configurable: true });

window.SpeechSynthesisUtterance = class {
  constructor(text) {
    this.text = text;
  }
};

let gesture = null; // It is under way for as long as it is being dispatched.
for (const kind of ["pointerup", "touchend", "click", "keydown"]) {
  addEventListener(kind, (event) => event.isTrusted && (gesture = event), true);
}

Object.defineProperty(window, "speechSynthesis", {
  value: {
    voices: [],
    said: [],
    isUnlocked: false,
    getVoices() {
      return this.voices;
    },
    resume() {},
    cancel() {
      this.said.forEach((line) => (line.end ??= clock.now));
    },
    speak(utterance) {
      const { text, voice, rate } = utterance;
      // WebKit drops every line, with no event, until one is asked for inside a gesture
      // (SpeechSynthesis::speak, WebCore/Modules/speech).
      this.isUnlocked ||= gesture?.eventPhase > Event.NONE;
      if (!this.isUnlocked || !text) return;
      utterance.onstart?.({});
      const line = { text, voice: voice?.name, rate, start: clock.now, end: null };
      this.said.push(line);
      const end = () => {
        line.end ??= clock.now;
        utterance.onend?.({});
      };
      if (voice?.msPerLetter) clock.after(text.length * voice.msPerLetter, end);
    },
  },
});
