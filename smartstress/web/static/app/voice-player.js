// Plays the chunks of a call in order, and never one that an interruption has made stale.

const START_DELAY_S = 0.05;

export class Player {
  #context;
  #queued = new Set();
  #nextAt = 0;
  #watermark = 0;

  constructor(context) {
    this.#context = context;
  }

  /** Returns whether it will be played. */
  play({ audio, sample_rate: rate, seq }) {
    if (seq <= this.#watermark) return false;
    const bytes = new DataView(Uint8Array.from(atob(audio), (character) => character.charCodeAt(0)).buffer);
    const samples = Float32Array.from(
      { length: bytes.byteLength / 2 },
      (_, index) => bytes.getInt16(2 * index, true) / 32768,
    );
    const buffer = this.#context.createBuffer(1, samples.length, rate);
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.#context.destination);
    source.onended = () => this.#queued.delete(source);
    if (this.#nextAt < this.#context.currentTime) this.#nextAt = this.#context.currentTime + START_DELAY_S;
    source.start(this.#nextAt);
    this.#nextAt += buffer.duration;
    this.#queued.add(source);
    return true;
  }

  pause() {
    return this.#context.suspend();
  }

  resume() {
    return this.#context.resume();
  }

  /** Throws away what is queued, and anything numbered `seq` or lower that is still to come. */
  dropThrough(seq) {
    this.#watermark = Math.max(this.#watermark, seq);
    for (const source of this.#queued) source.stop();
    this.#queued.clear();
    this.#nextAt = 0;
  }
}
