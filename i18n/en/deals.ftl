### Deal codes, rematches, early endings, and what a table takes away from a game.

## Deal codes.

deal-code-is = Deal code: { $code }
deal-code-symbol = A deal code has only letters and digits, and no “{ $found }”.
deal-code-length = A deal code comes in groups of four. This one has too few characters, or too many.
deal-code-mistyped = This deal code has a mistake in it. Check each character.
deal-code-other-release = This deal code comes from another release of the app.
