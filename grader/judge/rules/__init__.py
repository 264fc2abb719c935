"""Source rules. Where the parse leaves doubt, a human decides and no points are lost."""
