### Höyük: how one plan differs from another, and what a hint says first.

## Each figure stands beside that of the other plan, which may be higher or lower.

edge-points =
    { $count ->
        [one] Vos séries ont rapporté { $count } point au lieu de { $instead }.
       *[other] Vos séries ont rapporté { $count } points au lieu de { $instead }.
    }
edge-hand =
    { $count ->
        [one] Vous avez { $count } carte en main au lieu de { $instead }
       *[other] Vous avez { $count } cartes en main au lieu de { $instead }
    }{ $use ->
        [later] , pour bâtir ou allonger une série plus tard.
       *[none] .
    }
edge-rival-hand =
    { $count ->
        [one] { $who } a { $count } carte en main au lieu de { $instead }.
       *[other] { $who } a { $count } cartes en main au lieu de { $instead }.
    }
edge-set = La meilleure série qui vous reste en main vaut { $count } au lieu de { $instead }.
edge-leads =
    { $count ->
        [one] Vous avez { $count } majorité au lieu de { $instead }, or une majorité rapporte une carte. L’écart se fait { $aspects }.
       *[other] Vous avez { $count } majorités au lieu de { $instead }, et chacune rapporte une carte. L’écart se fait { $aspects }.
    }
edge-rival-leads =
    { $count ->
        [one] { $who } a { $count } majorité au lieu de { $instead }. L’écart se fait { $aspects }.
       *[other] { $who } a { $count } majorités au lieu de { $instead }. L’écart se fait { $aspects }.
    }
edge-shared =
    { $count ->
        [one] Vous habitez { $count } quartier partagé au lieu de { $instead } : eux seuls donnent des cartes.
       *[other] Vous habitez { $count } quartiers partagés au lieu de { $instead } : eux seuls donnent des cartes.
    }
edge-families =
    { $count ->
        [one] Vous avez { $count } famille au lieu de { $instead }, or une famille permet de jouer une carte.
       *[other] Vous avez { $count } familles au lieu de { $instead }, et chacune permet de jouer une carte.
    }
edge-big-family =
    { $count ->
        [one] Votre plus grande famille compte { $count } maison au lieu de { $instead }, or une grande famille est dure à dépasser.
       *[other] Votre plus grande famille compte { $count } maisons au lieu de { $instead }, or une grande famille est dure à dépasser.
    }
edge-shaman = Le chaman protège { $count } de vos maisons au lieu de { $instead }.
edge-threats =
    { $count ->
        [one] Sur les { $cards } calamités possibles, { $count } frapperait un de vos quartiers au lieu de { $instead }.
       *[other] Sur les { $cards } calamités possibles, { $count } frapperaient un de vos quartiers au lieu de { $instead }.
    }
edge-deck = Vous êtes en tête { $aspect }, et cette pioche a { $count } cartes à donner au lieu de { $instead }.
edge-order =
    { $count ->
        [one] À la prochaine manche, vous bâtissez après { $count } adversaire au lieu de { $instead }, en connaissance de cause.
       *[other] À la prochaine manche, vous bâtissez après { $count } adversaires au lieu de { $instead }, en connaissance de cause.
    }
edge-final =
    { $source ->
        [cattle] Votre bétail rapporterait { $count } au décompte final au lieu de { $instead }.
        [villagers] Vos villageois rapporteraient { $count } au décompte final au lieu de { $instead }.
       *[houses] Vos plus grandes familles rapporteraient { $count } au décompte final au lieu de { $instead }.
    }
edge-rival-final =
    { $source ->
        [cattle] Au décompte final, { $who } marquerait { $count } pour son bétail au lieu de { $instead }.
        [villagers] Au décompte final, { $who } marquerait { $count } pour ses villageois au lieu de { $instead }.
       *[houses] Au décompte final, { $who } marquerait { $count } pour ses familles au lieu de { $instead }.
    }

## Smaller gains, told when there is no other.

edge-footing =
    { $count ->
        [one] Vous avez { $count } maison dans des quartiers partagés au lieu de { $instead }, or c’est là que se gagnent les majorités.
       *[other] Vous avez { $count } maisons dans des quartiers partagés au lieu de { $instead }, or c’est là que se gagnent les majorités.
    }
edge-pieces =
    { $count ->
        [one] Vous avez { $count } four, totem ou enclos au lieu de { $instead }, de quoi prendre ou garder une majorité plus tard.
       *[other] Vous avez { $count } fours, totems ou enclos au lieu de { $instead }, de quoi prendre ou garder une majorité plus tard.
    }
edge-storeys =
    { $count ->
        [one] Vous avez { $count } maison à étage au lieu de { $instead }, or les étages départagent les égalités.
       *[other] Vous avez { $count } maisons à étage au lieu de { $instead }, or les étages départagent les égalités.
    }
edge-blocks =
    { $count ->
        [one] Vous habitez { $count } quartier au lieu de { $instead }, or chaque quartier récompense sa plus grande famille.
       *[other] Vous habitez { $count } quartiers au lieu de { $instead }, or chacun récompense sa plus grande famille.
    }
edge-deck-in-reach =
    { $count ->
        [one] Vous pouvez viser une majorité { $aspect }, et cette pioche a { $count } carte à donner au lieu de { $instead }.
       *[other] Vous pouvez viser une majorité { $aspect }, et cette pioche a { $count } cartes à donner au lieu de { $instead }.
    }
edge-rival-deck =
    { $count ->
        [one] Seuls vos adversaires sont en lice { $aspect }, et cette pioche a { $count } carte à donner au lieu de { $instead }.
       *[other] Seuls vos adversaires sont en lice { $aspect }, et cette pioche a { $count } cartes à donner au lieu de { $instead }.
    }
edge-builds-first = À la prochaine manche, { $who } devra ouvrir la construction, sans rien voir de ce que bâtissent les autres.
edge-card-won = Vous vous assurez la carte qui est sur le dessus d’une pioche : { $card }.
edge-room =
    { $count ->
        [one] Vos familles ont { $count } case où s’agrandir au lieu de { $instead }.
       *[other] Vos familles ont { $count } cases où s’agrandir au lieu de { $instead }.
    }
edge-rival-threats =
    { $count ->
        [one] Sur les { $cards } calamités possibles, { $count } frapperait un quartier où habite { $who }, au lieu de { $instead }.
       *[other] Sur les { $cards } calamités possibles, { $count } frapperaient un quartier où habite { $who }, au lieu de { $instead }.
    }

## What a seat has after either of two plans that come to the same. It follows `hint-same`.

tally-own = Dans les deux cas, vous avez { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    } et { $leads ->
        [one] { $leads } majorité
       *[other] { $leads } majorités
    }, et marqueriez { $points ->
        [one] { $points } point
       *[other] { $points } points
    } si la partie s’arrêtait là.

## What matters here.

matter-cards = Pesez vos cartes : une longue série rapporte bien plus, mais chaque famille ne joue qu’une carte.
matter-inspection = L’ordre des quartiers décide de qui reçoit quelle carte. Regardez le dessus des pioches.
matter-leads = Cherchez une majorité à prendre ou à garder dans un quartier partagé : chacune rapporte une carte.
matter-rival-leads = Regardez où { $who } est en tête : une égalité suffit à lui ôter une carte.
matter-groundwork = Préparez les majorités des manches à venir : chaque pièce et chaque étage y compteront.
matter-shared = Seul un quartier partagé avec un autre clan donne des cartes.
matter-families = Comptez vos familles : chacune permet de jouer une carte.
matter-decks = Une pioche vide ne donne rien. Voyez dans lesquelles puisent vos propres majorités.
matter-order = Qui bâtit en dernier voit ce que les autres ont bâti.
matter-catastrophe = Pensez à la prochaine calamité, et aux maisons qu’elle pourrait emporter.
matter-final = Pensez au décompte final, où chaque quartier récompense celui qui y domine.
matter-room = Laissez à vos familles de quoi s’agrandir : dans un quartier, une nouvelle maison doit toucher l’une des vôtres.

## The steps of a plan.

step-build =
    { $what ->
        [new-block] Fondez le quartier { $block }.
        [on-ruin] Bâtissez sur la ruine dans le quartier { $block }.
        [storey] Ajoutez un étage dans le quartier { $block }.
        [oven] Bâtissez un four dans le quartier { $block }.
        [shrine] Dressez un totem dans le quartier { $block }.
        [pen] Posez un enclos dans le quartier { $block }.
        [cattle] Parquez du bétail dans le quartier { $block }.
        [villager] Logez un villageois dans le quartier { $block }.
        [shaman] Appelez le chaman dans le quartier { $block }.
       *[house] Bâtissez une maison dans le quartier { $block }.
    }
step-card =
    { $piece ->
        [oven] Jouez une carte Four.
        [shrine] Jouez une carte Totem.
        [pen] Jouez une carte Enclos.
        [cattle] Jouez une carte Bétail.
        [villager] Jouez une carte Villageois.
        [wild] Jouez un joker.
       *[house] Jouez une carte Maison.
    }
step-set =
    { $piece ->
        [oven] Posez une carte Four dans la série.
        [shrine] Posez une carte Totem dans la série.
        [pen] Posez une carte Enclos dans la série.
        [cattle] Posez une carte Bétail dans la série.
        [villager] Posez une carte Villageois dans la série.
        [wild] Posez un joker dans la série.
       *[house] Posez une carte Maison dans la série.
    }
step-take = Prenez { $piece } à { $other } dans le quartier { $block }.
step-lose = Sacrifiez { $piece }, à l’endroit marqué.
step-inspect = Inspectez le quartier { $block }.
step-return =
    { $count ->
        [one] Remettez { $count } carte ({ $deck }).
       *[other] Remettez { $count } cartes ({ $deck }).
    }
step-marker = Cédez le marqueur à { $other }.
