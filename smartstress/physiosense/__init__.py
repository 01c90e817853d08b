"""PhysioSense: from wearable samples to stress scores and episodes."""
