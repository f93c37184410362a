### Höyük: the log, and the stories told over the board.

## Construction.

boards-dealt =
    { $step ->
        [1] The first construction boards are dealt.
       *[other] The second construction boards are dealt.
    }
builds =
    { $what ->
        [new-block] { $who } founds block { $block }.
        [on-ruin] { $who } builds on a ruin in block { $block }.
        [storey] { $who } adds a storey in block { $block }.
        [oven] { $who } builds an oven in block { $block }.
        [shrine] { $who } raises a shrine in block { $block }.
        [pen] { $who } fences a pen in block { $block }.
        [cattle] { $who } pens cattle in block { $block }.
        [villager] { $who } houses a villager in block { $block }.
        [shaman] { $who } calls the shaman to block { $block }.
       *[house] { $who } builds a house in block { $block }.
    }
lapses =
    { $why ->
        [supply] { $who } cannot build { $pieces }: none is left.
       *[place] { $who } cannot build { $pieces }: no place is allowed.
    }
declines = { $who } declines to add a storey.
last-round-house = { $who } has no house left: the game ends with this round.
last-round-full = There is no room for another house: the game ends with this round.

## Cards.

nobody-can-play = Nobody can play a card.
cannot-play =
    { $count ->
        [one] { $who } cannot play a card.
       *[other] { $who } cannot play a card.
    }
passes = { $who } plays no card.
plays-card =
    { $piece ->
        [oven] { $who } plays an Oven card.
        [shrine] { $who } plays a Shrine card.
        [pen] { $who } plays a Pen card.
        [cattle] { $who } plays a Cattle card.
        [villager] { $who } plays a Villager card.
        [wild] { $who } plays a Wild card.
       *[house] { $who } plays a House card.
    }
scores-set =
    { $count ->
        [one] { $who } scores { $points } with one card.
       *[other] { $who } scores { $points } with a set of { $count } cards.
    }
power-wakes = { $who } may use the clan’s power.
power-lapses = { $who } has no way to use the clan’s power.
takes-from = { $who } takes { $piece } from { $other } in block { $block }.

## Catastrophes.

catastrophe-line = { $name }! { $text }
no-catastrophe = No catastrophe strikes in the first round.
blocks-struck =
    { $count ->
        [one] Block { $names } is struck.
       *[other] Blocks { $names } are tied, and each is struck.
    }
catastrophe-half-rule = Half rounds down, but a lone piece is lost.
shaman-spares = The shaman saves block { $block }.
shaman-away = He is not in the village, so nothing happens.
shaman-leaves = The shaman leaves the village.
nothing-lost = Nobody loses anything.
loses = { $who } loses { $piece }.
loses-in = { $who } loses { $piece } in block { $block }.

## Inspection.

chooses-block = { $who } chooses to inspect block { $block }.
chooses-idle-block = { $who } chooses block { $block }, which gives no card.
inspection-of = Inspection of block { $block }
# $what is an aspect's name, or "Largest families".
tie-won = { $what }, block { $block }: storeys break the tie for { $who }.
tie-unbroken = { $what }, block { $block }: a tie that storeys do not break.
takes-card =
    { $piece ->
        [oven] { $who } leads in { $aspect } in block { $block }, and draws an Oven card.
        [shrine] { $who } leads in { $aspect } in block { $block }, and draws a Shrine card.
        [pen] { $who } leads in { $aspect } in block { $block }, and draws a Pen card.
        [cattle] { $who } leads in { $aspect } in block { $block }, and draws a Cattle card.
        [villager] { $who } leads in { $aspect } in block { $block }, and draws a Villager card.
        [wild] { $who } leads in { $aspect } in block { $block }, and draws a Wild card.
       *[house] { $who } leads in { $aspect } in block { $block }, and draws a House card.
    }
deck-closes =
    { $aspect ->
        [shrines] The deck for shrines runs out, and closes.
        [pens] The deck for pens runs out, and closes.
        [storeys] The deck for storeys runs out, and closes.
        [houses] The deck for houses runs out, and closes.
        [cattle] The deck for cattle runs out, and closes.
        [villagers] The deck for villagers runs out, and closes.
       *[ovens] The deck for ovens runs out, and closes.
    }
inspection-over = After the inspection
wins-cards =
    { $count ->
        [0] { $who } wins no card.
        [one] { $who } wins { $count } card.
       *[other] { $who } wins { $count } cards.
    }
nobody-wins-cards = No card is won this round.
how-to-win-cards = To win one, have the most of something in a block that you share with another clan. A tie that storeys do not break wins nothing.

## End of the round.

# $deck is a deck's name, such as "Deck for ovens".
returns-cards =
    { $count ->
        [one] { $who } returns { $count } card ({ $deck }).
       *[other] { $who } returns { $count } cards ({ $deck }).
    }
cards-leave-game =
    { $count ->
        [one] Every deck is closed: the card that { $who } spent leaves the game.
       *[other] Every deck is closed: the { $count } cards that { $who } spent leave the game.
    }
passes-marker = { $who } hands the marker to { $other }.

## The final count.

game-ends = The village is built
final-count-rule = Cards in hand and majorities in each block are added to the sets scored in play.
source =
    { $source ->
        [hand] Cards in hand
        [houses] Largest families
        [cattle] Most cattle
        [villagers] Most villagers
       *[sets] Sets of cards
    }
final-rule =
    { $source ->
        [houses] In each block, the largest family scores 1 point a house.
        [cattle] In each block, the clan with the most cattle scores 1 point a head.
        [villagers] In each block, the clan with the most villagers scores 1 point for each.
       *[hand] Each card left in hand scores 1 point.
    }
final-rule-by-block = In each block, the clan that has the most scores 1 point.
final-ties = A tie that storeys do not break scores nothing.
final-points =
    { $source ->
        [houses] { $who } scores { $count } for families.
        [cattle] { $who } scores { $count } for cattle.
        [villagers] { $who } scores { $count } for villagers.
       *[hand] { $who } scores { $count } for cards in hand.
    }
nobody-scores = Nobody scores.
tie-broken =
    { $count ->
        [one] Tied on points, and ahead with { $count } two-storey house.
       *[other] Tied on points, and ahead with { $count } two-storey houses.
    }
tie-stands = Tied on points, and on two-storey houses too.
