"""Terms to LaTeX."""
