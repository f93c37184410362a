### Höyük: the reasons for a hint, the arithmetic of results, and the gallery.

## What a hinted turn gains.

merit-points =
    { $count ->
        [one] Marque { $count } point.
       *[other] Marque { $count } points.
    }
merit-leads =
    { $count ->
        [one] Prend la tête { $aspects } dans un quartier partagé.
       *[other] Prend { $count } majorités, { $aspects }.
    }
merit-ends-lead = Ôte à { $who } une majorité { $aspects }.
merit-shares =
    { $count ->
        [one] Vous donne un quartier partagé, où gagner des cartes.
       *[other] Vous fait passer à { $count } quartiers partagés, où gagner des cartes.
    }
merit-families =
    { $count ->
        [one] Fonde une famille, qui permet de jouer une carte.
       *[other] Vous fait passer à { $count } familles, dont chacune permet de jouer une carte.
    }
merit-shaman =
    { $count ->
        [one] Place une de vos maisons sous la garde du chaman.
       *[other] Place { $count } de vos maisons sous la garde du chaman.
    }
merit-final =
    { $source ->
        [cattle] Porte à { $count } vos points de bétail au décompte final, en l’état.
        [villagers] Porte à { $count } vos points de villageois au décompte final, en l’état.
       *[houses] Porte à { $count } vos points de familles au décompte final, en l’état.
    }

## Why did that happen?

why-struck =
    { $extreme ->
        [most] { $aspect }, quartier par quartier : { $counts }. Le maximum est { $count }.
       *[fewest] { $aspect }, quartier par quartier : { $counts }. Le minimum est { $count }.
    }
why-loses-half = { $who } a { $pieces } dans un quartier frappé. La moitié, arrondie à l’inférieur, fait { $count }.
why-loses-one = { $who } a { $pieces } dans un quartier frappé, et en perd 1.
why-ruin =
    { $count ->
        [one] Elle laisse une ruine, et sa tuile est perdue pour de bon.
       *[other] Elle laisse une ruine, et ses { $count } tuiles sont perdues pour de bon.
    }
why-tally = { $count } pour { $who }
why-count = { $aspect } du quartier { $block } : { $tallies }.
why-tie-broken = Les étages départagent : { $tallies }.
why-tie-stands = Les étages ne départagent pas ({ $tallies }) : personne ne l’emporte.
why-own-tie-scored = Selon les règles en vigueur à la fin de cette partie, un clan à égalité avec lui seul marque pour l’une de ces familles.
why-deck-empty = { $aspect } : la pioche est vide, la majorité ne rapporte rien.
why-families = Taille des familles du quartier { $block } : { $tallies }.
why-sum = Quartier par quartier : { $terms }. Au total : { $count }.
why-no-card = Il faut une carte en main, et plus de familles que de cartes déjà jouées.
why-deck-closes = Sa dernière carte a été gagnée. Elle n’en donne plus, et ne reprend aucune carte jouée.
why-shaman-leaves = Il part lors d’une inondation, quand sa maison tombe, ou à la fin d’une manche où il a sauvé son quartier.

## The gallery.

gallery-board = { $pieces }
gallery-copies = Dans cette partie : { $count }.
