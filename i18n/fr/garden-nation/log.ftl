### Garden Nation: the log, and the stories told over the board.

keeps-missions = { $who } garde deux missions.
so-many-inhabitants =
    { $count ->
        [one] { $count } habitant
       *[other] { $count } habitants
    }
# $place is an area, and $price so many inhabitants.
builds =
    { $what ->
        [bramble] { $who } défriche et bâtit dans { $place }, pour { $price }.
        [higher] { $who } monte à { $floors } étages dans { $place }, pour { $price }.
       *[first] { $who } bâtit dans { $place }, pour { $price }.
    }
abandons = { $who } abandonne un bâtiment dans { $place } : { $count } habitants reviennent.
invades = { $who } envahit un bâtiment dans { $place }, et verse { $count } habitants à { $other }.
crane-goes = La grue va au territoire { $territory }.
crane-stays = La grue reste au territoire { $territory }.
moves-crane =
    { $how ->
        [ploy] { $who } dépense un stratagème pour agir dans le territoire { $territory }.
       *[free] { $who } ne peut pas bâtir, et passe au territoire { $territory }.
    }
moves-roof = { $who } dépense un stratagème pour déplacer un toit depuis { $source } vers { $target }.
passes = { $who } ne peut bâtir nulle part, et passe.
claims = { $who } valide un projet dans le territoire { $territory } : { $name }, pour { $count } points.
declines = { $who } ne valide aucun projet.
project-shown = Nouveau projet : { $name }.
chooses-next = { $who } donne la main à { $other }.

## Territory control.

controls =
    { $leaders ->
        [one] { $who } a le plus d’étages ({ $floors }), et gagne 2 habitants.
       *[other] { $who } sont à égalité à { $floors }, et gagnent 1 habitant chacun.
    }
control-over = Contrôle des territoires
# $sole and $tied are territories, and $gain is so many inhabitants.
gains =
    { $how ->
        [none] { $who } ne domine aucun territoire.
        [tied] { $who } est à égalité dans { $tied }, et gagne { $gain }.
        [both] { $who } domine { $sole }, est à égalité dans { $tied }, et gagne { $gain }.
       *[sole] { $who } domine { $sole }, et gagne { $gain }.
    }

## The end.

last-floor = { $who } n’a plus d’étage : la partie s’achève avec cette manche.
game-ends = La cité est bâtie
final-rule = On dévoile les missions secrètes, puis on compte les habitants.
scores-mission =
    { $count ->
        [0] { $who } ne marque rien avec { $name }.
        [one] { $who } marque { $count } point avec { $name }.
       *[other] { $who } marque { $count } points avec { $name }.
    }
# $points has its sign: +4, −10.
scores-inhabitants =
    { $count ->
        [one] { $who } a { $count } habitant : { $points }.
       *[other] { $who } a { $count } habitants : { $points }.
    }
source-projects = Projets
source-missions = Missions secrètes
