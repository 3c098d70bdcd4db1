"""Layers of one text side by side: one alignment, and the scores, agreement and merge that rest on it."""
