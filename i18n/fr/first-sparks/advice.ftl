### The First Sparks: the log's arithmetic and the gallery.

## The arithmetic of the log.

why-base =
    { $count ->
        [1] 1 pour le premier nouveau membre de la manche
        [2] 2 pour le deuxième nouveau membre de la manche
        [3] 3 pour le troisième nouveau membre de la manche
        [4] 4 pour le quatrième nouveau membre de la manche
       *[5] 5 pour le cinquième nouveau membre de la manche
    }
why-buyer = { $other } l’a proposée, mais personne n’en a voulu après { $who } dans l’ordre du tour.
why-scrapped = Sur une réserve de { $stock }, cet outil prend { $tokens }.
why-lowest = La carte la plus basse était { $card }.
why-spoiled = Le tiers de { $food }, arrondi à l’inférieur, fait { $count }. Il en reste { $left }.
why-plough = { $count } sur la carte, et 1 pour la Charrue.
why-far = Aucun membre ne bordait { $area }.
why-stock = La réserve en comptait { $stock }.
why-areas = La réserve en comptait { $stock }, plus { $extra } pour les territoires supplémentaires : l’outil en a compté { $count }.
why-eaten = Chaque membre mange 1, soit { $count } en tout.
why-tied =
    { $count ->
        [one] { $who } a { $count } membre ; sa plus haute carte départage : n° { $rank }.
       *[other] { $who } a { $count } membres ; sa plus haute carte départage : n° { $rank }.
    }
why-intelligent = L’Intelligence fait reculer { $who } d’un rang, sauf depuis la dernière place.
why-resupply = { $food } : { $base } pour le nombre de joueurs, plus { $areas } pour les territoires de chasse.
why-full = Cette réserve est pleine à { $count }.
why-won =
    { $by ->
        [food] Plusieurs clans ont la plus grande taille, { $count } : la nourriture les départage.
       *[size] Un seul clan a la plus grande taille, { $count } : la nourriture ne compte pas.
    }

## The gallery.

gallery-crops = À chaque chasse : { $tokens }.
gallery-herbs = Chaque clan en a une carte au départ. Seul leur numéro change.
