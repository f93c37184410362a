### The sheets that open over a screen.

## A new game.

new-game-of = New game: { $game }
players = Players, in turn order
add-player = Add a player
remove-player = Remove this player
move-up = Move up
move-down = Move down
player-name = Name
played-by = Played by
plays-as = Plays as
seat-kind =
    { $kind ->
        [expert] Computer, expert
        [normal] Computer, normal
        [easy] Computer, easy
        [random] Computer, random
       *[person] Person
    }
first-player = First player
first-player-by-lot = First player drawn by lot
first-player-by-deal = First player set by the deal
first-player-is = { $who } begins
house-rules = House rules
start-game = Start the game

## Saved games.

no-saved-games = No saved game yet. Every game is saved as you play.
rename = Rename
delete = Delete
delete-question = Delete “{ $title }”?

## Results.

results = Results
winning-score =
    { $count ->
        [one] With { $count } point.
       *[other] With { $count } points.
    }
total = Total
points-by-round = Projected score, round by round
see-board = See the board
rematch = Rematch

## Settings.

language = Language
language-of-system = System default
motion = Animations and the computer’s pace
motion-name =
    { $motion ->
        [slow] Slow
        [fast] Fast
        [none] No motion
       *[normal] Normal
    }
turns = Turns
confirm-turns = Confirm each turn with End turn

## About and help.

about-version = Höyük Desktop { $version }
about-game = { $game } is a game by { $names }.
about-unofficial = This app is unofficial: neither the designers nor the publishers made it or endorse it. Its texts and pictures are its own. If you enjoy a game, buy the box.
about-licences = Free software under the MIT licence. It uses Qt and PySide6 (LGPL 3), and the font Inter (SIL Open Font License).
help-topic =
    { $topic ->
        [back] Change your mind
        [look] Look
        [turn] End a turn
        [zoom] Zoom
        [save] Save
       *[move] Move
    }
help-text =
    { $topic ->
        [back] Esc or a right click puts the piece back. Undo takes back your last choice.
        [look] Hover over anything to learn what it is. Dashed outlines mark what others have just done. A line of the log lights its place on the board.
        [turn] Press End turn, or Space, which always stands for the gold button.
        [zoom] Turn the wheel or pinch. Drag the background to pan. F fits the board again, and L folds the log.
        [save] There is nothing to do: every move is saved, and Continue brings you back.
       *[move] Drag a glowing piece to a glowing place. Or click the piece and then the place, or the place first. Try any other place to learn why it is refused.
    }
