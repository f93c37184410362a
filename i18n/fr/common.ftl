### Words used everywhere.

# What a user typed, shown as it is.
typed = { $text }
# The end of a list; $others is already joined with commas.
list = { $others } et { $last }
list-or = { $others } ou { $last }
two-sentences = { $first } { $second }
# A seat that was given no name.
unnamed = Joueur { $number }
# The computer's levels. Each name begins with a consonant, so that nothing is elided before it.
computer-name =
    { $level ->
        [expert] Minerve
        [normal] Basile
        [easy] Pépin
       *[random] Zigzag
    }
numbered-name = { $name } { $number }
round = Manche { $number }
to-play = à { $who } de jouer
game-is-over = partie terminée
standing =
    { $count ->
        [one] { $who } : { $count } point
       *[other] { $who } : { $count } points
    }

## Refusals that every game shares.

not-a-move = Ce coup n’existe pas dans ce jeu.
unfinished-move = Ce coup est incomplet : précisez sa destination.
game-over = La partie est terminée.
nothing-to-count = Il n’y a rien à compter avant la fin de la mise en place.
name = { $who }
named = { $name } : { $text }
