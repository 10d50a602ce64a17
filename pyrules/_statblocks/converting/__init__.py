"""Printed facts to a sheet under the house rules. Nothing here reads a layout."""
