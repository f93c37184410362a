## The scores on a panel. Each caption has room for some eight letters.

score-projected = projeté
score-banked = acquis
score-leads = En tête
score-leader = { $who } est en tête.
lead-why = { $who } mène : { $parts }.
lead-by-tie = { $why } { $tie }
lead-part = { $name } ({ $points })
lead-tied = { $who } sont en tête à égalité.
standing-projected =
    { $count ->
        [one] { $who } : { $count } point si la partie finissait maintenant, { $banked } acquis
       *[other] { $who } : { $count } points si la partie finissait maintenant, { $banked } acquis
    }

## Lenses, which annotate the board.

lens-off = Aucun calque
lens-button = Calque : { $name }

## The last line of a tooltip.

look-up-key = Touche D pour la règle : { $page }
