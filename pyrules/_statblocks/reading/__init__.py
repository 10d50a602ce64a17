"""Published text and files to printed facts. Nothing here knows a house rule."""
