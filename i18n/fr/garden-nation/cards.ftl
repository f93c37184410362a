### Garden Nation: projects and missions. Their texts are made from the same entries as their rules.

projects-title = Projets
project-name =
    { $name ->
        [infirmary] Infirmerie
        [sacred-place] Lieu sacré
        [fortress] Fortin
        [herbalist] Herboristerie
        [prison] Prison
        [forge] Forge
        [terraced-houses] Maisons mitoyennes
        [outpost] Avant-poste
        [windmill] Moulin à vent
        [sanctuary] Sanctuaire
        [bunker] Bunker
        [power-station] Centrale électrique
        [apartments] Appartements
        [radio-tower] Tour radio
        [reservoir] Réserve d’eau
        [temple] Temple
        [air-base] Base aérienne
       *[house] Maison
    }
# One area of a pattern. $terrain is a terrain's name.
need =
    { $floors ->
        [0] une case vide en { $terrain }
        [1] un bâtiment sur { $terrain }
       *[other] { $floors } étages ou plus sur { $terrain }
    }
project-beside = Ayez { $main }, avec à côté { $others }.
project-alone =
    { $where ->
        [central] Ayez { $main }, dans le territoire central.
        [outer] Ayez { $main }, dans un territoire du pourtour.
       *[anywhere] Ayez { $main }.
    }
# The same on the card itself, in three short lines at most. $colour is a terrain's colour.
colour =
    { $terrain ->
        [yellow] jaune
        [red] rouge
       *[green] vert
    }
brief-main =
    { $floors ->
        [one] { $floors }+ étage sur { $colour }
       *[other] { $floors }+ étages sur { $colour }
    }
brief-need =
    { $floors ->
        [0] d’un terrain { $colour } vide
       *[other] de { $floors }+ sur { $colour }
    }
brief-beside = { $main }, à côté { $others }
brief-alone =
    { $where ->
        [central] { $main }, au territoire central
        [outer] { $main }, hors du territoire central
       *[anywhere] { $main }, n’importe où
    }
project-scores =
    { $count ->
        [one] Rapporte aussitôt { $count } point.
       *[other] Rapporte aussitôt { $count } points.
    }
project-rule = Un projet se valide en posant un étage de son motif. Les bâtiments doivent être à vous, et sans toit.
project-within-reach = Un étage de plus sur une case entourée le réaliserait.
claim-rule = Un projet rapporte aussitôt, mais coiffe le bâtiment d’un toit : il ne grandit plus, et ne compte que pour les majorités.
no-projects = Aucun projet

mission-title = Mission secrète
missions-of = Missions · { $who }
mission-rule = Elle est dévoilée et comptée à la fin de la partie.
mission-name =
    { $name ->
        [post-office] Bureau de poste
        [cabaret] Guinguette
        [barracks] Caserne
        [market] Marché
        [sculpture] Sculpture
        [watchtower] Tour de guet
        [belfry] Beffroi
        [observatory] Observatoire
       *[control] Contrôle de territoires
    }
# Three short lines at most.
mission-floor =
    { $points ->
        [one] { $points } point par étage sur { $terrain }.
       *[other] { $points } points par étage sur { $terrain }.
    }
mission-building = { $points } points par bâtiment de { $floors } étages ou plus sur { $terrain }.
mission-territory = { $points } points par territoire où vous avez une tour de { $floors } étages ou plus.
mission-majority = { $points } points si vous dominez seul le territoire { $one } ou { $other }, et { $both } pour les deux.
mission-roofs-count = Les bâtiments à toit comptent aussi.
mission-roofs-do-not = Les bâtiments à toit ne comptent pas.
worth-so-far =
    { $count ->
        [one] Vaut { $count } point pour l’instant.
       *[other] Vaut { $count } points pour l’instant.
    }
