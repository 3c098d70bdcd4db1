"""The Django app, split by what a user does there."""
