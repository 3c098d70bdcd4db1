"""The trained tagger of events, times and signals, and the COLING paper's system to compare it with."""
