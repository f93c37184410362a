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
fizzles = { $who } perd un effet, faute d’avoir { $loss } à sacrifier.
loses = { $who } perd { $loss }.
uses-power = { $who } utilise le pouvoir de son peuple.
dawns = { $line } agit pour { $who }.
spies = { $who } espionne { $card }.
draws = { $who } pioche : { $cubes }.
bags = { $who } remet un cube { $colour } dans son sac.
generates = { $who } ajoute { $cubes } à son sac.
converts = { $who } échange un cube { $old } contre un { $new }.
steps = { $who } a son marqueur { $colour } au niveau { $level }.
walks = { $who } fait le trajet { $source } → { $target }, pour { $spent }.
reveals =
    { $count ->
        [one] { $where } sort de la brume.
       *[other] { $where } sortent de la brume.
    }
enters =
    { $site ->
        [city] { $who } entre dans une ville à { $where }.
       *[ruin] { $who } explore une ruine à { $where }.
    }
keeps-token = { $who } garde le jeton.
discards-token = { $who } défausse un jeton.
uses-token = { $who } utilise un jeton Ruine.
strikes =
    { $outcome ->
        [fortress] { $who } attaque { $other }, qui perd une forteresse à { $where }.
        [ghost] { $who } bat un spectre à { $where }.
        [raised] { $who } change un spectre en guerrier à { $where }.
        [trophy] À { $where }, { $who } prend un guerrier à { $other }, comme trophée.
        [gem] { $who } attaque { $other } à { $where } et bat un guerrier, ce qui vaut une gemme.
        [sent-home] À { $where }, { $who } attaque { $other }, dont un guerrier retourne en réserve.
       *[banished] De loin, { $who } chasse un spectre à { $where }.
    }
fortifies = { $who } élève une forteresse à { $where }.
recruits =
    { $by ->
        [clone] { $who } clone un guerrier à { $where }.
        [free] { $who } a moins de trois guerriers, et en récupère un à { $where }.
       *[warrior] { $who } recrute un guerrier à { $where }.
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
        [hexes] Égalité de points : { $who } contrôle plus d’hexagones, { $own } contre { $other }.
        [cubes] Égalité de points et d’hexagones : { $who } a plus de cubes, { $own } contre { $other }.
       *[order] Égalité de points, d’hexagones et de cubes : { $who } joue plus tard dans l’ordre du tour.
    }
forgoes = { $who } renonce à cet effet.
lapses = { $who } perd { $things } : les effets non dépensés s’éteignent avec le tour.
fortresses-expire = { $who } retire ses forteresses à { $where } : elles ne durent qu’une manche.
loses-warrior = { $who } perd un guerrier à { $where }.
choices-count =
    { $count ->
        [one] { $count } effet au choix
       *[other] { $count } effets au choix
    }
