### Puzzles. Each game words its own goals.

## At the table.

puzzle-title = Problème { $number } · { $grade }
puzzle-grade =
    { $grade ->
        [1] Facile
        [2] Corsé
       *[3] Redoutable
    }
puzzle-task = Votre objectif, d’ici la fin de ce tour :
puzzle-start = Au départ :
puzzle-short = Ce n’est pas cela. { $figure }
puzzle-solved = Résolu !
puzzle-idea = L’idée :
puzzle-way = Une solution :
puzzle-step = { $number }. { $move }
puzzle-rarity =
    { $count ->
        [one] Sur { $turns } tours différents essayés par l’ordinateur, un seul atteint l’objectif.
       *[other] Sur { $turns } tours différents essayés par l’ordinateur, { $count } atteignent l’objectif.
    }
puzzle-goal = Objectif : { $goal }
puzzle-next = Problème suivant
puzzle-list = Tous les problèmes

## The list.

puzzle-count = { $grade } · { $solved } sur { $count }
puzzle-is-solved = Résolu
puzzle-mistakes = Tirés de vos parties · { $count }
puzzle-no-mistakes = Analysez une partie terminée : vos tours les plus coûteux viendront ici.
puzzle-mistake = { $who } · manche { $round } · { $date }
puzzle-unplayable = Ce tour ne peut plus être joué selon les règles actuelles.
puzzle-forget = Retirer de la liste
