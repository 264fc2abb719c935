"""A submission's files into transcripts. Nothing here judges."""
