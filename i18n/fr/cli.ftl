### The command line.

cli-about =
    { $command ->
        [games] Donne la liste des jeux.
        [simulate] Fait jouer des parties à l’ordinateur, sans fenêtre.
        [check] Vérifie une sauvegarde ou un fichier de matériel.
        [review] Analyse une partie sauvegardée : les chances, les tours les plus coûteux et ce qui valait mieux.
        [log] Affiche le journal d’une partie sauvegardée, tel qu’un spectateur l’a vu.
        [records] Donne la liste des parties terminées, avec leurs joueurs et leurs scores.
        [puzzles] Donne la liste des problèmes, d’un jeu ou de tous.
        [render] Dessine toute la fenêtre d’une sauvegarde, sans écran.
       *[window] Des jeux de société à apprendre et à jouer autour d’un ordinateur.
    }
cli-commands = Autres commandes, chacune avec son --help : games, simulate, check, review, log, records, puzzles, render.
cli-usage = usage :
cli-help = afficher cette aide
cli-version = afficher la version
cli-lang = la langue à employer
cli-save = une partie sauvegardée
cli-checked-file = une sauvegarde, ou du matériel en YAML
cli-picture = l’image à écrire
cli-size = sa taille en pixels (1600x900)
cli-players = le nombre de joueurs (2)
cli-games = le nombre de parties (10)
cli-seed = la même graine donne les mêmes parties
cli-bots = les robots, qui changent de place à chaque partie : { $levels }
cli-seconds = le temps de réflexion maximal par coup
cli-option = une option du jeu ; peut être répétée
cli-jobs = le nombre de parties jouées en même temps (1)
cli-json = écrire le résultat en JSON
cli-wrong-call = Appel incorrect : { $cause } (Voir --help.)
cli-unknown = « { $found } » n’est pas attendu ici.
cli-missing = la commande demande { $needed }.
cli-wrong-value = la valeur de { $name } manque ou ne convient pas.
cli-not-seconds = il faut un nombre supérieur à 0.
cli-not-size = il faut une taille de 320x180 à 7680x4320, et non « { $found } ».
cli-not-picture-name = le nom de l’image doit finir par .png, ce qui n’est pas le cas de « { $file } ». Rien n’a été écrit.
cli-not-picture = « { $file } » existe et n’est pas une image PNG. Ce fichier reste donc intact.
cli-stopped = La commande n’a pas pu aboutir : { $cause }
cli-simulated =
    { $games ->
        [one] { $game } : { $games } partie, { $moves } coups, graine { $seed }
       *[other] { $game } : { $games } parties, { $moves } coups, graine { $seed }
    }
cli-bot-result = { $bot } : { $share } % des victoires, score moyen de { $score }
cli-good-components = « { $file } » contient du matériel valide pour { $game }.
cli-good-save =
    { $moves ->
        [one] « { $file } » est une partie valide ({ $game }), en { $moves } coup.
       *[other] « { $file } » est une partie valide ({ $game }), en { $moves } coups.
    }

## When the window cannot open.

start-no-qt = La fenêtre a besoin de PySide6. Pour l’installer : pip install PySide6-Essentials
start-no-display = Aucun écran où ouvrir une fenêtre (DISPLAY n’est pas défini). Les commandes simulate, check, review, log et render s’en passent.
start-missing = Il manque des bibliothèques système. Sur Debian ou Ubuntu, lancez : sudo apt-get install { $packages }
start-library = Impossible de charger une bibliothèque système dont Qt a besoin : { $detail }
cli-good-lesson = { $file } : la leçon « { $title } » se joue jusqu’au bout. Étapes : { $steps }. Coups : { $moves }.
