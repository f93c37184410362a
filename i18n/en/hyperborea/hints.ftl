### Hyperborea: how one plan differs from another, and what a hint says first.

## Each figure stands beside that of the other plan, which may be higher or lower.

edge-points =
    { $source ->
        [gems] Your gems score { $count } instead of { $instead }.
        [ghosts] The ghosts that you have defeated score { $count } instead of { $instead }.
        [trophies] The warriors that you have defeated score { $count } instead of { $instead }.
        [cubes] You own { $count } coloured cubes instead of { $instead }, worth a point each.
        [objectives] Your objectives score { $count } instead of { $instead }.
        [technologies] Your technologies score { $count } instead of { $instead }.
       *[territory] Your territory scores { $count } instead of { $instead }.
    }
edge-rival-territory = { $who } scores { $count } for territory instead of { $instead }.
edge-ends = You bring the end while you are ahead.
edge-fortresses =
    { $count ->
        [one] You have { $count } fortress to shield your warriors instead of { $instead }.
       *[other] You have { $count } fortresses to shield your warriors instead of { $instead }.
    }
edge-warriors =
    { $count ->
        [one] You have { $count } warrior on the map instead of { $instead }.
       *[other] You have { $count } warriors on the map instead of { $instead }.
    }
edge-reveals =
    { $count ->
        [one] You reveal one more hex.
       *[other] You reveal { $count } more hexes.
    }
edge-marker = Your { $colour } marker is at level { $count } instead of { $instead }.
edge-begun =
    { $count ->
        [one] You leave { $line } one cube from complete, for a later turn.
       *[other] You leave { $line } { $count } cubes from complete, for a later turn.
    }
edge-permanent = You put { $line } to work for the turns to come.
edge-token = You keep a ruin token for later.
edge-fresh-cards = You have a technology to choose, with fresh cards on offer.
edge-exposed =
    { $count ->
        [0] You leave no warrior within a rival’s reach, on the same hex, instead of { $instead }.
        [one] You leave { $count } warrior within a rival’s reach, on the same hex, instead of { $instead }.
       *[other] You leave { $count } warriors within a rival’s reach, on the same hex, instead of { $instead }.
    }
# $text is what the tile or the card says.
edge-tile = You play with { $tile }. { $text }
edge-card = You learn { $card }. { $text }
edge-colour =
    { $count ->
        [one] You own { $count } { $colour } cube instead of { $instead }.
       *[other] You own { $count } { $colour } cubes instead of { $instead }.
    }
edge-centre =
    { $count ->
        [one] You have { $count } warrior instead of { $instead } on the centre, the hex that scores most.
       *[other] You have { $count } warriors instead of { $instead } on the centre, the hex that scores most.
    }
edge-bag =
    { $count ->
        [one] You have { $count } cube to draw before the next reset instead of { $instead }.
       *[other] You have { $count } cubes to draw before the next reset instead of { $instead }.
    }
edge-reset = You end the turn with an empty bag, so you reset: your cubes and warriors come free.
edge-no-reset =
    { $count ->
        [one] You put off the reset, and draw { $count } cube for your next turn.
       *[other] You put off the reset, and draw { $count } cubes for your next turn.
    }
edge-hand =
    { $count ->
        [one] You have { $count } cube to place instead of { $instead }.
       *[other] You have { $count } cubes to place instead of { $instead }.
    }
edge-next-hand =
    { $count ->
        [one] You draw { $count } cube for your next turn instead of { $instead }.
       *[other] You draw { $count } cubes for your next turn instead of { $instead }.
    }

## Smaller gains, told when there is no other.

edge-unspent =
    { $count ->
        [one] You have { $count } effect still to use this turn instead of { $instead }.
       *[other] You have { $count } effects still to use this turn instead of { $instead }.
    }
edge-rival-warriors =
    { $count ->
        [one] { $who } has { $count } warrior on the map instead of { $instead }.
       *[other] { $who } has { $count } warriors on the map instead of { $instead }.
    }
edge-free =
    { $count ->
        [one] You have { $count } warrior free to act next turn instead of { $instead }: one in a city or a ruin stays there until you reset.
       *[other] You have { $count } warriors free to act next turn instead of { $instead }: one in a city or a ruin stays there until you reset.
    }
edge-sites =
    { $count ->
        [one] Your warriors stand by { $count } city or ruin that they can still enter, instead of { $instead }.
       *[other] Your warriors stand by { $count } cities or ruins that they can still enter, instead of { $instead }.
    }
edge-prey =
    { $count ->
        [one] Your warriors share a hex with { $count } ghost instead of { $instead }, and a defeated ghost scores.
       *[other] Your warriors share a hex with { $count } ghosts instead of { $instead }, and a defeated ghost scores.
    }
edge-inwards =
    { $count ->
        [one] Together, your warriors are { $count } hex from the centre instead of { $instead }, and the centre scores most.
       *[other] Together, your warriors are { $count } hexes from the centre instead of { $instead }, and the centre scores most.
    }
edge-saved = You keep your { $colour } marker at level { $count } instead of { $instead }: exchanged at level { $top }, it gives two cubes rather than one.
edge-waste =
    { $count ->
        [one] You have { $count } grey cube to clutter your bag instead of { $instead }.
       *[other] You have { $count } grey cubes to clutter your bag instead of { $instead }.
    }
edge-uses =
    { $count ->
        [one] You have { $count } use of your people’s power left instead of { $instead }.
       *[other] You have { $count } uses of your people’s power left instead of { $instead }.
    }

## What a seat has after either of two plans that come to the same. It follows `hint-same`.

tally-own = Either way, you have { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, { $warriors ->
        [one] { $warriors } warrior
       *[other] { $warriors } warriors
    } on the map and { $cubes } cubes.

## What matters here.

matter-points =
    { $source ->
        [gems] There are gems to earn this turn: each is a point that nobody can take.
        [ghosts] A ghost is within reach, and each of the first three scores more than the last.
        [trophies] A rival’s warrior is within reach.
        [cubes] You can gain a coloured cube: it scores, and it strengthens your bag.
        [objectives] An objective is within reach.
        [technologies] You can learn a technology: it scores, and gives your cubes a new use.
       *[territory] Look at the map: a hex scores for whoever has the most figures on it.
    }
matter-end = You can bring the end of the game. Count the points.
matter-defence = See which of your warriors could be attacked before your next turn.
matter-warriors = More warriors hold more hexes, and enter more cities.
matter-explore = The fog hides cities and ruins. A step towards it shows them.
matter-markers = Think of your markers: a high one is exchanged for new cubes.
matter-lines = Think of your next turns: a cube left on a line still counts then.
matter-bag = Count the cubes in your bag: they decide your next draw, and when you reset.
matter-ruins = A ruin token can wait for the turn in which it does most.
matter-tile = Your tile serves for the whole game. Read both, and think of how you want to score.
matter-colours = Think of the colours that your lines ask for.
matter-unspent = See what you can still get to use before this turn ends.
matter-next-turn = Think of your next turn: of where your warriors will stand, and of what they will be free to do.

## The steps of a plan.

step-tile = Choose { $tile }.
step-advance = Advance your { $colour } marker.
step-gain = Take { $gains }.
step-lose = Give up { $loss }.
step-lose-warrior = Give up a warrior at { $where }.
step-power = Use your people’s power.
step-spy = Spy on { $card }.
step-bag = Put the { $colour } cube back in the bag.
step-generate = Add { $cubes } to your bag.
step-convert = Convert a cube from { $old } to { $new }.
step-walk = Move from { $source } to { $target }, for { $spent }.
step-enter =
    { $site ->
        [city] Enter the city at { $where }.
       *[ruin] Explore the ruin at { $where }.
    }
step-keep = Keep the token.
step-discard = Discard the token.
step-token = Use the ruin token.
step-strike =
    { $outcome ->
        [fortress] Destroy a fortress of { $other } at { $where }.
        [ghost] Attack a ghost at { $where }.
        [raised] Turn a ghost into a warrior at { $where }.
        [banished] Banish a ghost at { $where }, from afar.
       *[warrior] Attack a warrior of { $other } at { $where }.
    }
step-fortify = Raise a fortress at { $where }.
step-recruit =
    { $by ->
        [clone] Clone a warrior at { $where }.
       *[warrior] Recruit a warrior at { $where }.
    }
step-learn = Learn { $card }.
step-swap = Renew a deck: { $deck }.
step-cube = Put your { $colour } cube on { $line }.
step-exchange =
    { $count ->
        [one] Exchange your { $colour } marker for a cube.
       *[other] Exchange your { $colour } marker for { $count } cubes.
    }
step-marker = Set your { $colour } marker at level { $level }.
