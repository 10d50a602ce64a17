"""What the fight screen shows, with a ready-made command behind everything that can be tapped."""
