### Garden Nation: how one plan differs from another, and what a hint says first.

## Each figure stands beside that of the other plan, which may be higher or lower.

edge-projects = Vos projets rapportent { $count } au lieu de { $instead }.
edge-near-project = Un étage de plus réaliserait un projet à { $count } points : { $name }.
edge-mission = Votre mission { $name } rapporte { $count } au lieu de { $instead }.
edge-near-mission = Un étage de plus ferait compter un bâtiment pour votre mission { $name }.
edge-control =
    { $count ->
        [one] Les territoires vous rapportent { $count } habitant par manche au lieu de { $instead }.
       *[other] Les territoires vous rapportent { $count } habitants par manche au lieu de { $instead }.
    }
edge-rival-control =
    { $count ->
        [one] Les territoires rapportent à { $who } { $count } habitant par manche au lieu de { $instead }.
       *[other] Les territoires rapportent à { $who } { $count } habitants par manche au lieu de { $instead }.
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

## What matters here.

matter-projects = Un projet est à votre portée ce tour-ci. Comparez les cartes à vos bâtiments.
matter-prepare = Préparez un projet : cherchez l’étage qui en met un à votre portée.
matter-missions = Pensez à vos missions, et aux bâtiments qu’elles demandent.
matter-control = Comptez les étages de chaque territoire : y être en tête rapporte des habitants à chaque manche.
matter-inhabitants = Surveillez vos habitants : ils paient chaque étage, et comptent à la fin.
matter-crane = Regardez où sera la grue, et ce que le joueur suivant pourrait y construire.
matter-ploys = Les stratagèmes sont rares. Ce tour en vaut-il un ?
