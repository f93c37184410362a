### Hyperborea: the arithmetic of the log.

copies-in-box = Dans la boîte : { $count }.

## Why it happened.

why-printed = L’effet seul donne { $gains }.
why-leg =
    { $count ->
        [0] { $one } → { $other } : 1.
       *[other] { $one } → { $other } : 1, plus { $count } pour le relief.
    }
why-flight =
    { $count ->
        [one] Un hexagone en vol coûte 1, quel que soit le relief.
       *[other] { $count } hexagones en vol coûtent 1 chacun, quel que soit le relief.
    }
why-ghosts =
    { $count ->
        [0] Aucun spectre vaincu.
        [one] { $count } spectre rapporte { $sum }.
       *[other] { $count } spectres rapportent { $sum }.
    }
why-strike =
    { $outcome ->
        [fortress] Les forteresses d’un joueur tombent avant ses guerriers du même hexagone.
        [raised] Un spectre relevé ne rapporte rien, et son guerrier vient de la réserve.
        [trophy] Le premier guerrier de chaque couleur est gardé, pour 1 point.
        [gem] Avec un trophée de chaque adversaire, tout autre guerrier vaincu donne une gemme.
        [sent-home] Pas de point pour une attaque à distance, ni pour un second guerrier d’une couleur tant qu’il manque le trophée d’un adversaire.
       *[banished] Une attaque à distance ne rapporte rien.
    }
why-reset = Le sac était vide. Cubes qui y retournent : { $unused } des inutilisés, { $lines } des lignes complètes.
why-freed =
    { $count ->
        [one] Un guerrier sort de sa ville ou de sa ruine.
       *[other] { $count } guerriers sortent des villes et des ruines.
    }
why-objectives = Objectifs différents atteints : { $met }. Il en faut { $count } pour finir.
why-trophy = Un guerrier pris à { $who } : +1
why-cubes = { $count } × { $colour } : +{ $points }
why-hex =
    { $region ->
        [centre] { $where }, le centre, à { $own } contre { $other } : +{ $points }
        [borderland] { $where }, région extérieure, à { $own } contre { $other } : +{ $points }
       *[homeland] { $where }, en patrie, à { $own } contre { $other } : +{ $points }
    }
why-rank = { $who }. Points : { $points }. Hexagones : { $hexes }. Cubes : { $cubes }. Rang dans l’ordre du tour : { $order }.
tie-title = Départage
