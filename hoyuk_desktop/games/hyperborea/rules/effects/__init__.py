"""Running an effect, and what effects give and take."""
