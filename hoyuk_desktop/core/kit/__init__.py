"""Building blocks for rules: boards, chance, cheap states and hidden information."""
