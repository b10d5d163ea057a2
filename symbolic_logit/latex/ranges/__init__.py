"""Operators that bind a variable, and what it ranges over."""
