"""Counterexamples. Nothing here imports the kernel, so that each can test the other."""
