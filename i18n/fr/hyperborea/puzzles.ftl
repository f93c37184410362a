### Hyperborea: the goals of its puzzles, and the ideas on which they turn.

## What is asked, what is reached, and how it is counted.

goal-demand =
    { $measure ->
        [points] Augmentez votre score de { $count } points.
        [centre] Prenez le contrôle du centre.
        [territory] Contrôlez pour { $count } points d’hexagones.
        [victories] { $count ->
            [one] Capturez un spectre ou un guerrier adverse.
           *[other] Capturez { $count } figurines : spectres ou guerriers adverses.
        }
        [gems] { $count ->
            [one] Gagnez une gemme.
           *[other] Gagnez { $count } gemmes.
        }
       *[cubes] { $count ->
            [one] Gagnez un cube de couleur.
           *[other] Gagnez { $count } cubes de couleur.
        }
    }

goal-figure =
    { $measure ->
        [points] Points gagnés : { $count }.
        [centre] { $count ->
            [0] Vous ne contrôlez pas le centre.
           *[other] Vous contrôlez le centre.
        }
        [territory] Points de vos hexagones : { $count }.
        [victories] Figurines capturées : { $count }.
        [gems] Gemmes gagnées : { $count }.
       *[cubes] Cubes de couleur gagnés : { $count }.
    }

goal-tip =
    { $measure ->
        [points] Gemmes, spectres, guerriers adverses, cubes de couleur, technologies, objectifs et hexagones : tout compte. Cumulez-les.
        [centre] Il vous y faut plus de figurines que chaque adversaire, et que les spectres.
        [territory] Un hexagone revient à qui y a le plus de figurines, spectres compris. Le centre vaut 4, une région extérieure 2, et une patrie 1.
        [victories] Il vous faut une attaque, et un guerrier à portée de sa cible. Une attaque à distance ne capture rien, et l’on ne détient qu’un guerrier par adversaire.
        [gems] Cherchez les gemmes sur vos lignes, sur vos technologies et dans les villes.
       *[cubes] Assez haut, un marqueur s’échange contre des cubes. Comptez les niveaux qui manquent à chacun.
    }

## A hint that gives no move away, and the explanation at the end.

idea-nudge =
    { $idea ->
        [convert] Une couleur vous manque, mais vous pouvez l’obtenir.
        [march-to-city] Vos cubes ne suffisent pas. Regardez aussi les villes, et pas seulement là où vous êtes.
        [clear] On peut gagner un hexagone sans y amener personne.
        [flight] Le relief n’a pas à vous ralentir.
        [recruit] Il vous faut plus de guerriers que vous n’en avez sur la carte.
        [city] Vos cubes ne sont pas votre seule ressource.
        [finish] Regardez les cubes déjà posés sur vos lignes.
        [exchange] Regardez vos marqueurs.
        [technology] Regardez les cartes proposées.
       *[march] Comptez ce que coûte chaque pas.
    }

idea-moral =
    { $idea ->
        [convert] Une conversion change un cube de votre main en la couleur qu’attend une ligne.
        [march-to-city] Une ville donne son effet sans aucun cube. Déplacez ou ajoutez un guerrier, entrez en ville, et une ligne en vaut deux.
        [clear] Une attaque fait coup double : elle ôte une figurine, et avec elle la prise sur un hexagone.
        [flight] En vol, chaque hexagone coûte 1, et aucun ennemi ne vous arrête. On atteint ainsi ce qui est trop loin à pied.
        [recruit] Un nouveau guerrier compte aussitôt : dès son arrivée, il peut tenir un hexagone, se déplacer ou entrer en ville.
        [city] Entrer dans une ville ne coûte ni cube ni déplacement. Son effet s’ajoute à ceux de vos lignes.
        [finish] Une ligne entamée demande moins de cubes, ce qui laisse le reste de votre main pour une autre.
        [exchange] Des niveaux placés sur le bon marqueur s’échangent contre des cubes dans le même tour, et chaque cube vaut un point.
        [technology] Une technologie rapporte ses points dès que vous la prenez, même si sa ligne ne sert jamais.
       *[march] Le relief use les déplacements. Choisissez le guerrier et le chemin qui les emploient le mieux, sans dégarnir ce qu’il faut tenir.
    }
