"""The components, the state and the events."""
