### Trouble that loses no game.

crash-title = Un problème est survenu
crash-text = L’erreur vient de l’application, et vos parties sauvegardées sont intactes. Vous pouvez continuer à jouer. Si la table ne répond plus, relancez l’application et reprenez la partie.
crash-logged = Les détails se trouvent dans « { $file } ».
crash-not-logged = Les détails n’ont pas pu être écrits dans le journal. Copiez-les pour signaler le problème.
crash-copy = Copier les détails
crash-copied = Copié
autosave-forked = Cette partie a aussi été jouée dans une autre fenêtre. La vôtre continue dans une sauvegarde distincte : les deux sont conservées.
