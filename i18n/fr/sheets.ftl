### The sheets that open over a screen.

## A new game.

new-game-of = Nouvelle partie : { $game }
players = Joueurs, dans l’ordre du tour
add-player = Ajouter un joueur
remove-player = Retirer ce joueur
move-up = Monter
move-down = Descendre
player-name = Nom
played-by = Joué par
plays-as = Camp
seat-kind =
    { $kind ->
        [expert] Robot expert
        [normal] Robot normal
        [easy] Robot facile
        [random] Robot aléatoire
       *[person] Humain
    }
first-player = Qui commence
first-player-by-lot = Le sort désigne qui commence
first-player-by-deal = La donne désigne qui commence
first-player-is = { $who } commence
house-rules = Règles maison
start-game = Commencer la partie

## Saved games.

no-saved-games = Aucune partie pour l’instant. Chacune s’enregistre à mesure que vous jouez.
rename = Renommer
delete = Supprimer
delete-question = Supprimer « { $title } » ?

## Results.

results = Résultats
winning-score =
    { $count ->
        [one] Avec { $count } point.
       *[other] Avec { $count } points.
    }
total = Total
points-by-round = Score projeté, manche par manche
see-board = Voir le plateau
rematch = Revanche

## Settings.

language = Langue
language-of-system = Celle du système
motion = Animations et rythme de l’ordinateur
motion-name =
    { $motion ->
        [slow] Lent
        [fast] Rapide
        [none] Sans animation
       *[normal] Normal
    }
turns = Tours de jeu
confirm-turns = Confirmer chaque tour avec « Finir le tour »

## About and help.

about-version = Höyük Desktop { $version }
about-game = { $game } est un jeu créé par { $names }.
about-unofficial = Cette application n’est pas officielle : ni les auteurs ni les éditeurs ne l’ont créée ni approuvée. Ses textes et ses images lui sont propres. Si un jeu vous plaît, achetez la boîte.
about-licences = Logiciel libre sous licence MIT. Il utilise Qt et PySide6 (LGPL 3), ainsi que la police Inter (SIL Open Font License).
help-topic =
    { $topic ->
        [back] Se raviser
        [look] Observer
        [turn] Finir un tour
        [zoom] Zoomer
        [save] Enregistrer
       *[move] Jouer
    }
help-text =
    { $topic ->
        [back] Échap ou un clic droit repose la pièce. « Annuler le coup » revient sur votre dernier choix.
        [look] Survolez un élément pour savoir ce que c’est. Des pointillés marquent ce que les autres viennent de faire. Une ligne du journal éclaire son emplacement.
        [turn] Appuyez sur « Finir le tour », ou sur Espace, qui actionne toujours le bouton doré.
        [zoom] Tournez la molette ou pincez. Faites glisser le fond pour vous déplacer. F montre tout le plateau, et L replie le journal.
        [save] Rien à faire : chaque coup est enregistré, et « Continuer » vous ramène à la partie.
       *[move] Glissez une pièce éclairée vers un emplacement éclairé. Ou cliquez sur la pièce puis sur l’emplacement, ou l’inverse. Essayez ailleurs pour savoir pourquoi c’est refusé.
    }
