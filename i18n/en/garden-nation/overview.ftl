### Garden Nation: projected scores, the ending, the lenses and the summary of a turn.

missions-uncounted =
    { $count ->
        [one] One secret mission is not counted.
       *[other] { $count } secret missions are not counted.
    }

## The ending. A brief text has some 35 letters at most.

ending-floors =
    { $count ->
        [one] Ends in { $count } floor
       *[other] Ends in { $count } floors
    }
ending-floors-detail = The game ends with the round in which someone lays their last floor. Fewest left: { $count }, for { $who }.
ending-rounds = Ends with round { $last }
ending-rounds-detail = The game ends with round { $last }, even if everyone still has floors.
ending-now = Ends with this round
ending-now-detail = After this round’s territory control, the missions and the inhabitants are counted.

## The lenses.

leaders-lens = Leaders
leaders-legend = The leader’s floors against the runner-up’s. A lead wins { $sole } inhabitants a round; a tie, { $shared }.
count-legend = Each rosette gives the points that a mission earns there.
no-leaders = Nobody has built yet.
lead-sole =
    { $floors ->
        [one] { $who } leads territory { $territory } by { $floors } floor to { $rival }, for 2 inhabitants.
       *[other] { $who } leads territory { $territory } by { $floors } floors to { $rival }, for 2 inhabitants.
    }
lead-shared = { $who } are tied at { $floors } in territory { $territory }, for 1 inhabitant each.
near-lens = One floor away
near-legend = One more floor there, and that player completes the project with the same letter.
none-near = Nobody is one floor away from a project.
# $places is a list of areas.
near-project = { $who } is one floor away from { $name }, in { $places }.

## The summary of a turn.

# $deeds is a list of the clauses below, whose subject is the player.
summary-deeds = { $who } { $deeds }.
# $where is one or more territories, and $price so many inhabitants.
deed-builds =
    { $count ->
        [one] builds in { $where } for { $price }
       *[other] builds { $count } floors in { $where } for { $price }
    }
deed-abandons =
    { $count ->
        [one] abandons a building in { $where } to gain { $gain } inhabitants
       *[other] abandons { $count } buildings in { $where } to gain { $gain } inhabitants
    }
deed-invades = takes a building from { $other } in territory { $territory }
deed-moves-roof = moves a roof to territory { $territory }
deed-moves-crane = moves the crane to territory { $territory }
deed-passes = passes
summary-claims =
    { $count ->
        [one] { $who } claims a project: { $names }, for { $points } points.
       *[other] { $who } claims { $count } projects: { $names }, for { $points } points.
    }
summary-crane = Crane to territory { $territory }.
