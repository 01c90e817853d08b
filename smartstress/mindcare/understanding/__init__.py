"""What a message says. models/text.md describes the model."""
