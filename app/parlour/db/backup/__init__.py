"""Backups that need no PostgreSQL programs and no superuser, and restore into any supported version."""
