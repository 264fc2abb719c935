"""Reference solutions for the bundled assignments."""
