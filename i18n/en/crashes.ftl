### Trouble that loses no game.

crash-title = Something went wrong
crash-text = The fault is the app’s, not yours, and your saved games are untouched. You can play on. If the table no longer answers, start the app again and choose Continue.
crash-logged = The details are in “{ $file }”.
crash-not-logged = The details could not be written to the log. Copy them to report the problem.
crash-copy = Copy the details
crash-copied = Copied
autosave-forked = This game has also been played in another window. Yours goes on as a separate saved game, so both are kept.
