"""The steps that build.py is made of."""
