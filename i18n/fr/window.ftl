### The menus, the home screen and the notices. & marks a menu's key.

menu-file = &Fichier
menu-edit = É&dition
menu-view = &Affichage
menu-help = A&ide
menu-new = Nouvelle partie…
menu-saved-games = Parties sauvegardées…
open = Ouvrir…
save = Enregistrer
save-as = Enregistrer sous…
home = Accueil
quit = Quitter
undo = Annuler le coup
redo = Rétablir le coup
settings = Réglages
menu-components = Votre propre matériel…
zoom-in = Zoom avant
zoom-out = Zoom arrière
zoom-fit = Voir tout le plateau
look-up = Règle de l’élément désigné
replay = Revoir les derniers coups
next-lens = Calque suivant
read-lens = Lire le calque à voix haute
log = Journal
menu-market = Marché
rules = Règles
how-to-win = Comment gagner
hint = Conseil
what-about = Et si je joue ça ?
say-again = Répéter pour le lecteur d’écran
review-game = Analyser la partie
copy-log = Copier le journal
save-log = Enregistrer le journal…
save-picture = Enregistrer le résultat en image…
menu-deal-code = Code de la donne…
resign = Abandonner
menu-resign = Abandonner…
menu-stop = Arrêter et compter…
full-screen = Plein écran
help = Se servir de la table
about = À propos de Höyük Desktop
close = Fermer
cancel = Annuler
continue = Continuer

## The home screen.

home-tagline = Des jeux de société autour d’un seul ordinateur. Choisissez un jeu pour commencer.
learn = Apprendre
puzzles = Problèmes
puzzle-today = Problème du jour
new-game = Nouvelle partie
player-range = { $low } à { $high } joueurs
designed-by = Par { $names }
pick-up = Reprenez où vous en étiez
saved-games = Parties sauvegardées
all-games = Tout voir ({ $count })
save-title = { $game } · { $options }
save-state = Manche { $round } · { $turn } · { $date }
records = Palmarès
menu-players = Joueurs et palmarès…
menu-rename = Renommer…
won-by =
    { $count ->
        [one] victoire pour { $who }
       *[other] victoire partagée entre { $who }
    }
save-branch = { $state } · variante
save-unreadable = Fichier endommagé, ou d’une version plus récente.
today = aujourd’hui, { $time }
yesterday = hier, { $time }

## Files.

open-title = Ouvrir une partie
save-as-title = Enregistrer la partie sous
save-filter = Parties de Höyük Desktop (*.hoyuk)
any-filter = Tous les fichiers (*)
saved-to = Partie enregistrée dans « { $file } ».
autosave-failed = { $problem } Vous pouvez continuer à jouer, mais conservez la partie avec Fichier, Enregistrer sous.
previous-copy-opened = { $problem } Sa copie précédente a été ouverte à la place.
unsaved-title = Partie non enregistrée
unsaved-text = Cette partie n’a pas pu être enregistrée dans le dossier habituel. L’enregistrer ailleurs ?
menu-game = &Partie
