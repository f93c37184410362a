### Words used everywhere.

# What a user typed, shown as it is.
typed = { $text }
# The end of a list; $others is already joined with commas.
list = { $others } and { $last }
list-or = { $others } or { $last }
two-sentences = { $first } { $second }
# A seat that was given no name.
unnamed = Player { $number }
# The computer's levels. Each name begins with a consonant, so that nothing is elided before it.
computer-name =
    { $level ->
        [expert] Minerva
        [normal] Basil
        [easy] Pip
       *[random] Zigzag
    }
numbered-name = { $name } { $number }
round = Round { $number }
to-play = { $who } to play
game-is-over = game over
standing =
    { $count ->
        [one] { $who }: { $count } point
       *[other] { $who }: { $count } points
    }

## Refusals that every game shares.

not-a-move = That is not a move in this game.
unfinished-move = This move is not finished: say where it goes.
game-over = The game is over.
nothing-to-count = There is nothing to count before the game has been set up.
name = { $who }
named = { $name }: { $text }
