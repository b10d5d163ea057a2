"""Templates and output formats."""
