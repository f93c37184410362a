### Garden Nation: the goals of its puzzles, and the ideas on which they turn.

## What is asked, what is reached, and how it is counted.

goal-demand =
    { $measure ->
        [projects] Réalisez pour { $count } points de projets.
        [missions] Portez vos deux missions à { $count } points en tout.
        [territories] { $count ->
            [one] Ayez le plus d’étages, sans égalité, dans un territoire.
           *[other] Ayez le plus d’étages, sans égalité, dans { $count } territoires.
        }
        [rival-territories] { $count ->
            [0] Ne laissez aucun adversaire mener seul un territoire.
            [one] Ne laissez qu’un territoire où un adversaire mène seul.
           *[other] Ne laissez que { $count } territoires où un adversaire mène seul.
        }
       *[inhabitants] { $count ->
            [one] Gardez un habitant.
           *[other] Finissez avec au moins { $count } habitants.
        }
    }

goal-figure =
    { $measure ->
        [projects] Points de projets ce tour-ci : { $count }.
        [missions] Points de vos missions : { $count }.
        [territories] Territoires où vous menez sans égalité : { $count }.
        [rival-territories] Territoires où un adversaire mène seul : { $count }.
       *[inhabitants] Vos habitants : { $count }.
    }

goal-tip =
    { $measure ->
        [projects] Un projet passe par le bâtiment que vous venez d’élever ou d’envahir. Comparez les cartes à vos bâtiments sans toit.
        [missions] Relisez vos deux missions. Un bâtiment couvert d’un toit ne compte que pour une majorité.
        [territories] Comptez les étages de chaque territoire, avec ou sans toit. Une égalité ne suffit pas.
        [rival-territories] Il suffit d’avoir autant d’étages. Voyez quelles avances tiennent à un étage.
       *[inhabitants] Un étage coûte le prix de sa case, plus les étages déjà posés.
    }

## A hint that gives no move away, and the explanation at the end.

idea-nudge =
    { $idea ->
        [transfer] Un toit n’est pas posé pour toujours.
        [invade] Le bâtiment qu’il vous faut existe peut-être déjà.
        [abandon] Il faudra peut-être renoncer à quelque chose.
        [stack] Un même bâtiment peut servir deux fois dans un tour.
        [bramble] Le terrain qu’il vous faut n’existe peut-être pas encore.
        [crane] La grue n’ira pas toute seule au bon endroit.
       *[steer] Choisissez d’abord votre dernière action, puis remontez.
    }

idea-moral =
    { $idea ->
        [transfer] Un stratagème peut déplacer un toit. Le bâtiment découvert peut de nouveau grandir, et compter pour les missions et les projets.
        [invade] Une invasion coûte cher, mais vous donne tout un bâtiment en une action, et l’ôte à un adversaire.
        [abandon] Abandonner un bâtiment rend le double de son coût, et déplace la grue comme toute autre action.
        [stack] Ramenez la grue, ou gardez-la sur place, et le même bâtiment grandit encore dans le même tour.
        [bramble] Qui bâtit sur une friche en choisit le terrain, et crée ainsi la case qui manquait.
        [crane] Un stratagème déplace la grue avant une action. Dépensez-en un quand aucune case ne l’envoie où il faut.
       *[steer] La case d’une action envoie la grue au territoire de la suivante. Choisissez-la pour l’endroit où elle mène.
    }
