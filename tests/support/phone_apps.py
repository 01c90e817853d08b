"""What phone apps and Open Wearables post, as their documents describe it. Each takes `(moment, rate)` pairs."""

import base64
import hmac
import json
import time
from datetime import timedelta, timezone
from uuid import uuid4

SECRET = "whsec_" + base64.b64encode(b"simulated signing secret").decode()


def iso(moment):
    return f"{moment:%FT%TZ}"


def iphone(moment):
    return f"{moment.astimezone(timezone(timedelta(hours=1))):%F %-I:%M:%S\u202f%p %z}"


def health_auto_export(rates, **metrics):
    points = [{"date": iphone(at), "Min": rate, "Avg": rate, "Max": rate, "source": "Watch"} for at, rate in rates]
    metrics = {
        "heart_rate": points,
        "resting_heart_rate": [{"date": "2027-03-01 00:00:00 +0100", "qty": 50}],
        **metrics,
    }
    return {"data": {"metrics": [{"name": name, "units": "count", "data": data} for name, data in metrics.items()]}}


def health_connect(rates, **records):
    samples = [{"bpm": rate, "time": iso(at), "metadata": {"data_origin": "watch"}} for at, rate in rates]
    return {"timestamp": "2027-03-01T09:00:00Z", "app_version": "1", "heart_rate": samples, "weight": [{}], **records}


def sensor_logger(rates):
    payload = [
        {"name": name, "time": int(at.timestamp()) * 10**9, "values": values}
        for at, rate in rates
        for name, values in (("heart rate", {"bpm": rate}), ("accelerometer", {"x": 3, "y": 4, "z": 5}))
    ]
    return {"messageId": 3, "sessionId": "s", "deviceId": "d", "payload": payload}


PAYLOADS = {"health-auto-export": health_auto_export, "health-connect": health_connect, "sensor-logger": sensor_logger}


def open_wearables(user, rates, kind="heart_rate", event="heart_rate.created", **more):
    samples = [{"timestamp": iso(at), "type": kind, "value": value, **more} for at, value in rates]
    return {
        "type": event,
        "data": {"user_id": str(user), "provider": "garmin", "series_type": kind, "samples": samples},
    }


def deliver(http, event, secret=SECRET, age_s=0):
    body, message_id, sent_at = json.dumps(event), f"msg_{uuid4().hex}", int(time.time()) - age_s
    key = base64.b64decode(secret.removeprefix("whsec_"))
    signature = base64.b64encode(hmac.digest(key, f"{message_id}.{sent_at}.{body}".encode(), "sha256")).decode()
    headers = {"svix-id": message_id, "svix-timestamp": str(sent_at), "svix-signature": f"v1,b2xk v1,{signature}"}
    return http.post("/v1/webhooks/open-wearables", content=body, headers=headers)
