### What is wrong with a file. A cause follows a colon, so it starts in lower case.

bad-file = Impossible d’ouvrir « { $file } » : { $cause }
bad-file-faults = « { $file } » contient { $count } erreurs :
bad-position = Cette position est injouable : { $cause }
cannot-write = Impossible d’écrire dans « { $file } » : { $cause }
rules-changed = Une règle a été corrigée depuis cette sauvegarde. La partie reprend à sa dernière position, et l’annulation s’arrête là.

## The file as a whole.

fault-system =
    { $cause ->
        [missing] ce fichier ou ce dossier n’existe pas.
        [forbidden] l’accès est refusé.
        [folder] c’est un dossier.
        [not-folder] un fichier occupe la place d’un dossier.
        [full] le disque est plein.
        [loop] ses liens symboliques tournent en boucle.
       *[other] le système répond « { $detail } ».
    }
fault-empty = le fichier est vide.
fault-not-text-file = ce n’est pas un fichier texte de cette application.
fault-not-a-save = ce n’est pas une sauvegarde de Höyük Desktop.
fault-cut-off = le fichier est tronqué.
fault-syntax = la ligne { $line } n’est pas du { $format } valide.
fault-key-twice = « { $key } » figure une seconde fois à la ligne { $line }.
fault-too-big = le fichier est trop gros (plus de { $megabytes } Mo).
fault-too-deep = il est imbriqué sur plus de { $deepest } niveaux.
fault-too-many-values = une fois ses alias développés, il contiendrait plus de { $most } valeurs.
fault-newer = il vient d’une version plus récente de Höyük Desktop (format { $found } ; celle-ci lit jusqu’au format { $newest }). Mettez l’application à jour pour l’ouvrir.
fault-records-damaged = il est endommagé, et a été mis de côté sous le nom « { $kept } ». Le palmarès repart des parties sauvegardées.
fault-illegal-move = le coup n° { $number }, « { $move } », est interdit. { $why }
fault-moves-disagree = il est endommagé, car ses coups ne mènent pas à sa dernière position.
fault-no-move = le joueur actif n’a rien à faire à cette étape.

## One value. $key is a path of keys, such as board.d4.owner.

fault-at = dans { $key }, { $problem }
fault-missing-key = il manque « { $key } ».
fault-unknown-key = la clé « { $key } » est inconnue. Les clés possibles ici sont : { $choices }.
fault-not-mapping = il faut des clés et des valeurs, et non « { $found } ».
fault-not-list = il faut une liste, et non « { $found } ».
fault-list-count = la liste doit être de longueur { $count }, et non { $found }.
fault-list-length = la liste doit compter de { $low } à { $high } éléments, et non { $found }.
fault-not-number = il faut un nombre entier de { $low } à { $high }, et non « { $found } ».
fault-not-decimal = il faut un nombre écrit avec un point, comme 0.5, et non « { $found } ».
fault-not-hexadecimal = il faut au plus 16 chiffres hexadécimaux, et non « { $found } ».
fault-not-text = il faut une ligne de { $longest } caractères au plus, et non « { $found } ».
fault-not-choice = « { $found } » ne figure pas parmi : { $choices }.
fault-one-of =
    { $found ->
        [0] il faut l’une de ces clés : { $choices }.
       *[other] il ne faut qu’une seule de ces clés : { $choices }.
    }
fault-repeated = la même chose figure deux fois.
fault-more-than-box = il y en a davantage ({ $item }) que cette partie n’en compte.
fault-wrong-stage = cela n’a pas sa place à l’étape « { $stage } ».
fault-too-few-cards = il y a trop peu de cartes pour mettre cette partie en place.
fault-too-few-herbs = une partie à { $players } joueurs demande autant de cartes d’herbes.
fault-tile-misplaced = une tuile doit couvrir des cases libres et voisines, contre les tuiles déjà posées.
fault-clan-apart = ces régions ne forment pas un seul groupe.
fault-tool-count = ce clan devrait avoir { $count } outils au plus, et exactement autant s’il en défausse un.
fault-cannot-buy = l’acheteur ne peut pas payer cette carte, ou n’a pas le droit de la posséder.
fault-too-few-tokens = il y a trop peu de jetons pour les ruines qu’une carte peut compter.
fault-capital-without-city = une capitale doit avoir une ville.
fault-gain-count = un effet compte de 1 à 3 gains, et non { $found }.
fault-no-card = aucune carte n’a l’identifiant « { $found } ».
fault-both-lines = une seule ligne d’une technologie de base peut porter des cubes.
fault-blank-name = un nom ne peut pas être vide.
fault-not-png = ce n’est pas une image PNG entière, écrite sous la forme « data:image/png;base64,… ».
fault-picture-size = une image ne peut pas dépasser { $most } ko.
fault-picture-pixels = une image ne peut pas dépasser { $most } pixels de côté, or celle-ci fait { $found }.
fault-pictures-in-all = les images ne peuvent pas dépasser { $most } ko en tout.

## Lessons and rules pages.

fault-no-picture = aucune image ne s’appelle « { $found } ».
fault-position-too-soon = une nouvelle position doit suivre une étape qui ne fait que dire quelque chose.
fault-nothing-to-point-at = rien sur la table ne s’appelle « { $found } ».
fault-not-hidden = « { $found } » n’est pas dans la liste « hide » de la leçon.
fault-not-learners-turn = ce n’est pas le tour de l’élève.
fault-not-refused = « { $move } » n’est refusé par aucune règle.
fault-lesson-move = « { $move } » ne peut pas être joué. { $why }
fault-on-line = ligne { $line }, { $problem }
fault-cannot-start = avec ce matériel, une partie à { $players } joueurs n’a aucun premier coup possible.
fault-odd-space = la ligne { $line } contient une tabulation ou une espace insécable, là où YAML n’accepte que des espaces ordinaires.
