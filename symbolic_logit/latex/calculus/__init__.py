"""Derivatives, antiderivatives and remainders."""
