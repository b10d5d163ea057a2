"""One run of the checker: what it is asked, which files it reads, and what fails it."""
