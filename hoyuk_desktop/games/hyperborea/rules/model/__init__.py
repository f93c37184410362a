"""The vocabulary, the components, the state and the events."""
