### Höyük: what to do now, and what a move would change.

## The phases of a round. $step is 0 outside construction.

phase-construction =
    { $step ->
        [0] Construction
       *[other] Construction { $step }/2
    }
phase-catastrophe = Calamité
phase-inspection = Inspection
phase-end = Fin de manche

## Prompts: two short lines at most.

prompt-build =
    { $count ->
        [one] Glissez la dernière pièce de votre tuile sur la steppe.
       *[other] Glissez une pièce de votre tuile sur la steppe.
    }
prompt-build-or-decline = Il ne reste qu’un étage, qui vous coûterait une pièce : bâtissez-le ou renoncez.
prompt-place =
    { $piece ->
        [oven] Posez le four sur une de vos maisons.
        [shrine] Posez le totem sur une de vos maisons.
        [pen] Posez l’enclos sur une case libre, contre une de vos maisons.
        [cattle] Placez le bétail dans un de vos enclos.
        [villager] Posez le villageois sur une de vos maisons.
        [shaman] Posez le chaman sur une maison.
       *[house] Posez votre maison là où vous voulez bâtir.
    }
prompt-pen-house = Cliquez sur la maison dont dépendra cet enclos.
prompt-wild = Choisissez ce que votre joker bâtit ici.
prompt-cards =
    { $phase ->
        [0] Avant la construction, jouez des cartes pour bâtir ou marquer, ou passez.
        [1] Avant la calamité, jouez des cartes pour bâtir ou marquer, ou passez.
        [2] Avant l’inspection, jouez des cartes pour bâtir ou marquer, ou passez.
       *[other] Avant la fin de manche, jouez des cartes pour bâtir ou marquer, ou passez.
    }
prompt-card = Posez la carte sur la steppe pour bâtir, ou dans la série pour marquer.
prompt-last-cards = Dernière occasion de marquer des séries : une carte gardée ne vaut que 1 point.
prompt-set = Ajoutez des cartes identiques à votre série, ou marquez-la.
prompt-add-to-set = Posez la carte dans votre série.
prompt-power =
    { $clan ->
        [ders] Votre pouvoir : glissez la hache sur une maison voisine.
        [oleyli] Votre pouvoir : glissez chez vous une pièce d’un rival.
       *[other] Votre pouvoir : glissez votre pièce offerte sur la steppe.
    }
prompt-raid = Choisissez la maison à saisir.
prompt-lose = Vous devez abandonner { $pieces } : cliquez parmi les pièces marquées.
prompt-inspect = Cliquez sur le prochain quartier à inspecter : il aura les cartes du dessus.
prompt-return = Remettez vos cartes jouées sous une pioche : elle les redonnera.
prompt-marker = Glissez le marqueur vers le joueur qui ouvrira la prochaine manche.

## Buttons.

button-finish = Finir le tour
button-all-pass = Tout le monde passe
button-any-order = Peu importe l’ordre
button-not-this-round = Pas cette manche
button-no-more-cards = Fini pour la manche
button-any-order-no-card = Tout passer
button-ask-again = Rouvrir mes cartes
button-decline = Renoncer
button-done = En rester là
button-score =
    { $count ->
        [one] Marquer { $count } point
       *[other] Marquer { $count } points
    }

## Previews.

preview-new-block = Fonde un nouveau quartier, et une nouvelle famille.
preview-new-family = Vous installe dans ce quartier, avec une nouvelle famille.
preview-family-grows = Votre famille passe à { $count } maisons.
preview-families-merge = Réunit { $families } de vos familles en une seule, de { $count } maisons.
preview-storey =
    { $ties ->
        [storeys] Ajoute un étage. Les maisons à étage départagent les égalités.
       *[pieces] Ajoute un étage. Les pièces de cette maison départageront les égalités.
    }
preview-also-lost = Retour à la réserve : { $pieces }.
preview-shaman = Ce quartier échappera à la prochaine calamité qui le visera.
preview-last-house = Votre dernière maison : la partie s’achève avec cette manche.
preview-ruin = Cette maison tombe en ruine.
preview-take = { $who } perd { $piece }.
preview-raid-ruin = Vous n’avez plus de maison : il ne restera qu’une ruine.
preview-cattle-next = Vous pourrez prendre son bétail comme seconde pièce.
preview-families =
    { $count ->
        [one] Vous aurez { $count } famille.
       *[other] Vous aurez { $count } familles.
    }
preview-you-lead = Ici, vous passez en tête { $aspects }.
preview-leads = Ici, { $who } passe en tête { $aspects }.
preview-you-lose-lead = Ici, vous ne dominez plus { $aspects }.
preview-loses-lead = Ici, { $who } ne domine plus { $aspects }.
preview-no-change = Aucune majorité ne change dans ce quartier.
block-not-shared = Un quartier ne rapporte de cartes que si deux clans au moins y habitent.
block-swarmed = Les sauterelles sont là : ce quartier ne rapporte rien cette manche.
block-awards-nothing = Ici, personne ne domine un aspect dont la pioche a encore des cartes.
preview-choice-passes = Ce sera ensuite au joueur suivant de choisir un quartier.
preview-set =
    { $points ->
        [one] Une série de { $count } vaut { $points } point.
       *[other] Une série de { $count } vaut { $points } points.
    }
preview-return =
    { $count ->
        [one] Cette pioche comptera { $count } carte.
       *[other] Cette pioche comptera { $count } cartes.
    }
preview-marker = { $who } ouvrira la prochaine manche.
