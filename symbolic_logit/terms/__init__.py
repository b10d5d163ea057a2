"""The immutable term type and what every other layer needs to know about it. Imports nothing above it."""
