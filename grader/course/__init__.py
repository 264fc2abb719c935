"""What the course decides, apart from the program: who is enrolled, lateness, adjustments."""
