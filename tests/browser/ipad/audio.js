// Web Audio as on an iPad in silent mode. The nodes are real, and the context's state is a model.
// - A context starts only inside a gesture, and until then resume() stays pending
//   (AudioContext::willBeginPlayback and resumeRendering, WebCore/Modules/webaudio).
// - After the background or an interruption it says "running" while its clock stands still
//   (WebKit bug 263627). A real one does so only now and then.
// - Silent mode mutes it unless the session's type is "playback" (DOMAudioSession.cpp), and that
//   type refuses the microphone.
{
  const contexts = [];
  let isInGesture = false;

  Object.assign((window.ipad ??= {}), {
    heard: [], // the sources that reached the speaker
    audioContexts: contexts,
    interruptAudio: () => contexts.forEach((context) => context.freeze("suspended")),
  });

  for (const kind of ["pointerup", "touchend", "mousedown", "click", "keydown"]) {
    const note = (event) => {
      if (!event.isTrusted) return;
      isInGesture = true;
      setTimeout(() => (isInGesture = false));
    };
    addEventListener(kind, note, true);
  }

  const freezeIfHidden = () => document.hidden && contexts.forEach((context) => context.freeze("running"));
  addEventListener("visibilitychange", freezeIfHidden, true);

  window.AudioContext = class extends AudioContext {
    #state = "suspended";
    #mayStart = false;
    #frozenAt = null;
    #waiting = [];

    constructor(options) {
      super(options);
      contexts.push(this);
    }

    get state() {
      return this.#state;
    }

    get currentTime() {
      return this.#frozenAt ?? (this.#mayStart ? super.currentTime : 0);
    }

    resume() {
      const resumed = new Promise((resolve) => this.#waiting.push(resolve));
      this.#mayStart ||= isInGesture;
      if (this.#mayStart) setTimeout(() => this.#run());
      return resumed;
    }

    close() {
      this.#state = "closed";
      return super.close();
    }

    freeze(state) {
      if (this.#state !== "running") return;
      this.#frozenAt = this.currentTime;
      this.#state = state;
    }

    sound(source) {
      if (this.#state === "suspended") this.#waiting.push(() => this.sound(source));
      else if (this.#state === "running" && this.#frozenAt === null && navigator.audioSession.type === "playback") {
        ipad.heard.push({ seconds: source.buffer.duration, pitch: source.playbackRate.value });
      }
    }

    #run() {
      if (this.#state === "closed") return;
      this.#state = "running";
      this.#waiting.splice(0).forEach((call) => call());
    }
  };

  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...times) {
    start.apply(this, times);
    if (contexts.includes(this.context)) this.context.sound(this);
  };

  navigator.audioSession = { type: "auto" };

  if (window.MediaDevices) { // A blank page has none.
    const { getUserMedia } = MediaDevices.prototype;
    MediaDevices.prototype.getUserMedia = async function (wanted) {
      if (wanted.audio && !["auto", "play-and-record"].includes(navigator.audioSession.type)) {
        throw new DOMException("The audio session does not allow recording.", "InvalidStateError");
      }
      return getUserMedia.call(this, wanted);
    };
  }
}
