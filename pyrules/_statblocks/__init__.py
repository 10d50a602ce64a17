"""Published stat blocks: `reading` finds what is printed, and `converting` applies the house rules."""
