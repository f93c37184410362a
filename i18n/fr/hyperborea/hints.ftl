### Hyperborea: how one plan differs from another, and what a hint says first.

## Each figure stands beside that of the other plan, which may be higher or lower.

edge-points =
    { $source ->
        [gems] Vos gemmes rapportent { $count } au lieu de { $instead }.
        [ghosts] Vos spectres vaincus rapportent { $count } au lieu de { $instead }.
        [trophies] Les guerriers que vous avez vaincus rapportent { $count } au lieu de { $instead }.
        [cubes] Vous possédez { $count } cubes de couleur au lieu de { $instead }, à un point chacun.
        [objectives] Vos objectifs rapportent { $count } au lieu de { $instead }.
        [technologies] Vos technologies rapportent { $count } au lieu de { $instead }.
       *[territory] Vos territoires rapportent { $count } au lieu de { $instead }.
    }
edge-rival-territory = Les territoires rapportent { $count } à { $who } au lieu de { $instead }.
edge-ends = Vous déclenchez la fin pendant que vous menez.
edge-fortresses =
    { $count ->
        [one] Vous avez { $count } forteresse pour protéger vos guerriers au lieu de { $instead }.
       *[other] Vous avez { $count } forteresses pour protéger vos guerriers au lieu de { $instead }.
    }
edge-warriors =
    { $count ->
        [one] Vous avez { $count } guerrier sur la carte au lieu de { $instead }.
       *[other] Vous avez { $count } guerriers sur la carte au lieu de { $instead }.
    }
edge-reveals =
    { $count ->
        [one] Vous révélez un hexagone de plus.
       *[other] Vous révélez { $count } hexagones de plus.
    }
edge-marker = Votre marqueur { $colour } est au niveau { $count } au lieu de { $instead }.
edge-begun =
    { $count ->
        [one] Vous préparez la ligne { $line }, où ne manque plus qu’un cube.
       *[other] Vous préparez la ligne { $line }, où manquent encore { $count } cubes.
    }
edge-permanent = Vous mettez la carte { $line } en service pour les tours à venir.
edge-token = Vous gardez un jeton Ruine pour plus tard.
edge-fresh-cards = Il vous reste une technologie à choisir, dans une offre renouvelée.
edge-exposed =
    { $count ->
        [0] Vous n’exposez aucun guerrier sur un hexagone où se tient un adversaire, au lieu de { $instead }.
        [one] Vous exposez { $count } guerrier au lieu de { $instead } sur un hexagone où se tient un adversaire.
       *[other] Vous exposez { $count } guerriers au lieu de { $instead } sur un hexagone où se tient un adversaire.
    }
# $text is what the tile or the card says.
edge-tile = Vous jouez avec la { $tile }. { $text }
edge-card = Vous acquérez { $card }. { $text }
edge-colour = En { $colour }, vous possédez { $count ->
        [one] { $count } cube
       *[other] { $count } cubes
    } au lieu de { $instead }.
edge-centre =
    { $count ->
        [one] Vous avez { $count } guerrier au lieu de { $instead } au centre, l’hexagone qui rapporte le plus.
       *[other] Vous avez { $count } guerriers au lieu de { $instead } au centre, l’hexagone qui rapporte le plus.
    }
edge-bag =
    { $count ->
        [one] Vous avez { $count } cube à piocher avant la prochaine remise à zéro au lieu de { $instead }.
       *[other] Vous avez { $count } cubes à piocher avant la prochaine remise à zéro au lieu de { $instead }.
    }
edge-reset = Vous finissez le tour le sac vide : la remise à zéro libère vos cubes et vos guerriers.
edge-no-reset =
    { $count ->
        [one] Vous retardez la remise à zéro, et piochez { $count } cube pour votre prochain tour.
       *[other] Vous retardez la remise à zéro, et piochez { $count } cubes pour votre prochain tour.
    }
edge-hand =
    { $count ->
        [one] Vous avez { $count } cube à placer au lieu de { $instead }.
       *[other] Vous avez { $count } cubes à placer au lieu de { $instead }.
    }
edge-next-hand =
    { $count ->
        [one] Vous piochez { $count } cube pour votre prochain tour au lieu de { $instead }.
       *[other] Vous piochez { $count } cubes pour votre prochain tour au lieu de { $instead }.
    }

## Smaller gains, told when there is no other.

edge-unspent =
    { $count ->
        [one] Il vous reste { $count } effet à utiliser ce tour-ci au lieu de { $instead }.
       *[other] Il vous reste { $count } effets à utiliser ce tour-ci au lieu de { $instead }.
    }
edge-rival-warriors =
    { $count ->
        [one] { $who } a { $count } guerrier sur la carte au lieu de { $instead }.
       *[other] { $who } a { $count } guerriers sur la carte au lieu de { $instead }.
    }
edge-free =
    { $count ->
        [one] Vous aurez { $count } guerrier libre au prochain tour au lieu de { $instead } : un guerrier entré dans une ville ou une ruine y reste jusqu’à la remise à zéro.
       *[other] Vous aurez { $count } guerriers libres au prochain tour au lieu de { $instead } : un guerrier entré dans une ville ou une ruine y reste jusqu’à la remise à zéro.
    }
edge-sites =
    { $count ->
        [one] Vos guerriers ont à leur portée { $count } ville ou ruine où entrer, au lieu de { $instead }.
       *[other] Vos guerriers ont à leur portée { $count } villes ou ruines où entrer, au lieu de { $instead }.
    }
edge-prey =
    { $count ->
        [one] Vos guerriers côtoient { $count } spectre au lieu de { $instead }, or un spectre vaincu rapporte des points.
       *[other] Vos guerriers côtoient { $count } spectres au lieu de { $instead }, or un spectre vaincu rapporte des points.
    }
edge-inwards =
    { $count ->
        [one] À eux tous, vos guerriers sont à { $count } hexagone du centre au lieu de { $instead }, or c’est lui qui rapporte le plus.
       *[other] À eux tous, vos guerriers sont à { $count } hexagones du centre au lieu de { $instead }, or c’est lui qui rapporte le plus.
    }
edge-saved = Vous gardez votre marqueur { $colour } au niveau { $count } au lieu de { $instead } : échangé au niveau { $top }, il donne deux cubes et non un seul.
edge-waste =
    { $count ->
        [one] Vous avez { $count } cube gris pour encombrer votre sac au lieu de { $instead }.
       *[other] Vous avez { $count } cubes gris pour encombrer votre sac au lieu de { $instead }.
    }
edge-uses =
    { $count ->
        [one] Il vous reste { $count } utilisation du pouvoir de votre peuple au lieu de { $instead }.
       *[other] Il vous reste { $count } utilisations du pouvoir de votre peuple au lieu de { $instead }.
    }

## What a seat has after either of two plans that come to the same. It follows `hint-same`.

tally-own = Dans les deux cas, vous avez { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, { $warriors ->
        [one] { $warriors } guerrier
       *[other] { $warriors } guerriers
    } sur la carte et { $cubes } cubes.

## What matters here.

matter-points =
    { $source ->
        [gems] Il y a des gemmes à gagner ce tour-ci : chacune est un point assuré.
        [ghosts] Un spectre est à votre portée, et chacun des trois premiers rapporte plus que le précédent.
        [trophies] Un guerrier adverse est à votre portée.
        [cubes] Vous pouvez gagner un cube de couleur : il vaut un point, et renforce votre sac.
        [objectives] Un objectif est à votre portée.
        [technologies] Vous pouvez acquérir une technologie : elle rapporte des points, et offre un nouvel emploi à vos cubes.
       *[territory] Regardez la carte : un hexagone rapporte à qui y a le plus de figurines.
    }
matter-end = Vous pouvez déclencher la fin de la partie. Comptez les points.
matter-defence = Voyez lesquels de vos guerriers pourraient être attaqués avant votre prochain tour.
matter-warriors = Plus de guerriers, c’est plus d’hexagones tenus et plus de villes visitées.
matter-explore = Le brouillard cache des villes et des ruines. Un pas vers lui les révèle.
matter-markers = Pensez à vos marqueurs : assez haut, un marqueur s’échange contre de nouveaux cubes.
matter-lines = Pensez à vos prochains tours : un cube laissé sur une ligne comptera encore.
matter-bag = Comptez les cubes de votre sac : ils décident de votre prochain tirage, et de la remise à zéro.
matter-ruins = Un jeton Ruine peut attendre le tour où il servira le plus.
matter-tile = Votre tuile sert toute la partie. Lisez les deux, et demandez-vous comment vous comptez marquer.
matter-colours = Pensez aux couleurs que demandent vos lignes.
matter-unspent = Voyez ce que vous pouvez encore obtenir et utiliser avant la fin du tour.
matter-next-turn = Pensez à votre prochain tour : où seront vos guerriers, et que seront-ils libres de faire ?

## The steps of a plan.

step-tile = Choisissez la { $tile }.
step-advance = Avancez votre marqueur { $colour }.
step-gain = Prenez { $gains }.
step-lose = Sacrifiez { $loss }.
step-lose-warrior = Sacrifiez un guerrier à { $where }.
step-power = Utilisez le pouvoir de votre peuple.
step-spy = Espionnez { $card }.
step-bag = Remettez le cube { $colour } dans le sac.
step-generate = Ajoutez { $cubes } à votre sac.
step-convert = Échangez un cube { $old } contre un { $new }.
step-walk = Faites le trajet { $source } → { $target }, pour { $spent }.
step-enter =
    { $site ->
        [city] Entrez dans la ville à { $where }.
       *[ruin] Explorez la ruine à { $where }.
    }
step-keep = Gardez le jeton.
step-discard = Défaussez le jeton.
step-token = Utilisez le jeton Ruine.
step-strike =
    { $outcome ->
        [fortress] Attaquez { $other } à { $where }, pour détruire une forteresse.
        [ghost] Attaquez un spectre à { $where }.
        [raised] Changez un spectre en guerrier à { $where }.
        [banished] Chassez de loin un spectre à { $where }.
       *[warrior] Attaquez { $other } à { $where }.
    }
step-fortify = Élevez une forteresse à { $where }.
step-recruit =
    { $by ->
        [clone] Clonez un guerrier à { $where }.
       *[warrior] Recrutez un guerrier à { $where }.
    }
step-learn = Acquérez { $card }.
step-swap = Renouvelez une pile : { $deck }.
step-cube = Posez votre cube { $colour } sur { $line }.
step-exchange =
    { $count ->
        [one] Échangez votre marqueur { $colour } contre { $count } cube.
       *[other] Échangez votre marqueur { $colour } contre { $count } cubes.
    }
step-marker = Placez votre marqueur { $colour } au niveau { $level }.
