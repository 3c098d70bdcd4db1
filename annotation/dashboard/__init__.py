"""Progress and corpus statistics."""
