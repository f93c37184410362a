"""What the computer players value."""
