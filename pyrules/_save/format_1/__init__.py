"""What format 1 is made of. It is released, so nothing here ever changes."""
