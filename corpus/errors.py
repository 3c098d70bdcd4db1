class Refusal(Exception):
    """Something that a user gave or asked for can't be used. The message says why, in words meant for her."""
