### Saving over a file, later positions and deleted games.

autosave-read-only = Cette sauvegarde est en lecture seule et reste donc intacte. Votre partie continue dans une sauvegarde distincte.
unsaved-leave = Quitter sans enregistrer

## Before a file is replaced. $copy is a free name beside $file.

conflict-title =
    { $conflict ->
        [read-only] Ce fichier est en lecture seule
        [changed] Ce fichier a changé
        [other-game] Une autre partie porte ce nom
       *[taken] Ce nom est déjà pris
    }
conflict-text =
    { $conflict ->
        [read-only] « { $file } » est protégé en écriture. Gardez les deux pour enregistrer votre partie à côté, sous le nom « { $copy } ».
        [changed] « { $file } » a changé depuis que vous l’avez ouvert ou enregistré ici. Gardez les deux pour enregistrer votre partie à côté, sous le nom « { $copy } ».
        [other-game] « { $file } » contient une autre partie. Gardez les deux pour enregistrer la vôtre à côté, sous le nom « { $copy } ».
       *[taken] « { $file } » existe déjà. Gardez les deux pour enregistrer votre partie à côté, sous le nom « { $copy } ».
    }
conflict-keep-both = Garder les deux
conflict-replace = Remplacer le fichier

## Opening a file whose game has been played since.

later-title = Cette partie a une position plus récente
later-text = Cette partie a changé depuis l’enregistrement de « { $file } ». Quelle que soit la position choisie, l’autre est conservée.
later-autosave = Là où vous en étiez
later-file = Dans le fichier
later-continue = Reprendre où j’en étais
later-open-file = Ouvrir la position du fichier

## Deleted games.

saved-view = Sauvegardées
deleted-view = Supprimées
deleted-games = Parties supprimées ({ $count })
deleted-about = Une partie supprimée peut être restaurée pendant { $days } jours.
no-deleted-games = Aucune partie n’a été supprimée récemment.
game-deleted = La partie « { $title } » a été supprimée.
game-restored = La partie « { $title } » a été restaurée.
restore = Restaurer
days-left =
    { $days ->
        [one] Encore { $days } jour
       *[other] Encore { $days } jours
    }
