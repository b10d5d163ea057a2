"""A proof checker for machine-learning derivations."""

__version__ = "0.1.0"
