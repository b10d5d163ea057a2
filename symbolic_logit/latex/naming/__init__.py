"""What a name is: its letter, its scripts, and what it stands for."""
