"""Probabilities, means and laws."""
