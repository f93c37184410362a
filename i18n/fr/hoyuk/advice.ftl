### Höyük: the arithmetic of results, and the gallery.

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
