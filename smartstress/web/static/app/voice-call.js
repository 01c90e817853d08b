// One call: the microphone, the socket and the player. `show` is given whatever has changed.

import { me } from "../shared/api.js";
import { Player } from "./voice-player.js";

const SPEECH_RATE = 22_050; // the engines' own, as resampling chunk by chunk would click
const MOST_UNSENT_BYTES = 500_000;
const NO_MICROPHONE = "The microphone could not be used. Allow it for this page, or go on in text.";

export class Call {
  #show;
  #socket;
  #microphone;
  #input = new AudioContext();
  #output = new AudioContext({ sampleRate: SPEECH_RATE });
  #player = new Player(this.#output);
  #isReady = false;
  #isOver = false;
  #held = false;
  pushToTalk = false;

  constructor(show) {
    this.#show = show;
  }

  async start(sessionId) {
    this.#show({ state: "connecting" });
    try {
      const audio = { echoCancellation: true, noiseSuppression: true, autoGainControl: true, channelCount: 1 };
      await this.#input.audioWorklet.addModule("/static/app/voice-capture.js");
      this.#microphone = await navigator.mediaDevices.getUserMedia({ audio });
    } catch {
      return this.end(NO_MICROPHONE);
    }
    if (this.#isOver) return this.#release();
    this.#microphone.getAudioTracks()[0].onended = () => this.end(NO_MICROPHONE);
    this.#socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/voice/agent`);
    this.#socket.onopen = () => this.#send({ type: "start", thread_id: sessionId, token: me.csrf, progress: true });
    this.#socket.onmessage = ({ data }) => this.#isOver || this.#handle(JSON.parse(data));
    this.#socket.onclose = () => this.end("The call was cut off. You can start it again, or go on in text.");
  }

  hold(isDown) {
    if (this.#held && !isDown && this.#isReady) this.#send({ type: "audio_end" });
    this.#held = isDown;
  }

  end(problem) {
    if (this.#isOver) return;
    this.#isOver = true;
    this.#send({ type: "stop" });
    this.#socket?.close();
    this.#input.close();
    this.#output.close();
    this.#release();
    this.#show({ state: "off", caption: "", ...(problem && { problem }) });
  }

  #release() {
    this.#microphone?.getTracks().forEach((track) => track.stop());
  }

  #send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #listen() {
    const capture = new AudioWorkletNode(this.#input, "capture", { numberOfOutputs: 0 });
    capture.port.onmessage = ({ data }) => {
      if (this.pushToTalk && !this.#held) return;
      if (this.#socket.bufferedAmount > MOST_UNSENT_BYTES)
        return this.end("The connection is too slow for a call. You can go on in text.");
      this.#send({ type: "audio_chunk", audio: btoa(String.fromCharCode(...new Uint8Array(data))), held: this.#held });
    };
    this.#input.createMediaStreamSource(this.#microphone).connect(capture);
    this.#isReady = true;
  }

  #handle(message) {
    switch (message.type) {
      case "loading":
        return this.#show({ caption: message.message });
      case "ready":
        this.#listen();
        return this.#show({ state: "listening", caption: "" });
      case "partial_transcript":
      case "final_transcript":
        return this.#show({ caption: `You: ${message.text}` });
      case "agent_thinking":
        return this.#show({ state: "thinking", problem: "" });
      case "agent_speaking":
        message.paused ? this.#player.pause() : this.#player.resume();
        return this.#show({ state: message.speaking ? "speaking" : "listening" });
      case "agent_audio":
        return this.#player.play(message) && message.text && this.#show({ caption: `MindCare: ${message.text}` });
      case "barge_in":
        this.#player.dropThrough(message.seq);
        return this.#show({ state: "listening" });
      case "error": {
        this.#show({ resources: message.crisis_resources });
        return message.fatal ? this.end(message.message) : this.#show({ problem: message.message });
      }
    }
  }
}
