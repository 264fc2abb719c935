"""An autograder for console programs."""

__version__ = "1.0.0"
