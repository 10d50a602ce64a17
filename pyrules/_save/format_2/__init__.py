"""What format 2 is made of, and the migration that leads to it."""
