### Warnings before a wasteful or ruinous move.

caution-set-unplayed = C’est votre dernière occasion de marquer : { $count } de vos cartes forment une série de { $points } points. Gardées en main, elles valent 1 point chacune.
caution-set-of = { $who } a en main une série de { $points } points, et c’est sa dernière occasion de la marquer.
caution-set-short = Vous pouvez ajouter une carte, et marquer { $points } points. Gardée en main, elle n’en vaut que 1.
caution-too-late = La dernière inspection est passée : cette pièce ne rapportera rien. La carte vaut 1 point si vous la gardez.
caution-storey = Cet étage vide le toit : ici, vous ne domineriez plus { $aspects }.
caution-alone = Vous n’avez pas de voisin ici : ce quartier ne rapporte aucune carte. Dans un quartier partagé, cette pièce pourrait vous mettre en tête { $aspects }.
caution-loss =
    { $count ->
        [one] Sans cette maison, vos familles vaudraient { $count } point au décompte final. Si vous en sacrifiez une autre de ce quartier, elles peuvent en valoir { $points }.
       *[other] Sans cette maison, vos familles vaudraient { $count } points au décompte final. Si vous en sacrifiez une autre de ce quartier, elles peuvent en valoir { $points }.
    }
caution-last-house = C’est votre dernière maison : la partie finirait avec cette manche, or { $who } a { $count } points d’avance sur vous.
caution-idle-house = Cette maison n’ajoute rien au décompte final, alors que sa carte compte si vous la gardez. Votre score passerait de { $points } à { $count }.
