"""Training and evaluating the CNN-LSTM. Needs the `train` extra."""
