### Garden Nation: how one plan differs from another, and what a hint says first.

## Each figure stands beside that of the other plan, which may be higher or lower.

edge-projects = Your projects score { $count } instead of { $instead }.
edge-near-project = One more floor would complete a project worth { $count }: { $name }.
edge-mission = Your { $name } mission scores { $count } instead of { $instead }.
edge-majorities = Your mission for territories { $one } and { $other } scores { $count } instead of { $instead }.
edge-near-mission = One more floor would make a building score for your { $name } mission.
# $text is what the card says.
edge-new-mission = { $name } gives you something to build for. { $text }
edge-next-player = { $who } plays next with { $funds } inhabitants to spend, where { $other } would have { $more }.
edge-next-behind =
    { $lag ->
        [one] { $who } plays next, and is { $lag } point behind { $other } in projects, so the stronger rival must wait.
       *[other] { $who } plays next, and is { $lag } points behind { $other } in projects, so the stronger rival must wait.
    }
edge-next-floors =
    { $floors ->
        [0] { $who } plays next with no floor where the crane stands, while { $other } has { $more } there.
        [one] { $who } plays next with { $floors } floor where the crane stands, while { $other } has { $more } there.
       *[other] { $who } plays next with { $floors } floors where the crane stands, while { $other } has { $more } there.
    }
edge-next-not-last =
    { $what ->
        [game] { $who } plays now, and so cannot have the game’s last turn, which nobody can answer.
       *[round] { $who } plays now, and so cannot end this round and open the next: two turns in a row.
    }
edge-control =
    { $count ->
        [one] Territory control brings you { $count } inhabitant a round instead of { $instead }.
       *[other] Territory control brings you { $count } inhabitants a round instead of { $instead }.
    }
edge-rival-control =
    { $count ->
        [one] Territory control brings { $count } inhabitant a round to { $who }, instead of { $instead }.
       *[other] Territory control brings { $count } inhabitants a round to { $who }, instead of { $instead }.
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

## Smaller gains, told when there is no other.

edge-towards-project = You have built { $count } of the { $floors } floors, instead of { $instead }, for a project worth { $points }: { $name }.
edge-mission-begun = You have one more building under way for your { $name } mission, which asks for { $floors } floors.
edge-refund = Your buildings would return { $count } inhabitants instead of { $instead }, if abandoned or invaded.
edge-unroofed =
    { $count ->
        [one] You have { $count } floor under no roof instead of { $instead }, and only those can serve a later project.
       *[other] You have { $count } floors under no roof instead of { $instead }, and only those can serve a later project.
    }
edge-rival-inhabitants =
    { $count ->
        [one] { $who } has { $count } inhabitant to spend instead of { $instead }.
       *[other] { $who } has { $count } inhabitants to spend instead of { $instead }.
    }
edge-denied = { $who } is no longer one floor from a project worth { $points }: { $name }.

## What a seat has after either of two plans that come to the same. It follows `hint-same`.

tally-own = Either way, you have { $points ->
        [one] { $points } point
       *[other] { $points } points
    } in projects, { $count ->
        [one] { $count } inhabitant
       *[other] { $count } inhabitants
    } and { $income } more a round from territories.

## What matters here.

matter-projects = A project is within reach this turn. Compare the cards with your buildings.
matter-prepare = Prepare a project: look for a floor that brings one within reach.
matter-missions = Think of your missions, and of the buildings that they ask for.
matter-control = Count the floors in each territory: a lead brings inhabitants every round.
matter-inhabitants = Mind your inhabitants: they pay for every floor, and score at the end.
matter-crane = Look at where the crane will stand, and at what the next player could build there.
matter-next = You choose who plays next. See who could do least where the crane stands.
matter-last =
    { $what ->
        [game] You choose who plays next. Whoever is left until last has the last word.
       *[round] You choose who plays next. Whoever is left until last also opens the next round.
    }
matter-ploys = Ploys are few. Ask yourself whether this turn is worth one.
matter-refund = A dear floor is not lost: abandoning a building returns twice what it cost.
matter-roof = A roof ends a building’s growth. Ask yourself whether it could serve a larger project.
matter-rivals = Look at what your rivals are preparing, and at what they can pay for.

## The steps of a plan.

step-build =
    { $what ->
        [bramble] Build on the bramble in { $place }, for { $price }.
        [higher] Add floor { $floors } in { $place }, for { $price }.
       *[first] Build in { $place }, for { $price }.
    }
step-abandon = Abandon your building in { $place }: { $count } inhabitants return.
step-invade = Invade the building in { $place }, and pay { $count } inhabitants to { $other }.
step-crane =
    { $how ->
        [ploy] Spend a ploy to act in territory { $territory }.
       *[free] Move the crane on to territory { $territory }.
    }
step-roof = Spend a ploy to move the roof from { $source } to { $target }.
step-claim = Claim the { $name } project, for { $count } points.
step-next = Give the turn to { $other }.
