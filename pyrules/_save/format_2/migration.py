"""From format 1 to format 2. docs/formats.md says how a migration is written."""

from pyrules._save.migrating.walk import Migration

MIGRATION = Migration({})
