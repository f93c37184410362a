### Warnings before a wasteful or ruinous move.

caution-triple = Un simple progrès mènerait ce marqueur au niveau 6, et vous en avez un. Le progrès triple perdrait deux niveaux.
caution-early-exchange = Il vous reste un progrès. Mettez-le d’abord sur ce marqueur, et l’échange donnera deux cubes au lieu d’un.
caution-shot = Une attaque à distance ne rapporte rien. Vous avez une attaque qui prendrait ce spectre, avec ses points.
caution-price = Cet effet coûte { $loss }, que vous ne pouvez pas sacrifier : il ne se passera rien.
caution-no-cube = La réserve n’a plus de cube de cette couleur : le marqueur reviendrait à 0 pour rien.
caution-attack-first = Une fois entré, ce guerrier ne pourra plus utiliser votre attaque, et aucun autre n’a de cible. Vous pourriez attaquer d’abord, puis entrer.
caution-behind = Ce serait votre dernier tour, or { $who } a { $count } points d’avance sur vous.
caution-slot = Cette ligne attend encore un cube { $colour }. Posez celui-ci sur l’emplacement de sa couleur : le multicolore acceptera n’importe quelle autre.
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
