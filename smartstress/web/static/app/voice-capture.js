// An audio worklet: turns the microphone, at whatever rate it has, into chunks of PCM16 at 16 kHz.

const RATE = 16_000;
const CHUNK = 512;

registerProcessor(
  "capture",
  class extends AudioWorkletProcessor {
    chunk = new Int16Array(CHUNK);
    filled = 0;
    sum = 0;
    count = 0;
    due = 0;

    process([[samples = []]]) {
      for (const sample of samples) {
        this.sum += sample;
        this.count += 1;
        this.due += RATE;
        if (this.due < sampleRate) continue;
        // The mean, so that high sounds do not fold down into speech.
        const level = Math.max(-1, Math.min(1, this.sum / this.count)) * 32767;
        for (; this.due >= sampleRate; this.due -= sampleRate) this.add(level);
        this.sum = this.count = 0;
      }
      return true;
    }

    add(level) {
      this.chunk[this.filled++] = level;
      if (this.filled < CHUNK) return;
      this.port.postMessage(this.chunk.slice().buffer);
      this.filled = 0;
    }
  },
);
