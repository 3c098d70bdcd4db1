"""The page on which a layer is annotated, and the API behind it."""
