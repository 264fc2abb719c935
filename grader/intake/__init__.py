"""Files and folders into submissions."""
