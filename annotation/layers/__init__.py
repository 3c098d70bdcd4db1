"""Each person's annotations of a document, and the one path by which they change."""
