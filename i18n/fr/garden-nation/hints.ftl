### Garden Nation: how one plan differs from another, and what a hint says first.

## Each figure stands beside that of the other plan, which may be higher or lower.

edge-projects = Vos projets rapportent { $count } au lieu de { $instead }.
edge-near-project = Un étage de plus réaliserait un projet à { $count } points : { $name }.
edge-mission = Votre mission { $name } rapporte { $count } au lieu de { $instead }.
edge-majorities = Votre mission des territoires { $one } et { $other } rapporte { $count } au lieu de { $instead }.
edge-near-mission = Un étage de plus ferait compter un bâtiment pour votre mission { $name }.
# $text is what the card says.
edge-new-mission = La mission { $name } vous donne un but. { $text }
edge-next-player = { $who } joue ensuite avec { $funds } habitants à dépenser, quand { $other } en aurait { $more }.
edge-next-behind =
    { $lag ->
        [one] { $who } joue ensuite, avec { $lag } point de retard en projets sur { $other }, qui devra attendre.
       *[other] { $who } joue ensuite, avec { $lag } points de retard en projets sur { $other }, qui devra attendre.
    }
edge-next-floors =
    { $floors ->
        [0] { $who } joue ensuite sans aucun étage sur le territoire de la grue, quand { $other } y en a { $more }.
        [one] { $who } joue ensuite avec { $floors } étage sur le territoire de la grue, quand { $other } y en a { $more }.
       *[other] { $who } joue ensuite avec { $floors } étages sur le territoire de la grue, quand { $other } y en a { $more }.
    }
edge-next-not-last =
    { $what ->
        [game] { $who } joue maintenant, et n’aura donc pas le dernier tour de la partie, auquel nul ne peut répondre.
       *[round] { $who } joue maintenant, et ne pourra donc pas clore cette manche puis ouvrir la suivante, soit deux tours de suite.
    }
edge-control =
    { $count ->
        [one] Les territoires vous rapportent { $count } habitant par manche au lieu de { $instead }.
       *[other] Les territoires vous rapportent { $count } habitants par manche au lieu de { $instead }.
    }
edge-rival-control =
    { $count ->
        [one] Les territoires rapportent { $count } habitant par manche à { $who }, au lieu de { $instead }.
       *[other] Les territoires rapportent { $count } habitants par manche à { $who }, au lieu de { $instead }.
    }
edge-inhabitants =
    { $count ->
        [one] Il vous reste { $count } habitant au lieu de { $instead }.
       *[other] Il vous reste { $count } habitants au lieu de { $instead }.
    }
edge-crane =
    { $count ->
        [0] Vous laissez la grue là où le joueur suivant ne peut réaliser aucun projet. Sinon, un étage lui rapporterait { $instead }.
       *[other] Là où vous laissez la grue, un étage peut rapporter { $count } au joueur suivant au lieu de { $instead }.
    }
edge-scale = Après le contrôle des territoires, vos habitants rapporteraient { $count } au lieu de { $instead }.
edge-ploys =
    { $count ->
        [one] Il vous reste { $count } stratagème au lieu de { $instead }.
       *[other] Il vous reste { $count } stratagèmes au lieu de { $instead }.
    }

## Smaller gains, told when there is no other.

edge-towards-project = Vous avez bâti { $count } des { $floors } étages, au lieu de { $instead }, d’un projet à { $points } points : { $name }.
edge-mission-begun = Vous avez un bâtiment de plus en chantier pour votre mission { $name }, qui demande { $floors } étages.
edge-refund = Abandonnés ou envahis, vos bâtiments vous rendraient { $count } habitants au lieu de { $instead }.
edge-unroofed =
    { $count ->
        [one] Vous avez { $count } étage sans toit au lieu de { $instead }, or un bâtiment couvert ne sert plus à aucun projet.
       *[other] Vous avez { $count } étages sans toit au lieu de { $instead }, or un bâtiment couvert ne sert plus à aucun projet.
    }
edge-rival-inhabitants =
    { $count ->
        [one] { $who } a { $count } habitant à dépenser au lieu de { $instead }.
       *[other] { $who } a { $count } habitants à dépenser au lieu de { $instead }.
    }
edge-denied = { $who } n’est plus à un étage d’un projet à { $points } points : { $name }.

## What a seat has after either of two plans that come to the same. It follows `hint-same`.

tally-own = Dans les deux cas, vous avez { $points ->
        [one] { $points } point
       *[other] { $points } points
    } en projets, { $count ->
        [one] { $count } habitant
       *[other] { $count } habitants
    }, et { $income } de plus par manche grâce aux territoires.

## What matters here.

matter-projects = Un projet est à votre portée ce tour-ci. Comparez les cartes à vos bâtiments.
matter-prepare = Préparez un projet : cherchez l’étage qui en met un à votre portée.
matter-missions = Pensez à vos missions, et aux bâtiments qu’elles demandent.
matter-control = Comptez les étages de chaque territoire : y être en tête rapporte des habitants à chaque manche.
matter-inhabitants = Surveillez vos habitants : ils paient chaque étage, et comptent à la fin.
matter-crane = Regardez où sera la grue, et ce que le joueur suivant pourrait y construire.
matter-next = Vous choisissez qui joue ensuite. Voyez qui tirerait le moins de la position de la grue.
matter-last =
    { $what ->
        [game] Vous choisissez qui joue ensuite. Qui reste pour la fin aura le dernier mot.
       *[round] Vous choisissez qui joue ensuite. Qui reste pour la fin ouvrira aussi la manche suivante.
    }
matter-ploys = Les stratagèmes sont rares. Ce tour en vaut-il un ?
matter-refund = Un étage cher n’est pas perdu : abandonner un bâtiment rend le double de son coût.
matter-roof = Un toit empêche un bâtiment de grandir. Pourrait-il servir à un plus grand projet ?
matter-rivals = Regardez ce que préparent vos adversaires, et ce qu’ils peuvent payer.

## The steps of a plan.

step-build =
    { $what ->
        [bramble] Défrichez et bâtissez dans { $place }, pour { $price }.
        [higher] Montez à { $floors } étages dans { $place }, pour { $price }.
       *[first] Bâtissez dans { $place }, pour { $price }.
    }
step-abandon = Abandonnez votre bâtiment dans { $place } : { $count } habitants reviennent.
step-invade = Envahissez le bâtiment dans { $place }, en versant { $count } habitants à { $other }.
step-crane =
    { $how ->
        [ploy] Dépensez un stratagème pour agir dans le territoire { $territory }.
       *[free] Amenez la grue au territoire { $territory }.
    }
step-roof = Dépensez un stratagème pour déplacer le toit depuis { $source } vers { $target }.
step-claim = Validez le projet { $name }, pour { $count } points.
step-next = Donnez la main à { $other }.
