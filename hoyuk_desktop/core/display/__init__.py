"""What a game shows, as plain values with no Qt: sprites, reports and layout parts."""
