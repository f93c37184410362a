### The First Sparks: projected scores, the ending and the lenses.

tie-by-food = La nourriture départage : ce clan en a { $count }.
tie-is-hidden = La nourriture départage, mais le Feu la cache.
ends-at-goal = Fin à { $goal } membres : encore { $count }
ends-with-round = Fin à la manche { $round }
ends-this-round = Fin après l’expansion
ends-this-round-rule = Cette manche est la dernière. Quand tous les clans se sont étendus, le plus grand gagne, et la nourriture départage.
ending-rule =
    { $count ->
        [0] La partie s’achève à la manche où un clan atteint { $goal } membres, ou à la manche { $round }.
       *[other] La partie s’achève à la manche où un clan atteint { $goal } membres, ou à la manche { $round }. Le maximum est pour l’instant de { $count } : { $who }.
    }

## The lenses.

lens-clans = Clans et nourriture
lens-clans-legend = Nourriture actuelle → après pourrissement, chasse et repas.
lens-ground-legend = Le terrain de chaque clan est à sa couleur.
forecast-food =
    { $count ->
        [one] { $who } a { $count } membre, et aurait { $food } de nourriture après la prochaine chasse et le repas.
       *[other] { $who } a { $count } membres, et aurait { $food } de nourriture après la prochaine chasse et le repas.
    }
forecast-hidden =
    { $count ->
        [one] { $who } a { $count } membre. Le Feu cache sa nourriture, qui varierait de { $net } après la prochaine chasse et le repas.
       *[other] { $who } a { $count } membres. Le Feu cache sa nourriture, qui varierait de { $net } après la prochaine chasse et le repas.
    }
forecast-famine = { $who } a { $count } membres, et en perdrait { $lost } par la famine après la prochaine chasse.
lens-prices = Prix
lens-prices-legend = Ce que paierait { $who }, en nourriture, pour un membre de plus.
space-costs =
    { $corner ->
        [0] La région au nord { $where } coûte { $count } de nourriture.
        [1] La région au nord-est { $where } coûte { $count } de nourriture.
        [2] La région au sud-est { $where } coûte { $count } de nourriture.
        [3] La région au sud { $where } coûte { $count } de nourriture.
        [4] La région au sud-ouest { $where } coûte { $count } de nourriture.
       *[5] La région au nord-ouest { $where } coûte { $count } de nourriture.
    }
