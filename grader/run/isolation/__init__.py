"""The walls around a build or a run."""
