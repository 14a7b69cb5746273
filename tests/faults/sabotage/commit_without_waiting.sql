-- Commits are reported before they are on disk.
ALTER DATABASE postgres SET synchronous_commit = off;
