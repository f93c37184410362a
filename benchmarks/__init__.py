"""Speed and memory, measured against their targets. `docs/dev/performance.md` gives the method."""
