"""An autograder for console programs."""
