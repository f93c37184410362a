"""The game contracts, and what runs any game: match, composer and playback."""
