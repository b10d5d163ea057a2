"""What a link may rest on: earlier relations, an objective, a recurrence, or a way to stack its members."""
