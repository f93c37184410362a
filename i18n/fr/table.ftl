### The table, in every game.

turn-of = À { $who } de jouer
game-ended = Partie terminée
# Under the number of the round.
last-one = la dernière
seat-asked = Peut encore répondre.
hide-log = Masquer le journal
winners =
    { $count ->
        [one] { $who } l’emporte !
       *[other] { $who } se partagent la victoire !
    }

## What to do now.

do-choose = Choisissez quoi poser ici.
do-end-turn = Cela vous convient ? Finissez votre tour, ou annulez.
do-continue = Regardez, puis appuyez sur Continuer.
do-answer = Répondez à la question pour continuer.
do-watch = Regardez ce qui se passe, ou abrégez.
do-nothing = Rien à décider ici : la partie continue.
do-wait = { $who } joue…

## Buttons, at most 20 letters.

end-turn = Finir le tour
put-back = Reposer
skip = Abréger
go-back = Revenir
# Agrees to a question. The action is a button’s label, such as Pass.
anyway = { $action } quand même
keep-playing = Non, continuer
undo-anyway = Annuler quand même
undo-title = Revenir avant une carte révélée ?
undo-reveals = Vous avez vu ce qui a été tiré. Les mêmes coups donneront le même tirage.

# A line of the log that would stand several times in a row.
repeated = { $line } (×{ $count })

## Words that several games share.

supply-title = Réserve commune
left-in-supply = Il en reste { $count } en réserve.
aid-title = Pour marquer
last-round = Dernière manche
final-count = Décompte final
button-pass = Passer

## Secrets.

secrets = Secrets
secrets-hidden = Secrets cachés
secrets-hidden-about = Chacun consulte les siens pendant que les autres détournent les yeux.
secrets-open = Secrets dévoilés
secrets-open-about = Tout le monde voit tout. Pratique pour apprendre ensemble.
curtain-title = Passez l’ordinateur à { $who }
curtain-text = Ce choix est secret. Les autres, détournez les yeux.
curtain-lift = Afficher
look-away = Les autres, détournez les yeux
look-away-text = { $who }, choisissez de nouveau votre secret pour l’ouvrir. Il restera ouvert jusqu’à votre coup.
secret-open = Secret ouvert : à part { $who }, personne ne regarde. Échap le referme.
take-over-title = Remplacer { $who } ?
take-over-text = Vous pourrez voir ses secrets. Le journal indiquera qu’une personne a pris cette place.
take-over = Prendre la place
seat-taken-over =
    { $by ->
        [computer] Un robot remplace une personne et devient { $who }.
       *[person] Une personne remplace un robot et devient { $who }.
    }
seat-resigned = { $who } abandonne. Un robot finit la partie à sa place.
table-stopped = La table convient de s’arrêter là et de compter les points.
secret-hint = À votre tour, cliquez ici pour regarder.
tie-is-shared = À égalité de points.
rounds-run-out = La partie a assez duré : elle s’achève avec cette manche.
do-consult = Ce plateau appartient à { $who }. Cliquez de nouveau sur son panneau pour revenir.
bot-failed = { $who } n’a pas pu calculer son coup : le robot facile l’a joué à sa place.

## Watching a table of computers.

pause = Pause
resume = Reprendre
one-move = Une étape
do-paused = En pause. Avancez étape par étape, ou reprenez.
