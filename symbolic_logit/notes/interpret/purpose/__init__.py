"""What a relation is for: a definition, an assumption, an update, an equation to solve, or a claim."""
