"""Running, watching and backing up an installation."""
