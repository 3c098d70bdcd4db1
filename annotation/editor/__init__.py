"""The page where a layer is corrected."""
