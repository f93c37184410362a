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
key-name =
    { $key ->
        [arrows] Flèches
        [enter] Entrée
        [space] Espace
        [pass] P
        [escape] Échap
        [review] ← → Début Fin
        [menus] Alt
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
        [menus] Aller aux menus, sous Windows et Linux.
       *[tab] Groupe suivant ou précédent sur la table, puis les boutons qui l’entourent.
    }
