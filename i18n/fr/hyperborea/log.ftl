### Hyperborea: the log, and the stories told over the map.

chooses-tile = { $who } choisit la { $tile }.
draws-tile = { $who } tire au sort la { $tile }.
completes = { $who } complète une ligne : { $line }.
advances = { $who } avance son marqueur { $colour }.
gains = { $who } gagne { $gains }.
gains-choice = { $who } gagne un effet au choix : { $options }.
may-take-gems =
    { $count ->
        [one] { $who } peut prendre une gemme qui déclencherait la fin.
       *[other] { $who } peut prendre { $count } gemmes qui déclencheraient la fin.
    }
declines-gems =
    { $count ->
        [one] { $who } renonce à la gemme, et la partie continue.
       *[other] { $who } renonce à { $count } gemmes, et la partie continue.
    }
fizzles = { $who } ne peut pas sacrifier { $loss } : rien ne se passe.
loses = { $who } perd { $loss }.
uses-power = { $who } utilise le pouvoir de son peuple.
dawns = { $line } agit pour { $who }.
spies = { $who } espionne { $card }.
draws = { $who } pioche : { $cubes }.
bags = { $who } remet un cube { $colour } dans son sac.
generates = { $who } ajoute { $cubes } à son sac.
converts = { $who } échange un cube { $old } contre un { $new }.
steps = { $who } a son marqueur { $colour } au niveau { $level }.
walks = { $who } déplace un guerrier pour { $spent }.
reveals =
    { $count ->
        [one] Un hexagone est révélé.
       *[other] { $count } hexagones sont révélés.
    }
enters =
    { $site ->
        [city] { $who } entre dans une ville.
       *[ruin] { $who } explore une ruine.
    }
keeps-token = { $who } garde le jeton.
discards-token = { $who } défausse un jeton.
uses-token = { $who } utilise un jeton Ruine.
strikes =
    { $outcome ->
        [fortress] { $who } attaque { $other }, qui perd une forteresse.
        [ghost] { $who } bat un spectre.
        [raised] { $who } change un spectre en guerrier.
        [trophy] { $who } prend un guerrier à { $other }, comme trophée.
        [gem] { $who } attaque { $other } et bat un guerrier, ce qui vaut une gemme.
        [sent-home] { $who } attaque { $other }, dont un guerrier retourne en réserve.
       *[banished] { $who } chasse un spectre à distance.
    }
fortifies = { $who } élève une forteresse.
recruits =
    { $by ->
        [clone] { $who } clone un guerrier.
        [free] { $who } a moins de trois guerriers, et en récupère un.
       *[warrior] { $who } recrute un guerrier.
    }
learns = { $who } acquiert { $card }.
swaps = { $who } renouvelle une pile : { $deck }.
cards-shown = Nouveau dans l’offre : { $cards }.
resets = { $who } fait une remise à zéro.
meets =
    { $objective ->
        [gems] { $who } atteint l’objectif des gemmes.
        [technologies] { $who } atteint l’objectif des technologies.
       *[warriors] { $who } atteint l’objectif des guerriers.
    }
last-turns = { $who } déclenche la fin : chaque autre joueur joue encore un tour.
final-rule = Les points sont comptés selon leurs sept sources, une à une.
tie-broken =
    { $by ->
        [hexes] Égalité de points : { $who } contrôle plus d’hexagones.
        [cubes] Égalité de points et d’hexagones : { $who } a plus de cubes.
       *[order] Égalité de points, d’hexagones et de cubes : { $who } joue plus tard dans l’ordre du tour.
    }
forgoes = { $who } renonce à cet effet.
