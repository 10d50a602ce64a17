"""What the sheets over the fight screen show: one creature, and all that it can be told to do."""
