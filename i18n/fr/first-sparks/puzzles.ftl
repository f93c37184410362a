### The First Sparks: the goals of its puzzles, and the ideas on which they turn.

## What is asked, what is reached, and how it is counted.

goal-demand =
    { $measure ->
        [members] Portez votre clan à { $count } membres.
        [areas] Atteignez { $count } territoires de chasse.
        [kinds] Atteignez des territoires de { $count } nourritures différentes.
        [hunt] Portez votre chasse à { $count } de nourriture, en l’état des réserves.
       *[food] Gardez au moins { $count } de nourriture.
    }

goal-figure =
    { $measure ->
        [members] Vos membres : { $count }.
        [areas] Territoires de chasse atteints : { $count }.
        [kinds] Nourritures différentes atteintes : { $count }.
        [hunt] Nourriture que rapporteraient vos outils : { $count }.
       *[food] Nourriture restante : { $count }.
    }

goal-tip =
    { $measure ->
        [members] Les nouveaux membres coûtent 1, 2, 3, 4, puis 5. Mettez cette somme de côté, et voyez ce qui reste pour les montagnes et les régions occupées.
        [areas] Un membre atteint le territoire au milieu de son hexagone. Un second sur le même hexagone n’en ajoute aucun.
        [kinds] Il y a des baies, des poissons, des ours et des mammouths. Cherchez ce qui vous manque, et le chemin le moins cher pour y aller.
        [hunt] Un outil demande un territoire de sa nourriture. Chaque autre territoire de cette nourriture fait compter la réserve pour 1 de plus.
       *[food] Une montagne coûte 1 de plus, et une région occupée davantage encore.
    }

## A hint that gives no move away, and the explanation at the end.

idea-nudge =
    { $idea ->
        [detour] Le chemin le plus droit n’est pas le moins cher.
        [crowd] Un autre clan n’est pas un mur.
        [mountain] Regardez au-delà des montagnes.
        [bridge] La région qu’il vous faut ne borde pas encore votre clan.
        [second-area] Une nourriture déjà atteinte peut valoir un second territoire.
       *[new-food] Cherchez une nourriture que votre clan n’atteint pas encore.
    }

idea-moral =
    { $idea ->
        [detour] Une montagne ne coûte rien dès qu’un autre de vos membres borde la région de plain-pied. Placez celui-là d’abord.
        [crowd] Une région occupée coûte plus cher, mais reste ouverte. Ici, le supplément achète ce qu’aucune région libre ne donne.
        [mountain] Franchir une montagne ne coûte que 1 de plus : c’est moins qu’un membre placé pour la contourner.
        [bridge] Un nouveau membre ouvre aussitôt les régions voisines. L’une sert de marchepied vers la suivante.
        [second-area] Chaque territoire de plus fait compter la réserve pour 1 de plus, ce qui peut valoir un jeton entier à vos outils.
       *[new-food] Un outil ne rapporte rien sans un territoire de sa nourriture. Le premier vaut plus que toute autre région.
    }
