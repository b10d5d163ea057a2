"""The Python API for writing proofs, and the conversions between SymPy and terms."""
