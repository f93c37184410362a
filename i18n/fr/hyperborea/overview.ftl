### Hyperborea: the end in sight, the lens, and a turn in one line.

tie-by-hexes = Départage aux hexagones ({ $hexes }), puis aux cubes ({ $cubes }).
# At most 35 letters. $count is the number of objectives still needed.
ending-brief =
    { $count ->
        [one] Fin dans { $missing }
       *[other] Encore { $count } objectifs, un à { $missing }
    }
ending-last =
    { $count ->
        [one] Dernier tour de la partie
       *[other] Fin dans { $count } tours
    }
ending-last-detail = La fin est déclenchée. Encore à jouer : { $who }.
ending-detail =
    { $count ->
        [one] Les derniers tours commencent dès que quelqu’un possède { $gems } gemmes, acquiert cinq technologies ou pose son dernier guerrier. { $who } en est le plus près : il lui manque { $missing }.
       *[other] Les derniers tours commencent quand { $count } de ces objectifs sont atteints, peu importe par qui : posséder { $gems } gemmes, acquérir cinq technologies, poser son dernier guerrier. { $who } est le plus près du prochain : il lui manque { $missing }.
    }
cards-count =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
cubes-count =
    { $count ->
        [one] { $count } cube
       *[other] { $count } cubes
    }
hexes-count = { $count } endroits

lens-control = Contrôle
lens-control-legend = Qui a le plus de figurines sur un hexagone en marque les points. À égalité (=), personne.
lens-holds =
    { $count ->
        [one] { $who } contrôle { $where }, pour { $count } point.
       *[other] { $who } contrôle { $where }, pour { $count } points.
    }
lens-holds-nothing = { $who } ne contrôle aucun hexagone.
lens-tied = Personne ne contrôle { $where } : les figurines y sont à égalité.

## A turn in one line. $deeds is a list of the clauses below, each as short as can be.

deeds = { $who } { $deeds }.
deed-nothing = passe
deed-ends = déclenche la fin
deed-objective =
    { $objective ->
        [gems] atteint l’objectif des gemmes
        [technologies] atteint l’objectif des technologies
       *[warriors] atteint l’objectif des guerriers
    }
deed-tile = prend la { $tile }
deed-beats = bat { $foes } à { $where }
foes-warriors =
    { $count ->
        [one] un guerrier ({ $other })
       *[other] { $count } guerriers ({ $other })
    }
foes-ghosts =
    { $count ->
        [one] un spectre
       *[other] { $count } spectres
    }
deed-razes =
    { $count ->
        [one] rase une forteresse à { $where }
       *[other] rase { $count } forteresses à { $where }
    }
deed-learns = acquiert { $cards }
deed-gains = gagne { $gains }
deed-moves = va à { $where }
deed-recruits =
    { $count ->
        [one] pose un guerrier à { $where }
       *[other] pose { $count } guerriers à { $where }
    }
deed-explores =
    { $count ->
        [one] explore une ruine à { $where }
       *[other] explore { $count } ruines à { $where }
    }
deed-fortifies = fortifie { $where }
deed-develops = progresse
deed-resets = fait une remise à zéro
deed-places =
    { $count ->
        [one] pose un cube
       *[other] pose { $count } cubes
    }
