"""Tools for those who write suites."""
