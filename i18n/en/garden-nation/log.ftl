### Garden Nation: the log, and the stories told over the board.

keeps-missions = { $who } keeps two missions.
so-many-inhabitants =
    { $count ->
        [one] { $count } inhabitant
       *[other] { $count } inhabitants
    }
# $place is an area, and $price so many inhabitants.
builds =
    { $what ->
        [bramble] { $who } builds on a bramble in { $place }, for { $price }.
        [higher] { $who } adds floor { $floors } in { $place }, for { $price }.
       *[first] { $who } builds in { $place }, for { $price }.
    }
abandons = { $who } abandons a building in { $place }: { $count } inhabitants return.
invades = { $who } invades a building in { $place }, and pays { $count } inhabitants to { $other }.
crane-goes = The crane goes to territory { $territory }.
crane-stays = The crane stays in territory { $territory }.
moves-crane =
    { $how ->
        [ploy] { $who } spends a ploy to act in territory { $territory }.
       *[free] { $who } cannot build, and goes on to territory { $territory }.
    }
moves-roof = { $who } spends a ploy to move a roof from { $source } to { $target }.
passes = { $who } can build nowhere, and passes.
claims = { $who } claims a project in territory { $territory }: { $name }, for { $count } points.
declines = { $who } claims no project.
project-shown = New project: { $name }.
chooses-next = { $who } gives the turn to { $other }.

## Territory control.

controls =
    { $leaders ->
        [one] { $who } has the most floors ({ $floors }), and gains 2 inhabitants.
       *[other] { $who } are tied at { $floors }, and gain 1 inhabitant each.
    }
control-over = Territory control
# $sole and $tied are territories, and $gain is so many inhabitants.
gains =
    { $how ->
        [none] { $who } leads no territory.
        [tied] { $who } ties in { $tied }, and gains { $gain }.
        [both] { $who } leads { $sole }, ties in { $tied }, and gains { $gain }.
       *[sole] { $who } leads { $sole }, and gains { $gain }.
    }

## The end.

last-floor = { $who } has no floor left: the game ends with this round.
game-ends = The city is built
final-rule = The secret missions are turned over, and then the inhabitants are counted.
scores-mission =
    { $count ->
        [0] { $who } scores nothing with { $name }.
        [one] { $who } scores { $count } point with { $name }.
       *[other] { $who } scores { $count } points with { $name }.
    }
# $points has its sign: +4, −10.
scores-inhabitants =
    { $count ->
        [one] { $who } has { $count } inhabitant: { $points }.
       *[other] { $who } has { $count } inhabitants: { $points }.
    }
source-projects = Projects
source-missions = Secret missions
