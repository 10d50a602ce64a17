"""Storage, files and links. Loading imports the model alone and runs no rule."""
