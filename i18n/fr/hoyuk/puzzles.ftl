### Höyük: the goals of its puzzles, and the ideas on which they turn.

## What is asked, what is reached, and how it is counted.

goal-demand =
    { $measure ->
        [leads] Détenez { $count } majorités dans le village.
        [block] { $count ->
            [one] Soyez en tête d’un aspect dans un quartier partagé.
           *[other] Soyez en tête de { $count } aspects dans un même quartier.
        }
        [rival-leads] { $count ->
            [0] Ne laissez aucune majorité aux autres clans.
            [one] Ne laissez qu’une majorité en tout aux autres clans.
           *[other] Ne laissez que { $count } majorités en tout aux autres clans.
        }
        [families] { $count ->
            [one] Portez vos plus grandes familles à un point au décompte final.
           *[other] Portez vos plus grandes familles à { $count } points au décompte final.
        }
       *[sets] { $count ->
            [one] Marquez un point avec vos cartes.
           *[other] Marquez { $count } points avec vos cartes.
        }
    }

goal-figure =
    { $measure ->
        [leads] Vos majorités : { $count }.
        [block] Vos majorités dans votre meilleur quartier : { $count }.
        [rival-leads] Les majorités des autres clans : { $count }.
        [families] Points de vos plus grandes familles : { $count }.
       *[sets] Points marqués avec vos cartes : { $count }.
    }

goal-tip =
    { $measure ->
        [leads] Chaque aspect de chaque quartier partagé a sa majorité, tant que sa pioche a des cartes. Voyez où vous êtes à égalité, ou à une pièce près.
        [block] Seul un quartier partagé a des majorités. Cherchez celui où vos pièces peuvent en faire basculer le plus.
        [rival-leads] Un clan perd sa majorité si vous le dépassez, ou si rien ne vous départage. Voyez lesquelles tiennent à une pièce.
        [families] Dans chaque quartier, seule la plus grande famille marque : un point par maison. Les étages départagent.
       *[sets] Une carte sert à bâtir ou rejoint une série, et chaque famille n’en joue qu’une.
    }

## A hint that gives no move away, and the explanation at the end.

idea-nudge =
    { $idea ->
        [tie-break] Il ne faut pas toujours plus de pièces que l’adversaire.
        [join] Regardez les vides entre vos propres maisons.
        [move-in] Regardez les quartiers où vous n’habitez pas encore.
        [level] On peut ôter une majorité sans la gagner.
        [foundation] Une de vos pièces n’a pas encore de place utile.
        [storey] Une maison ne se pose pas forcément au sol.
        [card] Les cartes ne servent pas qu’à marquer.
        [overtake] Comptez les pièces là où la course est serrée.
       *[first] Cherchez ce qui manque à un quartier partagé.
    }

idea-moral =
    { $idea ->
        [tie-break] Les maisons à étage départagent. Faute d’avoir plus de pièces, ayez-en autant, et bâtissez plus haut.
        [join] Une maison entre deux de vos familles les réunit, et toutes leurs maisons comptent alors ensemble.
        [move-in] Une maison suffit pour entrer dans le quartier d’un autre clan. Ce qui y est rare offre une majorité à bon compte.
        [level] Si les étages ne départagent pas, personne n’a la carte. Égaler un adversaire suffit à l’en priver.
        [foundation] L’ordre compte : la nouvelle maison vient d’abord, et reçoit la pièce qui donne la majorité.
        [storey] Un étage ne demande aucune case libre, tranche les égalités de son quartier et, hors du jeu de base, forme un aspect à part.
        [card] Une carte peut bâtir. Juste avant l’inspection, sa pièce peut vous rendre une carte, ou en ôter une à un adversaire.
        [overtake] Une pièce pèse le plus là où le compte est serré. Loin devant ou loin derrière, elle ne change rien.
       *[first] Là où personne n’a encore rien dans un aspect, une seule pièce donne la majorité.
    }
