### Deal codes, rematches, early endings, and what a table takes away from a game.

## Deal codes.

deal-code-is = Deal code: { $code }
deal-code-symbol = A deal code has only letters and digits, and no “{ $found }”.
deal-code-length = A deal code comes in groups of four. This one has too few characters, or too many.
deal-code-mistyped = This deal code has a mistake in it. Check each character.
deal-code-other-release = This deal code comes from another release of the app.
deal-code = Deal code
deal-code-optional = Deal code (optional)
deal-code-field-about = Type the code of a game to be dealt the same one.
deal-code-taken = This code sets the game, the number of players and the options. Erase it to change them.
deal-code-about = Typed under New game, on any computer, this code gives the same deal: the same options, set-up and draws.
deal-code-warning = This game is not over. Anyone who has its code can deal it again elsewhere, and so see every secret and every draw to come. The results will show it anyway.
deal-code-show = Show the code
deal-code-none = This game has no deal code. It uses your own components, or began from a position or in an earlier release.
deal-code-copy = Copy the deal code
deal-code-copied = The deal code has been copied.

## Rematches.

rematch-options = For the rematch
new-deal = New deal
same-deal = Same deal
same-deal-about = The same deal has the same set-up, first seat and draws.
same-seats = Same seats
swap-seats =
    { $count ->
        [2] Swap seats
       *[other] Rotate seats
    }
swap-seats-about = When seats change, each player takes the next seat, with its colour.
# A row of the results: how many of the games in a run of rematches each player has won.
tally = Wins in { $count } games

## Early endings.

resign-title = Does { $who } resign?
resign-text = The computer will play this seat to the end. The log and the results will say so.
stop-title = Does everyone agree to stop?
stop-text = The game ends now, and the final count is made as things stand. The results will say so. Undo takes it back.
stop-after-move = What follows by itself from the last move counts too.
stop-and-count = Stop and count
stopped-in-round = Stopped by agreement in round { $number }.
resigned =
    { $count ->
        [one] { $who } resigned, and the computer played on.
       *[other] { $who } resigned, and computers played on.
    }
stand-in-has-won = The computer wins in place of a player who resigned.
stand-in-wins = The computer wins in place of { $who }

## Sharing.

share = Share
log-copied = The log has been copied, as an onlooker saw it.
text-filter = Text files (*.txt)
picture-filter = Pictures (*.png)
