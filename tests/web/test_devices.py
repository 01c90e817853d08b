from datetime import timedelta
from itertools import groupby

import numpy as np
import pytest
from playwright.sync_api import expect

from smartstress.physiosense.importers import read_recording
from tests.support.browser import check_accessible, go, press
from tests.support.clinic import eventually, ok
from tests.support.phone_apps import PAYLOADS, iso
from tests.support.strap import Strap, packet


@pytest.fixture(scope="module")
def browser_flags():
    return ("--enable-features=WebBluetooth",)


@pytest.fixture
def patient(live):
    """Wherever it is about noon, so that the last minutes are all today."""
    return live.enrol(timezone=f"Etc/GMT{live.now().hour - 12:+}")


def wearing(page, wearable):
    page.locator("summary", has_text="Devices").click()
    page.get_by_label("What do you wear?").select_option(wearable)


@pytest.fixture
def connected(browser, browsers, patient):
    page = browsers.patient(patient, "settings")
    strap = Strap(browser, page)
    wearing(page, "Polar or another strap")
    press(page, "Connect by Bluetooth")
    expect(page.get_by_text("Connected to Simulated strap")).to_be_visible()
    yield page, strap
    strap.remove()


def stored(patient, channel):
    samples = ok(patient.get(f"{patient.path}/export", samples=True))["samples"]
    return [v for piece in samples for s in piece["upload"]["signals"] if s["channel"] == channel for v in s["values"]]


def test_a_real_recordings_beats_go_from_a_strap_to_scores_on_the_chart(data_dir, connected, patient):
    page, strap = connected
    beats = read_recording(data_dir / "daily/mmash/4/beats.csv.gz").signals["ibi"].values[65_000:66_000].tolist()
    ends = np.cumsum(beats)
    packets = []
    for second, together in groupby(zip(np.ceil(ends), beats, strict=True), key=lambda beat: beat[0] // 3):
        intervals = [interval for _, interval in together]
        packets.append((ends[-1] + 60 - 3 * second, packet(round(60 / np.mean(intervals)), *intervals)))
    strap.play(packets)
    go(page, "Today")
    expect(page.locator(".chart[role=img] rect.unraised, .chart[role=img] rect.raised").first).to_be_visible()
    expect(page.get_by_role("img", name="Heart rate through the day")).to_be_visible()
    assert eventually(lambda: len(found := stored(patient, "ibi")) == len(beats) and found) == pytest.approx(
        beats, abs=0.001
    )


def test_a_strap_shows_its_pulse_and_outlasts_a_lost_link_a_lost_network_and_a_reload(connected, patient):
    page, strap = connected
    assert page.evaluate("window.awake.kind") == "screen"
    strap.play([(40, packet(72, 0.75, 1)), (39, packet(99, 0.5, contact=False))])
    expect(page.get_by_text("is not touching your skin")).to_be_visible()
    strap.play([(38, packet(73, 0.875, wide=True))])
    expect(page.locator(".live-pulse")).to_contain_text("73 beats a minute")
    box = page.locator(".live-pulse").bounding_box()
    assert box["width"] > 3 * box["height"] > 60
    expect(page.get_by_role("listitem").filter(has_text="Bluetooth: Simulated strap")).to_contain_text("73 beats")
    check_accessible(page)

    strap.drop()
    expect(page.get_by_text("out of reach")).to_be_visible()
    expect(page.get_by_text("Connected to Simulated strap")).to_be_visible()
    page.route("**/readings?*", lambda route: route.abort())
    strap.play([(0, packet(74))])
    expect(page.get_by_text("Your readings are kept here")).to_be_visible()
    press(page, "Disconnect")
    assert (page.evaluate("window.awake"), stored(patient, "hr")) == (None, [72, 73])

    page.reload()
    page.unroute("**/readings?*")
    expect(page.get_by_role("heading", name="Settings")).to_be_visible()
    eventually(lambda: page.wait_for_timeout(200) or stored(patient, "hr") == [72, 73, 74])
    assert stored(patient, "ibi") == pytest.approx([0.75, 1, 0.875])


def test_a_browser_without_bluetooth_says_so_and_offers_another_way(browsers, patient):
    page = browsers.patient(patient, "settings")
    page.evaluate("delete Navigator.prototype.bluetooth")
    wearing(page, "Polar or another strap")
    expect(page.get_by_text("This browser cannot use Bluetooth")).to_be_visible()
    expect(page.get_by_role("button", name="Get my address")).to_be_visible()


@pytest.mark.parametrize(
    ("wearable", "app"),
    [
        ("Apple Watch", "health-auto-export"),
        ("Samsung Galaxy Watch", "health-connect"),
        ("Apple Watch", "sensor-logger"),
    ],
)
def test_a_phone_app_goes_from_its_address_to_scores_on_the_chart(live, browsers, patient, wearable, app):
    page = browsers.patient(patient, "settings")
    wearing(page, wearable)
    if app == "sensor-logger":
        page.get_by_text("Best: Health Auto Export").click()
        page.get_by_text("Or: Sensor Logger").click()
    press(page, "Get my address")
    address = page.get_by_label("Your secret address").input_value()
    expect(page.get_by_role("img", name="The same address, to scan")).to_be_visible()
    rates = [(live.now() - timedelta(seconds=ago), 70 + ago % 4) for ago in range(900, 0, -15)]
    assert live.http.post(address, json=PAYLOADS[app](rates)).status_code == 200
    expect(page.get_by_role("status").filter(has_text="Last reading")).to_contain_text("73 beats a minute")
    go(page, "Today")
    expect(page.locator(".chart[role=img] rect.unraised, .chart[role=img] rect.raised").first).to_be_visible()


def test_an_upload_leads_to_the_days_that_it_filled_and_says_what_cannot_be_scored(live, browsers):
    page = browsers.patient(live.enrol(), "settings")
    wearing(page, "Apple Watch")
    check_accessible(page)
    record = '<Record type="HK{}" unit="count/min" startDate="{}" endDate="{}" value="{}"/>'.format
    morning = live.now().replace(year=2023, month=5, day=4, hour=7, minute=0, second=0)
    times = [iso(morning + timedelta(minutes=minutes)) for minutes in range(0, 180, 5)]
    records = [record("QuantityTypeIdentifierHeartRate", time, time, 60 + n) for n, time in enumerate(times)]
    records.append(
        record("CategoryTypeIdentifierSleepAnalysis", times[0], times[12], "HKCategoryValueSleepAnalysisAsleep")
    )
    content = f"<HealthData>{''.join(records)}</HealthData>".encode()
    held = []
    page.route("**/recordings?*", lambda route: held.append(route))
    page.get_by_label("Upload a device export").set_input_files(
        {"name": "export.xml", "mimeType": "", "buffer": content}
    )
    press(page, "Upload")
    expect(page.get_by_role("progressbar")).to_be_visible()
    eventually(lambda: page.wait_for_timeout(50) or held)[0].continue_()
    expect(page.get_by_role("heading", name="4 May 2023")).to_be_visible()
    expect(page.get_by_text("heart rate comes only about every 5 minutes")).to_be_visible()
    expect(page.get_by_role("heading", name="Heart rate: 60 to 95")).to_be_visible()
    expect(page.locator(".legend li", has_text="Asleep").first).to_contain_text("1 h")
    check_accessible(page)
    go(page, "Today")
    expect(page.get_by_role("heading", name="4 May 2023")).to_have_count(0)
