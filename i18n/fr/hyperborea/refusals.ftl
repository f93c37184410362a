### Hyperborea: why a move is refused.

answer-first =
    { $ask ->
        [pay] Choisissez d’abord ce que vous sacrifiez pour cet effet.
        [lose] Choisissez d’abord ce que vous perdez.
        [reset] Seuls les cubes encore sur une ligne peuvent aller au sac maintenant.
       *[other] Répondez d’abord à la question affichée.
    }
not-in-pool = Vous n’avez pas cet effet. Les lignes, les villes et les ruines en donnent.
choose-first = Cet effet fait partie d’un choix. Choisissez-le d’abord, parmi vos effets.
no-such-choice = Aucun choix en attente ne propose cette option.
tile-is-drawn = Dans cette partie, la tuile Peuple est tirée au sort. Tirez d’abord la vôtre.
pick-up-a-warrior = Pour le dépenser, prenez le guerrier à déplacer.
needs-science = Prendre une carte demande un effet Technologie, que donne la Science.

## Cubes.

cube-not-in-hand = Vous n’avez pas pioché de cube de cette couleur.
cube-stays = Ce cube reste là jusqu’à votre remise à zéro.
no-slot-takes-it =
    { $colour ->
        [grey] Un cube gris ne va que sur un emplacement gris, et vous n’en avez pas de libre.
       *[other] Aucun emplacement libre n’accepte ce cube. Il rejoindra vos cubes inutilisés.
    }
cube-goes-on-slot = Un cube se pose sur un emplacement de votre plateau.
slot-is-taken = Cet emplacement porte déjà un cube.
twin-is-begun = L’autre ligne de cette technologie porte un cube, ce qui ferme celle-ci.
slot-wants =
    { $colour ->
        [any] Cet emplacement accepte toutes les couleurs, mais jamais le gris.
        [green] Cet emplacement demande un cube vert.
        [red] Cet emplacement demande un cube rouge.
        [purple] Cet emplacement demande un cube violet.
        [orange] Cet emplacement demande un cube orange.
        [yellow] Cet emplacement demande un cube jaune.
        [blue] Cet emplacement demande un cube bleu.
       *[grey] Cet emplacement demande un cube gris.
    }
endless-loop = Ce serait une boucle sans fin, car vous y revenez sans avoir rien consommé. Vous pourrez recommencer au prochain tour.
bag-is-empty = Votre sac est vide : il n’y a rien à piocher.
choose-a-cube = Il faut l’un des cubes visibles sur votre plateau.
grey-is-not-converted = Un cube gris ne peut pas être converti.
convert-to-another = Le nouveau cube doit être d’une autre couleur.
no-cube-left = La réserve n’a plus de cube de cette couleur.

## Warriors.

no-warrior-there = Vous n’avez pas de guerrier dans cet hexagone.
locked-in-site = Un guerrier dans une ville ou une ruine y reste jusqu’à votre remise à zéro.
warrior-goes-on-map = Un guerrier change d’hexagone, ou entre dans une ville ou une ruine sur place.
already-there = Le guerrier est déjà dans cet hexagone.
hex-is-hidden = On n’entre pas dans un hexagone caché. Un guerrier le révèle en arrivant à côté.
warrior-is-stopped = Un guerrier qui arrive sur un ennemi est arrêté pour ce tour, sauf s’il n’en reste aucun hors des sites.
no-movement = Déplacer un guerrier demande du déplacement, que donne l’Exploration.
no-way-there = Des ennemis ou des hexagones cachés barrent tous les chemins.
too-far =
    { $by ->
        [flight] Y voler coûte { $cost }, et vous avez { $have }.
       *[move] Avec le relief, y aller coûte { $cost } en déplacement, et vous avez { $have }.
    }
enter-from-its-hex = Un guerrier doit d’abord venir dans l’hexagone, puis entrer.
ghost-inside = Un spectre est à l’intérieur : battez-le d’abord, avec une attaque.
site-is-held = { $who } a un guerrier à l’intérieur, jusqu’à sa remise à zéro.
ruin-is-empty = Cette ruine n’a plus de jeton : on ne peut plus y entrer.
no-target =
    { $gain ->
        [ranged] Aucun ennemi n’est voisin d’un de vos guerriers hors d’un site.
       *[attack] Aucun ennemi ne partage l’hexagone d’un de vos guerriers hors d’un site.
    }
out-of-reach =
    { $gain ->
        [ranged] Une attaque à distance demande un de vos guerriers dans un hexagone voisin, hors d’un site.
       *[attack] Une attaque demande un de vos guerriers dans le même hexagone, hors d’un site.
    }
aim-at-an-enemy = Visez un spectre, ou un guerrier adverse.
reserve-is-empty = Vous n’avez plus de guerrier en réserve.
no-fortress-left = Toutes vos forteresses sont sur la carte.
recruit-at-home = Un nouveau guerrier arrive sur un hexagone de votre patrie doté d’une ville.
needs-own-warrior =
    { $gain ->
        [clone] Un clone arrive dans un hexagone où vous avez un guerrier.
       *[fortress] Une forteresse se pose dans un hexagone où vous avez un guerrier.
    }

## Development, cards and powers.

step-goes-on-track = Un progrès se pose sur l’une de vos pistes de développement.
track-is-full = Un marqueur ne dépasse pas le niveau 6. Échangez-le d’abord contre des cubes.
marker-too-low = Ce marqueur est au niveau { $level }, et ne donne un cube qu’à partir du niveau 4.
marker-goes-to-bag = Pour échanger un marqueur contre des cubes, posez-le sur votre sac.
choose-a-card = Choisissez l’une des technologies proposées.
one-swap = On ne renouvelle qu’une pile par carte prise.
deck-is-empty = Cette pile est vide.
no-token-kept = Vous n’avez gardé aucun jeton Ruine.
no-power = Votre peuple n’a pas de pouvoir à utiliser.
power-is-spent = Ce pouvoir est épuisé pour l’instant.
cannot-pay =
    { $loss ->
        [gem] Cela coûte une gemme, et vous n’en avez pas.
       *[other] Vous ne pouvez pas payer le prix de cet effet.
    }
