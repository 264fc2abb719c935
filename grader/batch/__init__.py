"""Whole submissions and whole classes, from paths to results."""
