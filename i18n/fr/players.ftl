### The players, and the records of their games.

players-and-records = Joueurs et palmarès
all-records = Parties terminées
no-players = Saisissez un nom dans une nouvelle partie ou une leçon : ce joueur aura sa page ici.
export-csv = Exporter en CSV…
csv-filter = Tableaux (*.csv)
exported-to = Fichier enregistré : « { $file } ».

## Names.

known-players = Joueurs connus
name-shared = Deux places portent le nom « { $name } ». Donnez à chacune le sien.
name-needed = Il faut un nom à ce joueur.
name-taken = Un joueur s’appelle déjà « { $name } ». S’il s’agit de la même personne, fusionnez les deux.
rename-seat = Renommer ce joueur
rename-everywhere = C’est la même personne : la renommer partout
merge-player = Fusionner avec un autre joueur
merge = Fusionner
merge-question = Attribuer pour de bon les parties et les leçons de « { $name } » à :
merge-refused = « { $one } » et « { $two } » ont déjà joué à la même table. Pour les fusionner, rayez d’abord ces parties.
remove-question = Supprimer pour de bon la page, les cotes et les leçons suivies de « { $name } » ? Ses parties restent dans la liste.
favourite-colour = Couleur préférée
colour-name =
    { $colour ->
        [red] Rouge
        [orange] Orange
        [yellow] Jaune
        [green] Vert
        [blue] Bleu
        [purple] Violet
        [white] Blanc
        [black] Noir
       *[none] Sans couleur
    }

## A player’s page.

career-total = En tout : { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }, { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }
see-games = Voir les parties
figure-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
figure-wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
figure-rating = Cote { $rating } ± { $doubt }
figure-lessons =
    { $count ->
        [one] { $count } leçon sur { $of }
       *[other] { $count } leçons sur { $of }
    }
figure-aided =
    { $count ->
        [one] { $count } partie avec conseils, retour en arrière ou remplaçant
       *[other] { $count } parties avec conseils, retour en arrière ou remplaçant
    }
rating = Cote, partie après partie
rating-graph =
    { $count ->
        [one] De { $first } à { $last } en { $count } partie ; au mieux { $highest }.
       *[other] De { $first } à { $last } en { $count } parties ; au mieux { $highest }.
    }
no-rating = La cote part de 1000 et évolue à chaque partie menée à son terme.
best-scores = Meilleurs scores
no-best-score = Aucune partie menée à son terme pour l’instant.
player-count = { $count } joueurs
with-aids = avec aide
against-computers = Contre les robots
level-name =
    { $level ->
        [expert] expert
        [normal] normal
        [easy] facile
       *[random] aléatoire
    }
next-to-beat = À battre
head-to-head = Face à face
no-rivals = Pas encore de partie avec un autre joueur nommé.
never-met = aucune partie
meetings = { $ahead } fois devant, { $level ->
        [0] { $behind } derrière
       *[other] { $level } à égalité, { $behind } derrière
    }
level-beaten = { $name } s’incline. Niveau suivant : { $level }.
play-level = Défier { $name }

## Filters.

filter-words = Nom ou titre
filter-game = Jeu
filter-player = Joueur
filter-state = Terminée ou non
every-game = Tous les jeux
every-player = Tous les joueurs
every-state = Terminées ou non
in-progress = En cours
only-finished = Terminées
no-match = Aucune partie ne correspond.

## Records.

record-column =
    { $column ->
        [date] Date
        [game] Jeu
        [winner] Vainqueur
        [scores] Scores
        [time] Durée
       *[remarks] Remarques
    }
no-records = Aucune partie terminée pour l’instant.
record-score = { $who } ({ $score })
record-stand-in = le remplaçant
time-taken = Temps de jeu · { $times }
duration-seconds = { $seconds } s
duration-minutes = { $minutes } min
duration-hours = { $hours } h { $minutes }
strike-out = Rayer
record-struck = Rayée
record-branch = Variante, non comptée
record-stopped = Arrêtée avant la fin
record-resigned = { $who } a abandonné
record-changed-hands = { $who } : la place a changé de mains
record-hints =
    { $count ->
        [one] { $who } : { $count } conseil
       *[other] { $who } : { $count } conseils
    }
record-undone-reveals =
    { $count ->
        [one] { $who } : { $count } révélation annulée
       *[other] { $who } : { $count } révélations annulées
    }
