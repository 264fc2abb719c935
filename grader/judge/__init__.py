"""Cases and transcripts into a Result. Nothing here runs a student's code."""
