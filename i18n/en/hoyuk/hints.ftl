### Höyük: how one plan differs from another, and what a hint says first.

## Each figure stands beside that of the other plan, which may be higher or lower.

edge-points =
    { $count ->
        [one] Your sets have scored { $count } point instead of { $instead }.
       *[other] Your sets have scored { $count } points instead of { $instead }.
    }
edge-hand =
    { $count ->
        [one] You hold { $count } card instead of { $instead }
       *[other] You hold { $count } cards instead of { $instead }
    }{ $use ->
        [later] , to build with or to make a larger set later.
       *[none] .
    }
edge-rival-hand =
    { $count ->
        [one] { $who } holds { $count } card instead of { $instead }.
       *[other] { $who } holds { $count } cards instead of { $instead }.
    }
edge-set = The best set left in your hand is worth { $count } instead of { $instead }.
edge-leads =
    { $count ->
        [one] You have { $count } lead instead of { $instead }, and a lead wins a card. The difference is in { $aspects }.
       *[other] You have { $count } leads instead of { $instead }, and each wins a card. The difference is in { $aspects }.
    }
edge-rival-leads =
    { $count ->
        [one] { $who } has { $count } lead instead of { $instead }. The difference is in { $aspects }.
       *[other] { $who } has { $count } leads instead of { $instead }. The difference is in { $aspects }.
    }
edge-shared =
    { $count ->
        [one] You live in { $count } shared block instead of { $instead }: only those give cards.
       *[other] You live in { $count } shared blocks instead of { $instead }: only those give cards.
    }
edge-families =
    { $count ->
        [one] You have { $count } family instead of { $instead }, and a family lets you play a card.
       *[other] You have { $count } families instead of { $instead }, and each lets you play a card.
    }
edge-big-family =
    { $count ->
        [one] Your biggest family has { $count } house instead of { $instead }, and a big one is hard to outgrow.
       *[other] Your biggest family has { $count } houses instead of { $instead }, and a big one is hard to outgrow.
    }
edge-shaman = The shaman guards { $count } of your houses instead of { $instead }.
edge-threats = Of the { $cards } catastrophes that may come next, { $count } would strike a block of yours instead of { $instead }.
edge-deck = You lead in { $aspect }, and that deck has { $count } cards to give instead of { $instead }.
edge-order =
    { $count ->
        [one] Next round you build after { $count } rival instead of { $instead }, and can answer what was built.
       *[other] Next round you build after { $count } rivals instead of { $instead }, and can answer what was built.
    }
edge-final =
    { $source ->
        [cattle] Your cattle would score { $count } at the end instead of { $instead }.
        [villagers] Your villagers would score { $count } at the end instead of { $instead }.
       *[houses] Your largest families would score { $count } at the end instead of { $instead }.
    }
edge-rival-final =
    { $source ->
        [cattle] { $who } would score { $count } for cattle at the end instead of { $instead }.
        [villagers] { $who } would score { $count } for villagers at the end instead of { $instead }.
       *[houses] { $who } would score { $count } for largest families at the end instead of { $instead }.
    }

## Smaller gains, told when there is no other.

edge-footing =
    { $count ->
        [one] You have { $count } house in shared blocks instead of { $instead }, and that is where leads are won.
       *[other] You have { $count } houses in shared blocks instead of { $instead }, and that is where leads are won.
    }
edge-pieces =
    { $count ->
        [one] You have { $count } oven, shrine or pen instead of { $instead }, to take or keep a lead later.
       *[other] You have { $count } ovens, shrines or pens instead of { $instead }, to take or keep a lead later.
    }
edge-storeys =
    { $count ->
        [one] You have { $count } two-storey house instead of { $instead }, and storeys break ties.
       *[other] You have { $count } two-storey houses instead of { $instead }, and storeys break ties.
    }
edge-blocks =
    { $count ->
        [one] You live in { $count } block instead of { $instead }, and each has a largest family to reward.
       *[other] You live in { $count } blocks instead of { $instead }, and each has a largest family to reward.
    }
edge-deck-in-reach =
    { $count ->
        [one] You can aim for a lead in { $aspect }, and that deck has { $count } card to give instead of { $instead }.
       *[other] You can aim for a lead in { $aspect }, and that deck has { $count } cards to give instead of { $instead }.
    }
edge-rival-deck =
    { $count ->
        [one] Only your rivals compete in { $aspect }, and that deck has { $count } card to give instead of { $instead }.
       *[other] Only your rivals compete in { $aspect }, and that deck has { $count } cards to give instead of { $instead }.
    }
edge-builds-first = { $who } must build first next round, before seeing what any other clan builds.
edge-card-won = You make sure of the card now on top of a deck: { $card }.
edge-room =
    { $count ->
        [one] Your families have { $count } cell to grow into instead of { $instead }.
       *[other] Your families have { $count } cells to grow into instead of { $instead }.
    }
edge-rival-threats = Of the { $cards } catastrophes that may come next, { $count } would strike a block where { $who } lives instead of { $instead }.

## What a seat has after either of two plans that come to the same. It follows `hint-same`.

tally-own = Either way, you have { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    } and { $leads ->
        [one] { $leads } lead
       *[other] { $leads } leads
    }, and would score { $points ->
        [one] { $points } point
       *[other] { $points } points
    } if the game ended now.

## What matters here.

matter-cards = Weigh your cards: a larger set scores much more, but each family plays only one card.
matter-inspection = The order of the blocks decides who gets which card. Look at the tops of the decks.
matter-leads = Look for a lead to take or to keep in a shared block: each wins a card at the inspection.
matter-rival-leads = Look at where { $who } leads: a tie is enough to take a card away.
matter-groundwork = Prepare the leads of later rounds: each piece and each storey will count then.
matter-shared = Only a block that you share with another clan gives cards.
matter-families = Count your families: each lets you play a card.
matter-decks = An empty deck gives nothing. See which decks your own leads draw from.
matter-order = Whoever builds last sees what the others have built.
matter-catastrophe = Think of the next catastrophe, and of which houses it could take.
matter-final = Think of the final count, in which each block rewards whoever has the most.
matter-room = Leave your families room to grow: a new house must touch one of yours in its block.

## The steps of a plan.

step-build =
    { $what ->
        [new-block] Found block { $block }.
        [on-ruin] Build on the ruin in block { $block }.
        [storey] Add a storey in block { $block }.
        [oven] Build an oven in block { $block }.
        [shrine] Raise a shrine in block { $block }.
        [pen] Fence a pen in block { $block }.
        [cattle] Pen cattle in block { $block }.
        [villager] House a villager in block { $block }.
        [shaman] Call the shaman to block { $block }.
       *[house] Build a house in block { $block }.
    }
step-card =
    { $piece ->
        [oven] Play an Oven card.
        [shrine] Play a Shrine card.
        [pen] Play a Pen card.
        [cattle] Play a Cattle card.
        [villager] Play a Villager card.
        [wild] Play a Wild card.
       *[house] Play a House card.
    }
step-set =
    { $piece ->
        [oven] Lay an Oven card in the set.
        [shrine] Lay a Shrine card in the set.
        [pen] Lay a Pen card in the set.
        [cattle] Lay a Cattle card in the set.
        [villager] Lay a Villager card in the set.
        [wild] Lay a Wild card in the set.
       *[house] Lay a House card in the set.
    }
step-take = Take { $piece } from { $other } in block { $block }.
step-lose = Give up { $piece }, as marked.
step-inspect = Inspect block { $block }.
step-return =
    { $count ->
        [one] Return { $count } card ({ $deck }).
       *[other] Return { $count } cards ({ $deck }).
    }
step-marker = Hand the marker to { $other }.
