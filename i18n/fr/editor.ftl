### The editor of components: what all games share.

editor-title = Votre propre matériel
editor-game = Jeu
editor-sections = Types d’éléments
editor-progress = Saisis : { $entered } sur { $total }
editor-no-stand-in = Aucune substitution ici
editor-mark-stand-in = Substitution
editor-mark-fault = ⚠ À corriger
editor-add = Ajouter
editor-duplicate = Dupliquer
editor-new-name = Nouvelle carte
editor-restore = Version fournie
editor-restore-one = Pour cet élément
editor-restore-all = Pour toute la liste
editor-click-picture = Cliquez sur l’image pour la modifier.
editor-faults =
    { $count ->
        [one] { $count } erreur à corriger
       *[other] { $count } erreurs à corriger
    }
editor-next-fault = Aller à la suivante
editor-meet = La voir en partie
editor-meet-about = Lance une partie avec les joueurs de l’écran Nouvelle partie, où cette carte est parmi les premières proposées.
editor-is-dealt = « { $name } » sera proposée dès la fin de la mise en place. M ouvre le marché s’il est replié.
editor-try = Essayer
editor-play = Jouer avec cette boîte
editor-back = Retour à l’éditeur

## Forms.

section-figures = Valeurs
form-name = Nom
form-name-in =
    { $language ->
        [en] En anglais
       *[fr] En français
    }
form-optional = Facultatif
form-picture = Image
form-choose-picture = Choisir…
form-entered = Conforme à ma boîte
form-none = Rien
form-nth = { $name } { $number }
form-add-to = { $name } : ajouter
form-drop-last = { $name } : retirer le dernier élément
form-remove = Retirer
form-less = Un de moins
form-more = Un de plus
form-change = { $name } : cliquez pour changer.
form-copies = Exemplaires
form-points = Points
form-terrain = Terrain
form-players = { $count } joueurs
form-direction =
    { $direction ->
        [n] nord
        [ne] nord-est
        [e] est
        [se] sud-est
        [s] sud
        [sw] sud-ouest
        [w] ouest
        [nw] nord-ouest
       *[c] centre
    }

## Pictures.

picture-ours = Nos icônes
picture-own = Depuis un de mes fichiers…
picture-usual = L’image habituelle
picture-limits = Votre image peut être un fichier ({ $formats }) de { $megabytes } Mo au plus. La boîte en garde une copie de { $pixels } pixels de côté au plus.
picture-files = Images ({ $endings })
picture-unreadable = ce n’est pas une image complète dans l’un de ces formats : { $formats }.
picture-too-large = l’image dépasse { $megapixels } millions de pixels.

## Try it.

trial-title = Essai : « { $name } »
trial-players = Joueurs
trial-games = Parties
trial-progress =
    { $count ->
        [one] { $count } partie jouée sur { $total }, entre robots faciles.
       *[other] { $count } parties jouées sur { $total }, entre robots faciles.
    }
trial-failed = La partie { $number } n’a pas pu aller à son terme : l’essai s’est arrêté.
trial-stop = Arrêter
trial-length = Durée
trial-length-is = Une partie dure en moyenne { $rounds } manches (de { $fewest } à { $most }), et { $moves } coups.
trial-wins = Victoires selon la place
trial-seat = Place { $seat } : { $share }
trial-wins-about = La place 1 joue en premier. Sur peu de parties, le hasard suffit à creuser de grands écarts.
trial-loops = Boucles
trial-no-loop = Aucune boucle, et toutes les parties sont allées à leur terme.
trial-looping = Utilisation en boucle dans un même tour : { $names }.
trial-given-up =
    { $count ->
        [one] { $count } partie a été interrompue, car un tour a atteint { $moves } coups.
       *[other] { $count } parties ont été interrompues, car un tour a atteint { $moves } coups.
    }
trial-endless =
    { $count ->
        [one] { $count } partie n’a pris fin qu’à la limite du nombre de manches.
       *[other] { $count } parties n’ont pris fin qu’à la limite du nombre de manches.
    }
trial-unused = Jamais utilisés
trial-unused-about = Certains ne sont peut-être jamais sortis. Jouez plus de parties pour en avoir le cœur net.
trial-all-used = Toutes les cartes ont servi.
trial-and-more = { $names } et { $count } de plus
