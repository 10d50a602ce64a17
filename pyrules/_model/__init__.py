"""Data only: what a sheet, a fight, a command and a log entry hold."""
