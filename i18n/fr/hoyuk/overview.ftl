### Höyük: the ending, the lenses and the summaries of turns. $block is a block's letter.

## The ending.

tie-by-storeys = Les maisons à étage départagent : ce clan en a { $count }.
ending-houses =
    { $count ->
        [one] Dernière manche dans { $count } maison
       *[other] Dernière manche dans { $count } maisons
    }
ending-houses-rule = La partie s’achève avec la manche où un clan bâtit sa dernière maison, ou quand la steppe est pleine. Plus petite réserve : { $count }, pour { $who }.
ending-now = Fin après cette manche
ending-now-rule = Le décompte final suit l’inspection de cette manche et une dernière occasion de jouer des cartes.

## Lenses.

lens-leaders = Majorités
lens-leaders-legend = Qui domine quoi ; sur fond blanc, une carte à gagner. +3 : les points d’une famille.
lens-leaders-over = Les points du décompte final figurent sur les pièces qui les ont rapportés.
leads-in-block =
    { $count ->
        [0] Quartier { $block } : { $who } domine { $aspects }, sans carte à gagner.
        [one] Quartier { $block } : { $who } domine { $aspects }, avec { $count } carte à gagner.
       *[other] Quartier { $block } : { $who } domine { $aspects }, avec { $count } cartes à gagner.
    }
family-scores = Quartier { $block } : { $who } a la plus grande famille, qui vaut { $count }.
lens-risk = Risque de calamité
lens-risk-legend =
    { $count ->
        [one] La prochaine calamité est connue : en l’état, elle frappe les quartiers à 100 %.
       *[other] Pour la prochaine calamité, d’après les { $count } cartes restantes.
    }
lens-risk-none = Il n’y aura plus de calamité.
risk-of-block =
    { $count ->
        [0] Quartier { $block } : aucune carte restante ne le frappe.
        [one] Quartier { $block } : { $percent } %, soit { $count } carte.
       *[other] Quartier { $block } : { $percent } %, soit { $count } cartes.
    }
risk-guarded = Quartier { $block } : le chaman veille sur lui.

## Summaries.

in-blocks =
    { $count ->
        [one] le quartier { $names }
       *[other] les quartiers { $names }
    }
# $where is "block A" or "blocks A and C".
summary-builds = { $who } place { $pieces } dans { $where }.
summary-loses = { $who } perd { $pieces } dans { $where }.
summary-scores = { $who } marque { $points } avec des séries de { $sizes } cartes.
summary-takes =
    { $points ->
        [0] { $who } prend { $pieces } à { $other }.
       *[other] { $who } marque { $points } et prend { $pieces } à { $other }.
    }
