### The menus, the home screen and the notices. & marks a menu's key.

menu-file = &File
menu-edit = &Edit
menu-view = &View
menu-help = &Help
menu-new = New game…
menu-saved-games = Saved games…
open = Open…
save = Save
save-as = Save as…
home = Home
quit = Quit
undo = Undo
redo = Redo
settings = Settings
menu-components = Your own components…
zoom-in = Zoom in
zoom-out = Zoom out
zoom-fit = Fit the board
look-up = Rule of what is pointed at
replay = Replay the last moves
next-lens = Next lens
read-lens = Read the lens aloud
log = Log
menu-market = Market
rules = Rules
how-to-win = How to win
hint = Hint
what-about = What about this?
say-again = Repeat for the screen reader
review-game = Review the game
copy-log = Copy the log
save-log = Save the log as text…
save-picture = Save the result as a picture…
menu-deal-code = Deal code…
resign = Resign
menu-resign = Resign…
menu-stop = Stop and count…
full-screen = Full screen
help = How to use the table
about = About Höyük Desktop
close = Close
cancel = Cancel
continue = Continue

## The home screen.

home-tagline = Board games round one computer. Pick a game to begin.
learn = Learn
puzzles = Puzzles
puzzle-today = Today’s puzzle
new-game = New game
player-range = { $low }–{ $high } players
designed-by = By { $names }
pick-up = Pick up where you left off
saved-games = Saved games
all-games = See all ({ $count })
save-title = { $game } · { $options }
save-state = Round { $round } · { $turn } · { $date }
records = Records
menu-players = Players and records…
menu-rename = Rename…
won-by =
    { $count ->
        [one] won by { $who }
       *[other] shared by { $who }
    }
save-branch = { $state } · branch
save-unreadable = This file is damaged, or from a newer release.
today = today, { $time }
yesterday = yesterday, { $time }

## Files.

open-title = Open a game
save-as-title = Save the game as
save-filter = Höyük Desktop games (*.hoyuk)
any-filter = All files (*)
saved-to = Saved as “{ $file }”.
autosave-failed = { $problem } You can play on, but keep this game with File, Save as.
previous-copy-opened = { $problem } Its previous copy was opened instead.
unsaved-title = This game is not saved
unsaved-text = This game could not be saved in the usual folder. Save it somewhere else?
menu-game = &Game
