### The review of a game, and trying a turn again.

review = Analyse
review-title =
    { $turns ->
        [one] { $game } : analyse de { $turns } tour
       *[other] { $game } : analyse de { $turns } tours
    }
review-overview = Bilan
close-review = Fermer l’analyse
play-from-here = Rejouer d’ici
do-review = Tour { $number } sur { $count }. Les flèches parcourent la partie.
do-review-end = Dernière position. Les flèches parcourent la partie.
review-how = Choisissez un tour sur la courbe, ou ouvrez le bilan pour voir les tours les plus coûteux de chacun.
turn-before = Tour précédent
turn-after = Tour suivant
judging = Analyse des tours…
review-failed = L’analyse n’a pas pu aboutir. La cause est notée dans errors.log.
review-unfinished = Cette partie n’est pas finie : les chances sont celles que voit un spectateur, et les tours joués avec un secret en main ne sont pas jugés.

## The chances.

chances = Chances de gagner
review-chances-by-round = Chances de gagner après chaque manche
review-round-chances = Manche { $round } : { $shares }
review-share = { $who } ({ $percent } %)
review-shift = { $who } : { $before } % → { $after } %
review-turning-point = Tournant
review-turning-points = Tournants de la partie
review-turning-in = Manche { $round } : tournant
review-new-favourite = { $who } prend l’avantage, et passe de { $before } % à { $after } %.
review-pulls-away = { $who } creuse l’écart, et passe de { $before } % à { $after } %.
review-luck = Hasard
review-luck-in = Manche { $round } : hasard
review-luck-swing = { $lucky } +{ $gain } %, { $unlucky } −{ $loss } %, par rapport à un tirage moyen.

## A player’s turns.

# $luck is what all the draws together did to the chance of winning.
review-figures =
    { $way ->
        [good] Précision { $accuracy } % · hasard +{ $luck } %
        [bad] Précision { $accuracy } % · hasard −{ $luck } %
       *[none] Précision { $accuracy } %
    }
review-not-judged = Aucun tour jugé pour l’instant
review-costliest = Tours les plus coûteux, le pire d’abord
review-no-mistakes = Aucun tour n’a rien coûté.
review-best-turn = Meilleur tour
review-turn-of = Manche { $round } · { $who }
review-cost-in =
    { $percent ->
        [0] Manche { $round } : imprécision
       *[other] Manche { $round } : −{ $percent } %
    }
review-cost =
    { $percent ->
        [0] Une imprécision, presque sans effet sur les chances de gagner.
        [100] Ce tour a laissé filer la victoire.
       *[other] Ce tour a coûté environ { $percent } % de chances de gagner.
    }
review-beyond-graph = C’est plus que la courbe n’accordait à { $who } : le coût se mesure par rapport au meilleur tour, selon ce que l’on pouvait savoir.
review-sound = L’analyse n’a rien trouvé de nettement meilleur.
review-played = Tour joué
review-better = Mieux
review-why = Pourquoi c’est mieux
review-against-middling = Face à un tour ordinaire
review-pressed = { $who } choisit « { $button } ».
review-idle = { $who } ne fait rien.
review-differs = Coup { $number } : { $line }
review-moves-made =
    { $count ->
        [one] La table montre ce tour après son premier coup.
       *[other] La table montre ce tour après ses { $count } premiers coups.
    }

## Looking for a good turn.

challenge = À vous
try-again = Réessayer
challenge-show = Voir la solution
challenge-checking = Examen de votre tour…
challenge-failed = Ce tour n’a pas pu être examiné. La cause est notée dans errors.log.
retry-task = Trouvez mieux. Tout tour qui vaut à peu près celui de l’analyse convient.
retry-in-the-game = Dans la partie :
retry-solved = Bien vu : ce tour vaut à peu près celui de l’analyse, voire mieux.
retry-closer = C’est mieux que dans la partie, mais il y a plus à gagner.
retry-no-better = Ce n’est pas mieux que le tour joué dans la partie.
retry-same = C’est justement le tour joué dans la partie.
retry-answer = Le tour de l’analyse :
retry-way = Coup par coup :
retry-next = Erreur suivante
retry-leave = Retour à l’analyse
