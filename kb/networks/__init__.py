"""Running the shipped networks in 8-bit integers, on many sentences at once.

Every scale is fixed when a network is saved. So a sentence's result never depends on the others
in its batch, as it would with the run-time scales of onnxruntime's own quantised LSTM.
"""
