"""Frozen, citable versions of a corpus."""
