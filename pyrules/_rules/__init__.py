"""The rules as pure functions. They never roll and never change a fight."""
