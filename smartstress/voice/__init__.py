"""The voice channel: speech in, speech out, onto the same sessions as chat."""
