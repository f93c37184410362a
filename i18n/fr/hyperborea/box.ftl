### Hyperborea: what is shown before a game begins. These ids are loaded with every game's, hence their prefix.

hyper-title = Hyperborea
hyper-tagline = Piochez vos cubes, conquérez un royaume perdu.
hyper-people =
    { $people ->
        [emerald] Royaume Émeraude
        [celestial] Règne Céleste
        [golden] Baronnie d’Or
        [purple] Matriarcat Pourpre
        [coral] Trône de Corail
       *[red] Duché Carmin
    }
hyper-people-about =
    { $people ->
        [emerald] En guerre des peuples : rapide sur le terrain.
        [celestial] En guerre des peuples : en avance en science.
        [golden] En guerre des peuples : riche en gemmes.
        [purple] En guerre des peuples : jamais à court de guerriers.
        [coral] En guerre des peuples : tire parti des déchets.
       *[red] En guerre des peuples : frappe fort.
    }
hyper-length = Durée
hyper-length-name =
    { $length ->
        [regular] Normale
        [long] Longue
       *[short] Courte
    }
hyper-length-about =
    { $count ->
        [1] La partie s’achève dès qu’un des trois objectifs est atteint.
        [2] La partie s’achève quand deux objectifs différents sont atteints.
       *[other] La partie s’achève quand les trois objectifs sont atteints.
    }
hyper-mode = Mode
hyper-invasion = Invasion
hyper-invasion-about = Tous partent à égalité. Idéal pour une première partie.
hyper-races = Guerre des peuples
hyper-races-about = Chaque peuple a sa propre patrie, et l’un de ses deux pouvoirs.
hyper-tiles = Tuile Peuple
hyper-tiles-chosen = Tuile choisie
hyper-tiles-chosen-about = En guerre des peuples, chacun choisit l’un de ses deux pouvoirs.
hyper-tiles-drawn = Tuile au hasard
hyper-tiles-drawn-about = En guerre des peuples, le pouvoir de chacun est tiré au sort.
hyper-fog = Brouillard de guerre
hyper-fog-on = Brouillard
hyper-fog-on-about = Les hexagones restent cachés jusqu’à l’approche d’un guerrier.
hyper-fog-off = Sans brouillard
hyper-fog-off-about = Toute la carte est connue dès le départ.

## How to win.

hyper-aim-cubes = À chaque tour, posez vos trois cubes sur des lignes. Une ligne complète donne ses effets.
hyper-aim-effects = Dépensez ces effets pour avancer, combattre et recruter. Villes et ruines en donnent d’autres.
hyper-aim-reset = Quand votre sac est vide, vos cubes y retournent et vos guerriers sortent de leurs sites.
hyper-aim-score = Gemmes, cubes, cartes, ennemis vaincus et hexagones tenus rapportent des points.
hyper-aim-end = Assez de gemmes, cinq cartes ou tous vos guerriers en jeu déclenchent la fin.
