### Hints, and the comparison of two plans.

## The three steps of a hint.

hint-without-secrets = Les autres peuvent lire ceci : vos secrets n’y comptent pas. Ouvrez-les d’abord pour qu’ils comptent.
hint-thinking = L’expert réfléchit…
hint-press = Appuyez sur « { $button } ».
hint-title = Conseil, { $step } sur 3
hint-quiet-turn = Il n’y a rien à gagner tout de suite. Pensez à ce que chaque choix vous laisse pour la suite.
hint-show-piece = Voir la pièce
hint-show-plan = Voir le plan
hint-try-yours = Ou désignez votre propre idée, et appuyez sur Maj+H (au doigt, sur l’ampoule) pour la comparer.
hint-begin-with = Commencez par « { $piece } ».
hint-outlined = la pièce entourée
hint-plan = Le plan :
hint-move = { $number }. { $line }
hint-put = Choisissez « { $piece } », puis « { $place } ».
hint-choose = Choisissez « { $piece } ».
hint-unsettled = Le coup { $number } révèle du nouveau. L’expert réfléchira alors à la suite.
hint-spoken = Le conseil désigne : { $names }.
hint-failed = L’expert n’a pas pu répondre. Redemandez-lui.

## Why.

hint-over-nothing = Plutôt que de ne rien faire :
hint-over-now = Par rapport à la situation actuelle :
hint-over-button = Par rapport à « { $button } » :
hint-over-shorter =
    { $count ->
        [one] Par rapport au même plan sans le coup { $numbers } :
       *[other] Par rapport au même plan sans les coups { $numbers } :
    }
hint-over-idea =
    { $rank ->
        [next] Par rapport à la meilleure autre idée, en pointillés :
       *[other] Par rapport à une autre idée, en pointillés :
    }
hint-over-order = Par rapport aux mêmes coups dans un autre ordre :
hint-only-move =
    { $secrets ->
        [closed] Vous n’avez aucun autre coup ici, à moins qu’un de vos secrets ne le permette.
       *[open] Les règles ne permettent aucun autre coup ici.
    }
# A game’s `tally-…` sentence follows, with the figures.
hint-same = Cela revient au même : à vous de choisir.
hint-fair-choice = Aucun gain ne se chiffre : l’autre choix se défend donc aussi.
# Both plans are played on by the computer, for every seat. Round 0 is the end of the game.
hint-sequel =
    { $round ->
        [0] Sur { $trials } parties d’essai jouées jusqu’au bout, votre score moyen est de { $score } contre { $rival } pour votre meilleur adversaire, au lieu de { $other_score } contre { $other_rival }.
       *[other] Sur { $trials } parties d’essai jouées jusqu’à la fin de la manche { $round }, votre score moyen est de { $score } contre { $rival } pour votre meilleur adversaire, au lieu de { $other_score } contre { $other_rival }.
    }
hint-sequel-level =
    { $round ->
        [0] Sur { $trials } parties d’essai jouées jusqu’au bout, votre score moyen est le même dans les deux cas : { $score } contre { $rival } pour votre meilleur adversaire.
       *[other] Sur { $trials } parties d’essai jouées jusqu’à la fin de la manche { $round }, votre score moyen est le même dans les deux cas : { $score } contre { $rival } pour votre meilleur adversaire.
    }
hint-sequel-wins = Sur { $trials } parties d’essai jouées jusqu’au bout, vous en gagnez { $count } au lieu de { $instead }.
hint-in-return = Mais cela a un coût.
hint-cost = Ce plan a un coût.
hint-part-counted = Certains coups dépendent de ce qui sera révélé, et ne sont pas comptés.

## A player’s own idea.

opinion-how = Désignez un emplacement, pièce en main, ou jouez vos coups sans finir le tour, puis appuyez sur Maj+H (au doigt, sur l’ampoule).
opinion-same = C’est ce que jouerait l’expert.
opinion-same-start = C’est ainsi que commencerait l’expert.
opinion-as-good = C’est à peu près aussi bon que le plan de l’expert.
opinion-near = C’est jouable, mais l’expert voit un peu mieux.
opinion-worse = L’expert voit nettement mieux.
opinion-over-yours = Avec son plan, par rapport au vôtre :
opinion-finished = Cela suppose que vous continuiez ainsi :
opinion-unsettled = La suite de votre tour dépend de ce qui sera révélé, et n’est pas comptée.
opinion-plan-unsettled = Son plan n’est compté que jusqu’au coup qui révèle du nouveau.
opinion-part =
    { $count ->
        [one] Ce tour a révélé du nouveau : seul votre dernier coup est jugé.
       *[other] Ce tour a révélé du nouveau : seuls vos { $count } derniers coups sont jugés.
    }
opinion-show = Voir le plan de l’expert
opinion-take-back = Annuler et voir son plan
