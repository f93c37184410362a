### Lessons and the rules reference.

learner = Élève
learner-name = Votre nom
course-part =
    { $part ->
        [basics] De quoi commencer
       *[further] Pour aller plus loin
    }
lesson = Leçon
lesson-title = { $number }. { $title }
lesson-next = À faire
lesson-finished = Leçon terminée. Bravo !
lesson-task =
    { $task ->
        [try] Essayez, pour voir
       *[other] À vous de jouer
    }
lesson-wrong =
    { $task ->
        [try] Ce coup est permis. Cette fois, essayez celui qui est interdit.
       *[other] Ce coup est permis, mais ce n’est pas celui qu’on attend.
    }
lesson-refused = Refusé, comme il se doit. { $reason }
lesson-hint = Les contours bleus montrent la voie.
do-read = Lisez la leçon, puis appuyez sur le bouton doré.
do-lesson-task = Faites ce que demande la leçon.

## Buttons, at most 20 letters.

next-lesson = Leçon suivante
all-lessons = Toutes les leçons
first-game = Jouer pour de vrai
play-anyway = Faire ce coup quand même
caution-title = Est-ce bien votre choix ?

## The rules.

rules-of = Règles : { $game }
rules-shipped-example = Cet exemple utilise le matériel fourni avec l’application.
rules-search = Chercher une règle
rules-contents = Sommaire
rules-not-found = Aucune page ne contient tous ces mots.
rules-mark =
    { $mark ->
        [stand-in] Matériel de substitution
       *[house-rule] Règle maison
    }
see-rule = Voir la règle
rule-link = Règle : { $title }

## How much the table helps one person.

help-given = Aide
help-level =
    { $level ->
        [standard] Standard
        [table] Table
       *[guide] Guide
    }
help-level-about =
    { $level ->
        [standard] Aide standard : les emplacements permis s’éclairent, et les refus sont expliqués.
        [table] Comme à une vraie table : rien ne s’éclaire, mais les refus sont expliqués.
       *[guide] Toute l’aide : surbrillances, aperçus, astuces, et un mot avant un coup gâché.
    }
help-chosen = Aide : { $level }

## Elsewhere.

percent = { $number } %
tip = Bon à savoir
