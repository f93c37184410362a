### Warnings before a wasteful or ruinous move.

caution-triple =
    { $count ->
        [one] Un simple progrès mènerait ce marqueur au niveau { $top }, et vous en avez { $steps }. Le progrès triple perdrait { $count } niveau.
       *[other] Un simple progrès mènerait ce marqueur au niveau { $top }, et vous en avez { $steps }. Le progrès triple perdrait { $count } niveaux.
    }
caution-early-exchange =
    { $count ->
        [one] Il vous reste { $count } progrès. Montez d’abord ce marqueur au niveau { $level }, et l’échange donnera { $cubes } cubes au lieu de { $instead }.
       *[other] Il vous reste { $count } progrès. Montez d’abord ce marqueur au niveau { $level }, et l’échange donnera { $cubes } cubes au lieu de { $instead }.
    }
caution-shot =
    { $count ->
        [one] Une attaque à distance ne rapporte rien. Au corps à corps, ce spectre vous vaudrait { $count } point, et il vous reste { $attacks }.
       *[other] Une attaque à distance ne rapporte rien. Au corps à corps, ce spectre vous vaudrait { $count } points, et il vous reste { $attacks }.
    }
caution-price = Cet effet coûte { $loss }, que vous ne pouvez pas sacrifier. Il ne vous donnerait rien, au lieu de vous rapporter { $gains }.
caution-no-cube =
    { $count ->
        [one] La réserve n’a plus aucun cube de cette couleur, sur { $supply }. Le marqueur perdrait ses { $level } niveaux pour rien, au lieu de rapporter { $count } cube.
       *[other] La réserve n’a plus aucun cube de cette couleur, sur { $supply }. Le marqueur perdrait ses { $level } niveaux pour rien, au lieu de rapporter { $count } cubes.
    }
caution-attack-first =
    { $count ->
        [one] Il vous reste { $attacks }. Une fois entré, ce guerrier ne pourra plus attaquer, et aucun autre n’a de cible. Vous pourriez d’abord prendre le spectre, pour { $count } point, puis entrer.
       *[other] Il vous reste { $attacks }. Une fois entré, ce guerrier ne pourra plus attaquer, et aucun autre n’a de cible. Vous pourriez d’abord prendre le spectre, pour { $count } points, puis entrer.
    }
caution-behind = Ce serait votre dernier tour, or { $who } a { $count } points d’avance sur vous.
caution-slot =
    { $count ->
        [one] Cette ligne attendrait encore { $count } cube de cette couleur ({ $colour }), et il vous en resterait { $left } en main. Posez celui-ci sur l’emplacement de sa couleur : le multicolore acceptera n’importe quelle autre.
       *[other] Cette ligne attendrait encore { $count } cubes de cette couleur ({ $colour }), et il vous en resterait { $left } en main. Posez celui-ci sur l’emplacement de sa couleur : le multicolore acceptera n’importe quelle autre.
    }
caution-no-reset =
    { $count ->
        [one] Votre sac est vide : ce tour finirait par une remise à zéro et une main de { $hand } cubes. Le remplir maintenant la retarderait, et votre prochain tour n’aurait qu’un seul cube.
       *[other] Votre sac est vide : ce tour finirait par une remise à zéro et une main de { $hand } cubes. Le remplir maintenant la retarderait, et votre prochain tour n’aurait que { $count } cubes.
    }
caution-no-reset-inside =
    { $count ->
        [one] { $reset } De plus, votre guerrier entré dans une ville ou une ruine y resterait.
       *[other] { $reset } De plus, vos { $count } guerriers entrés dans des villes ou des ruines y resteraient.
    }
caution-no-line =
    { $count ->
        [one] C’est votre dernier tour, et votre main permet de compléter { $count } ligne. Avec ce cube ici, vous n’en compléteriez aucune.
       *[other] C’est votre dernier tour, et votre main permet de compléter une ligne parmi { $count }. Avec ce cube ici, vous n’en compléteriez aucune.
    }
