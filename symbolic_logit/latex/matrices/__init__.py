"""Written matrices, norms, and the shapes that a formula implies."""
