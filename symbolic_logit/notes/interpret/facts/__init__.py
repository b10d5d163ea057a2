"""What sentences and formulas say of a symbol in passing, and the words that end it."""
