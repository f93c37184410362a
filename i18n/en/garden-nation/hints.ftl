### Garden Nation: how one plan differs from another, and what a hint says first.

## Each figure stands beside that of the other plan, which may be higher or lower.

edge-projects = Your projects score { $count } instead of { $instead }.
edge-near-project = One more floor would complete a project worth { $count }: { $name }.
edge-mission = Your { $name } mission scores { $count } instead of { $instead }.
edge-near-mission = One more floor would make a building score for your { $name } mission.
edge-control =
    { $count ->
        [one] Territory control brings you { $count } inhabitant a round instead of { $instead }.
       *[other] Territory control brings you { $count } inhabitants a round instead of { $instead }.
    }
edge-rival-control =
    { $count ->
        [one] Territory control brings { $who } { $count } inhabitant a round instead of { $instead }.
       *[other] Territory control brings { $who } { $count } inhabitants a round instead of { $instead }.
    }
edge-inhabitants =
    { $count ->
        [one] You have { $count } inhabitant to spend instead of { $instead }.
       *[other] You have { $count } inhabitants to spend instead of { $instead }.
    }
edge-crane =
    { $count ->
        [0] You leave the crane where the next player can complete no project. Otherwise, one worth { $instead } is a floor away.
       *[other] Where you leave the crane, one floor can score { $count } for the next player instead of { $instead }.
    }
edge-scale = After territory control, your inhabitants would score { $count } instead of { $instead }.
edge-ploys =
    { $count ->
        [one] You have { $count } ploy left instead of { $instead }.
       *[other] You have { $count } ploys left instead of { $instead }.
    }

## What matters here.

matter-projects = A project is within reach this turn. Compare the cards with your buildings.
matter-prepare = Prepare a project: look for a floor that brings one within reach.
matter-missions = Think of your missions, and of the buildings that they ask for.
matter-control = Count the floors in each territory: a lead brings inhabitants every round.
matter-inhabitants = Mind your inhabitants: they pay for every floor, and score at the end.
matter-crane = Look at where the crane will stand, and at what the next player could build there.
matter-ploys = Ploys are few. Ask yourself whether this turn is worth one.
