"""The concordance and the consistency view."""
