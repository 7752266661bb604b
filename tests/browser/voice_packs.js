// Notes each clip and recording that is played, and makes the tablet's clock wait for decoding.
// `clips` has the bytes of each in base64, its start, its length and its peak.
{
  window.clips = [];
  const sounds = new WeakMap();
  const pending = new Set();
  const awaited = (promise) => {
    pending.add(promise);
    return promise.finally(() => pending.delete(promise));
  };

  const { arrayBuffer } = Blob.prototype;
  Blob.prototype.arrayBuffer = function () {
    return awaited(arrayBuffer.call(this));
  };

  const { decodeAudioData } = BaseAudioContext.prototype;
  BaseAudioContext.prototype.decodeAudioData = async function (data) {
    const sound = btoa(Array.from(new Uint8Array(data), (byte) => String.fromCharCode(byte)).join(""));
    const buffer = await awaited(decodeAudioData.call(this, data));
    sounds.set(buffer, sound);
    return buffer;
  };

  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...times) {
    start.apply(this, times);
    if (!sounds.has(this.buffer)) return;
    const peak = this.buffer.getChannelData(0).reduce((most, sample) => Math.max(most, sample), 0);
    clips.push({ sound: sounds.get(this.buffer), start: performance.now(), seconds: this.buffer.duration, peak });
  };

  if (window.clock) {
    const { runReady } = clock;
    clock.runReady = async function () {
      await runReady.call(this);
      while (pending.size) {
        await Promise.allSettled(pending);
        await new Promise((resolve) => setTimeout(resolve));
        await runReady.call(this);
      }
    };
  }
}
