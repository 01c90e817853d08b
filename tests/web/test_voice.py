"""The microphone is a WAV file, and the engines are the real local ones."""

import json
import wave

import pytest
from playwright.sync_api import expect

from tests.support.browser import check_accessible, go, press
from tests.support.calls import silence, spoken, voice_tasks
from tests.support.clinic import eventually

PLAYER = """async () => {
  const { Player } = await import("/static/app/voice-player.js");
  const context = new OfflineAudioContext(1, 16000, 16000);
  const player = new Player(context);
  const tenth = (seq, level) => ({ seq, sample_rate: 16000, audio: btoa(String.fromCharCode(0, level).repeat(1600)) });
  const accepted = [player.play(tenth(1, 16)), player.play(tenth(2, 16))];
  player.dropThrough(3);
  accepted.push(player.play(tenth(3, 16)), player.play(tenth(4, 64)));
  const samples = (await context.startRendering()).getChannelData(0);
  return [accepted, [...new Set(samples.map((sample) => Math.round(sample * 8) / 8))].sort()];
}"""


@pytest.fixture(scope="module")
def browser_flags(tmp_path_factory):
    file = tmp_path_factory.mktemp("microphone") / "speech.wav"
    with wave.open(str(file), "wb") as recording:
        recording.setparams((1, 2, 16_000, 0, "NONE", ""))
        for pause in (9, 3, 5):  # however fast the machine is, one of them ends in the middle of the short reply
            recording.writeframes(silence(1) + spoken("I would like to take a break.") + silence(pause))
    flags = "--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"
    return *flags, f"--use-file-for-fake-audio-capture={file}"  # it plays in a loop


def test_a_call_is_heard_captioned_spoken_and_interrupted(live, browsers):
    page = browsers.patient(live.enrol(), "chat")
    press(page, "Talk to MindCare")
    expect(page.get_by_text("Listening", exact=True)).to_be_visible(timeout=180_000)  # the models may be downloading
    expect(page.get_by_text("Speaking", exact=True)).to_be_visible()
    expect(page.locator(".caption")).to_contain_text("MindCare: ")
    expect(page.get_by_role("log")).to_contain_text("a break")
    expect(page.get_by_text("cut off here").first).to_be_visible(timeout=60_000)
    check_accessible(page)
    go(page, "Today")
    eventually(lambda: not voice_tasks())


def test_with_push_to_talk_nothing_is_sent_until_the_button_is_held(live, browsers):
    page, sent = browsers.patient(live.enrol(), "chat"), []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(json.loads(frame))))
    press(page, "Talk to MindCare")
    page.get_by_role("switch", name="Push to talk").check()
    expect(page.get_by_text("Listening", exact=True)).to_be_visible(timeout=180_000)
    sent.clear()
    page.wait_for_timeout(500)
    assert sent == []
    page.get_by_role("button", name="Hold to talk").focus()
    page.keyboard.down("Space")
    expect(page.locator(".caption")).to_contain_text("break", timeout=60_000)
    page.keyboard.up("Space")
    expect(page.get_by_role("log")).to_contain_text("break")
    assert ({message.get("held") for message in sent[:-1]}, sent[-1]) == ({True}, {"type": "audio_end"})


def test_the_player_clears_its_queue_and_drops_what_is_at_or_below_the_watermark(live, browsers):
    accepted, levels = browsers.patient(live.enrol()).evaluate(PLAYER)
    assert (accepted, levels) == ([True, True, False, True], [0, 0.5])
