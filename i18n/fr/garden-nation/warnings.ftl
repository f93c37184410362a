### Warnings before a wasteful or ruinous move.

caution-roof =
    { $lost ->
        [one] Ce projet rapporte { $points }, mais son toit retire { $lost } point à vos missions.
       *[other] Ce projet rapporte { $points }, mais son toit retire { $lost } points à vos missions.
    }
caution-last-claim =
    { $points ->
        [one] C’est votre dernière action de la partie, et vous pouvez encore valider { $name }, pour { $points } point.
       *[other] C’est votre dernière action de la partie, et vous pouvez encore valider { $name }, pour { $points } points.
    }
caution-red-zone =
    { $lost ->
        [one] C’est votre dernière action. Après le contrôle des territoires, vos habitants seraient à { $count }, et vous feraient perdre { $lost } point. Une autre action fait mieux ici.
       *[other] C’est votre dernière action. Après le contrôle des territoires, vos habitants seraient à { $count }, et vous feraient perdre { $lost } points. Une autre action fait mieux ici.
    }
caution-last-floor =
    { $counted ->
        [public] Vous poseriez votre dernier étage : la partie finirait avec cette manche, or { $who } a { $count } points d’avance sur vous, hors missions.
       *[all] Vous poseriez votre dernier étage : la partie finirait avec cette manche, or { $who } a { $count } points d’avance sur vous.
    }
caution-last-project =
    { $points ->
        [one] C’est votre dernière action de la partie. Un étage dans { $area } permettrait de valider { $name }, pour { $points } point.
       *[other] C’est votre dernière action de la partie. Un étage dans { $area } permettrait de valider { $name }, pour { $points } points.
    }
