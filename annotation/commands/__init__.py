"""Commands that work on files alone. None of them imports Django."""
