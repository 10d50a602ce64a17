"""Brings what an earlier format holds to the next one. It is loaded only when there is such a thing."""
