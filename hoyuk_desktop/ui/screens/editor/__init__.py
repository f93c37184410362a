"""The editor of an owner's sets of components."""
