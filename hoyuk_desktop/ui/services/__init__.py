"""What every screen shares: settings, saved games, language and sound."""
