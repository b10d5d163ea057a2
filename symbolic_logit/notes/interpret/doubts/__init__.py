"""What could make a link true as its author means it, though it is false as it was read."""
