"""From a file to a document: where the mathematics is, and what each relation is for."""
