"""Temporal relations: which pairs to link, and how. `candidates` and what it imports load no ML library."""
