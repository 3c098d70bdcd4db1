"""Signing in, invitations, passwords and API tokens."""
