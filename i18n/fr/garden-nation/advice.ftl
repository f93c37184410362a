### Garden Nation: the arithmetic of the log.

## The arithmetic of the log.

why-price =
    { $beneath ->
        [0] Un premier étage coûte le prix de la case : { $cost }.
       *[other] Le prix de la case, plus les étages déjà posés : { $cost } + { $beneath } = { $price }.
    }
why-worth = Deux fois le coût de ses étages : 2 × ({ $costs }) = { $worth }.
why-roof-returns = Son toit retourne à la réserve.
why-crane =
    { $direction ->
        [nw] Une case en haut à gauche l’envoie au territoire en haut à gauche.
        [ne] Une case en haut à droite l’envoie au territoire en haut à droite.
        [e] Une case de droite l’envoie au territoire de droite.
        [se] Une case en bas à droite l’envoie au territoire en bas à droite.
        [sw] Une case en bas à gauche l’envoie au territoire en bas à gauche.
        [w] Une case de gauche l’envoie au territoire de gauche.
       *[c] Une case du milieu l’envoie au territoire du milieu.
    }
why-control =
    { $floors ->
        [one] Territoire { $territory }, { $floors } étage contre { $rival } : +{ $gain }
       *[other] Territoire { $territory }, { $floors } étages contre { $rival } : +{ $gain }
    }
why-mission =
    { $tally ->
        [floor] Étages qui comptent : { $count } × { $each } = { $points }.
        [building] Bâtiments qui comptent : { $count } × { $each } = { $points }.
       *[territory] Territoires qui comptent : { $count } × { $each } = { $points }.
    }
why-majorities =
    { $held ->
        [one] Majorité dans le territoire { $territories } uniquement.
       *[other] Majorité dans les territoires { $territories }.
    }
why-no-majority = Aucune des deux majorités n’est acquise.
why-step = Ce palier du barème donne { $points }. Il en fallait { $missing } de plus pour le suivant.
why-top-step = À partir de { $fewest }, le barème donne { $points }.

## The gallery.

copies-in-box = { $count } dans la boîte.
