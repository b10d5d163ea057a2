"""One formula: from LaTeX to terms, and back."""
