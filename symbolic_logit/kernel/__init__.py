"""The only code that can say "proved"."""
