## What a screen reader says.

spoken-pieces = Vous pouvez prendre : { $names }.
spoken-places = Vous pouvez choisir : { $names }.
spoken-many-places = { $count } emplacements sont permis.
spoken-legal = { $what } ; permis
spoken-illegal = { $what } ; interdit
spoken-refusal = Refusé. { $reason }
spoken-button = Espace : { $button }
spoken-give-up = P : { $button }

## The settings.

theme = Thème
theme-name =
    { $theme ->
        [light] Clair
        [dark] Sombre
       *[system] Système
    }
text-size = Taille du texte
high-contrast = Contraste élevé
sound = Son
volume = Volume
mute = Couper le son

## The sheet of shortcuts.

keyboard = Clavier
mouse = Souris
touch = Écran tactile
key-name =
    { $key ->
        [arrows] Flèches
        [enter] Entrée
        [space] Espace
        [pass] P
        [escape] Échap
        [review] ← → Début Fin
        [mac-review] ← → fn← fn→
        [menus] Alt
        [mac-menus] ⌃F2
       *[tab] Tab, Maj+Tab
    }
key-use =
    { $key ->
        [arrows] Se déplacer dans un groupe, une liste ou une rangée de choix.
        [enter] Prendre, poser ou choisir. Sur un secret, l’ouvrir ou le refermer.
        [space] Appuyer sur le bouton doré, ou cocher une case.
        [pass] Passer, refuser ou renoncer. Espace ne fait que viser un tel bouton.
        [escape] Reposer la pièce, ou fermer un encart ou un panneau.
        [review] Dans une analyse : tour précédent ou suivant (un seul coup avec Maj), début, fin. Pg préc. et Pg suiv. changent de manche.
        [mac-review] Dans une analyse : tour précédent ou suivant (un seul coup avec Maj), début, fin. fn↑ et fn↓ changent de manche.
        [menus] Aller aux menus.
        [mac-menus] Aller aux menus. Les touches F peuvent demander fn.
       *[tab] Groupe suivant ou précédent sur la table, puis les boutons qui l’entourent.
    }

## A touch screen.

close-up = Gros plan
do-close-up = Touchez votre choix dans le gros plan, ou à côté pour le fermer.
touch-welcome = Touchez pour cliquer. Un appui long remplace le survol.
do-confirm = Touchez à nouveau pour jouer ce coup, ou touchez ailleurs.
confirm-move = Valider
look-up-tap = Touchez le livre, en haut, pour la règle : { $page }
help-touch =
    { $topic ->
        [back] Touchez à nouveau la pièce pour la reposer. « Annuler le coup » revient sur votre dernier choix.
        [look] Un appui long sur un élément dit ce que c’est ; faites glisser le doigt pour en voir d’autres. Rien n’est joué.
        [turn] Touchez « Finir le tour ». Quand un coup est en aperçu, l’ampoule le compare à celui de l’expert.
        [zoom] Pincez le plateau. Déplacez-le à deux doigts, ou d’un seul sur le fond. Les listes suivent le doigt.
        [save] Rien à faire : chaque coup est enregistré, et « Continuer » vous ramène à la partie.
       *[move] Glissez une pièce éclairée vers un emplacement éclairé, et lisez l’aperçu avant de lâcher. Ou touchez la pièce, puis l’emplacement pour voir le coup, et à nouveau pour le jouer.
    }
