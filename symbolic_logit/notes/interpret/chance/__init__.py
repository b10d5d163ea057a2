"""What a note's model says of the probabilities, densities and moments in a link."""
