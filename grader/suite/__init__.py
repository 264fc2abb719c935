"""YAML into a Suite, and back."""
