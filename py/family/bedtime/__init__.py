"""Bedtime, which ends the day's play."""
