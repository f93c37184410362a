### Warnings before a wasteful or ruinous move.

caution-set-unplayed =
    { $count ->
        [one] C’est votre dernière occasion de marquer : { $count } de vos cartes forme une série de { $points } points. Gardée en main, elle n’en vaut que { $kept }.
       *[other] C’est votre dernière occasion de marquer : { $count } de vos cartes forment une série de { $points } points. Gardées en main, elles n’en valent que { $kept }.
    }
caution-set-of = { $who } a en main une série de { $points } points, et c’est sa dernière occasion de la marquer.
caution-set-short = Vous pouvez ajouter une carte, et marquer { $points } points au lieu de { $instead }. Gardée en main, elle n’en vaut que { $kept }.
caution-too-late =
    { $count ->
        [one] La dernière inspection est passée : cette pièce ne rapportera rien. La carte vaut { $count } point si vous la gardez.
       *[other] La dernière inspection est passée : cette pièce ne rapportera rien. La carte vaut { $count } points si vous la gardez.
    }
caution-storey =
    { $count ->
        [one] Cet étage vide le toit : ici, vous ne domineriez plus { $aspects }. À l’inspection, ce quartier vous rapporterait { $count } carte au lieu de { $instead }.
       *[other] Cet étage vide le toit : ici, vous ne domineriez plus { $aspects }. À l’inspection, ce quartier vous rapporterait { $count } cartes au lieu de { $instead }.
    }
caution-alone =
    { $count ->
        [one] Vous n’avez pas de voisin ici : ce quartier ne rapporte aucune carte. Dans le quartier { $block }, cette pièce pourrait vous mettre en tête { $aspects }, ce qui vaut { $count } carte par inspection.
       *[other] Vous n’avez pas de voisin ici : ce quartier ne rapporte aucune carte. Dans le quartier { $block }, cette pièce pourrait vous mettre en tête { $aspects }, ce qui vaut { $count } cartes par inspection.
    }
aspect-standing =
    { $standing ->
        [none] { $aspect } (il ne vous en resterait pas)
        [tie-won] { $aspect } ({ $count } contre { $rival }, mais devant grâce aux étages)
       *[plain] { $aspect } ({ $count } contre { $rival })
    }
caution-loss =
    { $count ->
        [one] Sans cette maison, vos familles vaudraient { $count } point au décompte final. Si vous en sacrifiez une autre de ce quartier, elles peuvent en valoir { $points }.
       *[other] Sans cette maison, vos familles vaudraient { $count } points au décompte final. Si vous en sacrifiez une autre de ce quartier, elles peuvent en valoir { $points }.
    }
caution-last-house = C’est votre dernière maison : la partie finirait avec cette manche, or { $who } a { $count } points d’avance sur vous.
caution-idle-house = Cette maison n’ajoute rien au décompte final, alors que sa carte compte si vous la gardez. Votre score passerait de { $points } à { $count }.
