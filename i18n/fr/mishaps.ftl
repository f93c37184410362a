### Trouble that loses no game.

mishap-title = Un problème est survenu
mishap-text = L’erreur vient de l’application, et vos parties sauvegardées sont intactes. Vous pouvez continuer à jouer. Si la table ne répond plus, relancez l’application et reprenez la partie.
mishap-logged = Les détails se trouvent dans « { $file } ».
mishap-not-logged = Les détails n’ont pas pu être écrits dans le journal. Copiez-les pour signaler le problème.
mishap-copy = Copier les détails
mishap-copied = Copié
autosave-forked = Cette partie a aussi été jouée dans une autre fenêtre. La vôtre continue dans une sauvegarde distincte : les deux sont conservées.
