### The First Sparks: the reasons for a hint, the log's arithmetic and the gallery.

## What a hint gains.

merit-finish = Fait de votre clan le plus grand, avec { $count } membres, à la dernière manche.
merit-tool =
    { $slot ->
        [taken] { $card } rapporte { $count } de nourriture de plus que l’outil remplacé, en l’état des réserves.
       *[free] { $card } ajoute { $count } de nourriture à votre chasse, en l’état des réserves.
    }
merit-knowledge =
    { $kind ->
        [fire] Avec le Feu, votre nourriture ne pourrit plus.
        [plough] Avec la Charrue, chaque champ rapporte 1 de plus.
        [sled] Le Traîneau fait de la place pour un quatrième outil.
        [speech] Avec les Palabres, les régions occupées coûtent 1 de moins.
       *[intelligence] L’Intelligence vous fait reculer dans l’ordre du tour, là où l’on chasse et s’étend plus tôt.
    }
merit-area =
    { $count ->
        [0] Atteint { $area }, ce qui rend utile un outil qui ne servait pas.
       *[other] Atteint encore { $area } : vos outils comptent un jeton de plus dans cette réserve.
    }
merit-variety = Atteint { $area } : un autre type d’outil pourra vous nourrir.
merit-growth = Porte votre clan à { $count } membres.
merit-reserve = Garde { $count } de nourriture, de quoi payer un des outils en vente.
merit-neutral =
    { $count ->
        [one] Renchérit une région où { $who } pourrait s’étendre.
       *[other] Renchérit { $count } régions où { $who } pourrait s’étendre.
    }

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
