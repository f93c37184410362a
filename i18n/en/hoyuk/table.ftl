### Höyük: what lies on the table, and its tooltips.

## Pieces and aspects.

piece-name =
    { $piece ->
        [oven] Oven
        [shrine] Shrine
        [pen] Pen
        [cattle] Cattle
        [villager] Villager
        [shaman] Shaman
        [wild] Wild
       *[house] House
    }
# Within a sentence: "Maya loses an oven."
a-piece =
    { $piece ->
        [oven] an oven
        [shrine] a shrine
        [pen] a pen
        [cattle] a head of cattle
        [villager] a villager
        [shaman] the shaman
        [wild] a wild element
       *[house] a house
    }
# Within a sentence; $count is 2 or more.
pieces =
    { $piece ->
        [oven] { $count } ovens
        [shrine] { $count } shrines
        [pen] { $count } pens
        [cattle] { $count } head of cattle
        [villager] { $count } villagers
        [shaman] the shaman
        [wild] { $count } wild elements
       *[house] { $count } houses
    }
piece-rule =
    { $piece ->
        [oven] Goes on a free roof of yours. The most ovens in a shared block win a card each round.
        [shrine] Goes on a free roof of yours. The most shrines in a shared block win a card each round.
        [pen] Goes beside a house of yours, and keeps one side open. The most pens in a shared block win a card each round.
        [cattle] Go in an empty pen of yours. The most cattle in a block win cards if it is shared, and points at the end.
        [villager] Goes on a house of yours. The most villagers in a block win cards if it is shared, and points at the end.
        [shaman] Goes on a house of yours, and saves its whole block from one catastrophe.
        [wild] The wild is any one of these four.
       *[house] Founds a block, joins one, or adds a storey to a house of yours.
    }
pieces-in-village = This clan has { $count } in the village.
standing-piece =
    { $piece ->
        [storey] Two-storey house · { $who }
        [oven] Oven · { $who }
        [shrine] Shrine · { $who }
        [pen] Pen · { $who }
        [cattle] Cattle · { $who }
        [villager] Villager · { $who }
        [shaman] The shaman
       *[house] House · { $who }
    }
ruin-name = Ruin
ruin-rule = Belongs to nobody, holds its block together, and can be built on.
grid-name = The steppe: { $columns } × { $rows } cells
stand-in-grid = A stand-in of our design: the printed board may have another size.
# After "leads in".
aspect =
    { $aspect ->
        [shrines] shrines
        [pens] pens
        [storeys] storeys
        [houses] houses
        [cattle] cattle
        [villagers] villagers
       *[ovens] ovens
    }
aspect-title =
    { $aspect ->
        [shrines] Shrines
        [pens] Pens
        [storeys] Storeys
        [houses] Houses
        [cattle] Cattle
        [villagers] Villagers
       *[ovens] Ovens
    }

## Blocks and families.

block-name = Block
family-size =
    { $count ->
        [one] Family of { $count } house (gold outline)
       *[other] Family of { $count } houses (gold outline)
    }
block-size =
    { $count ->
        [one] Block { $block }, of { $count } house (white outline)
       *[other] Block { $block }, of { $count } houses (white outline)
    }
block-guarded = The shaman guards this block.
block-saved = The shaman has saved this block, and leaves as the round ends.
lead-clear = { $aspect }: { $who } leads with { $count }
lead-by-storeys = { $aspect }: tied at { $count }, { $who } leads by storeys
lead-nobody =
    { $count ->
        [0] { $aspect }: none
       *[other] { $aspect }: a tie at { $count }
    }
legend-extend = Join a block
legend-new-block = Found a block
legend-storey = Add a storey
legend-ruin = Build on a ruin
legend-piece = Build on this

## Panels.

panel-subtitle =
    { $families ->
        [one] { $clan } · { $families } family
       *[other] { $clan } · { $families } families
    }
houses-left = { $count } left
houses-left-title = House tiles
houses-left-rule = This clan has { $count } left. The round in which anyone builds their last one is the last.
no-cards = No cards
marker-name = First player’s marker
marker-rule = Its holder acts first in each phase, and hands it to someone else at the end of the round.
spent-name = Cards spent this round
spent-rule = At the end of the round they all go under one deck, of their owner’s choice.
cards-of-kind = { $card } × { $count }
aid-lead =
    { $count ->
        [3] Most ovens, shrines or pens in a shared block: win a card.
       *[other] Lead any of the { $count } decks’ aspects in a shared block: win a card.
    }
aid-sets =
    { $limit ->
        [phase] Matching cards score { $points }. Play one a phase for each family.
       *[round] Matching cards score { $points }. Play one a round for each family.
    }
aid-majorities = At the end, each block’s largest family, most cattle and most villagers score.
aid-family = At the end, each block’s largest family scores 1 point a house.

## The tray.

board-name = Construction board
board-step = Board { $step } of 2
board-rule = Its elements are built in any order. What cannot be built is lost.
stand-in-board = A stand-in of our design: the printed board may differ.
element-built = Built
hand-title = Cards · { $who }
hand-playable =
    { $count ->
        [one] { $who } may play 1 card
       *[other] { $who } may play { $count } cards
    }
hand-uses = Each builds its piece, or scores in a set.
hand-empty = None in hand. Lead an aspect in a shared block to win one.
card-name =
    { $piece ->
        [oven] Oven card
        [shrine] Shrine card
        [pen] Pen card
        [cattle] Cattle card
        [villager] Villager card
        [wild] Wild card
       *[house] House card
    }
card-builds =
    { $piece ->
        [oven] Before a phase, play it to build an oven, or to score.
        [shrine] Before a phase, play it to build a shrine, or to score.
        [pen] Before a phase, play it to build a pen, or to score.
        [cattle] Before a phase, play it to place cattle, or to score.
        [villager] Before a phase, play it to place a villager, or to score.
        [wild] Before a phase, play it to build any piece but the shaman, or in any set.
       *[house] Before a phase, play it to build a house, or to score.
    }
card-scores = Sets of 1 to { $longest } matching cards score { $points }. A card kept to the end scores 1.
stand-in-cards = A stand-in: the box may hold another number of these.
decks-title = Have the most, win the card
deck-is-empty = Empty
deck-is-closed = Used up
deck-name =
    { $aspect ->
        [shrines] Deck for shrines
        [pens] Deck for pens
        [storeys] Deck for two-storey houses
        [houses] Deck for houses
        [cattle] Deck for cattle
        [villagers] Deck for villagers
       *[ovens] Deck for ovens
    }
deck-rule = Whoever leads in { $aspect } in a shared block takes this deck’s top card.
deck-holds =
    { $count ->
        [one] One card left: { $card }.
       *[other] { $count } cards. On top: { $card }.
    }
deck-empty = Empty, until someone puts spent cards here.
set-name = Set
set-title = Lay matching cards here to score
set-rule = Lay cards with one symbol, or wilds, one by one. Then score them together.
points =
    { $count ->
        [one] { $count } pt
       *[other] { $count } pts
    }
power-name = Clan power
power-rule = It can be used at once after scoring a set of { $count }.
power-in-short =
    { $clan ->
        [sneerg] Power: a free pen and cattle
        [oleyli] Power: steal two pieces
        [lebu] Power: a free pen and villager
        [ruples] Power: a house with the shaman
       *[ders] Power: seize a neighbour’s house
    }
raid-name = Raid
inspection-name = Inspection
inspection-rule = In each shared block, the leader of each aspect takes the top card of its deck.

## Catastrophes. A card's text is one sentence for where it strikes, and one for what it does.

catastrophe-name =
    { $name ->
        [bad-season] Bad season
        [drought] Drought
        [earthquake] Earthquake
        [epidemic] Epidemic
        [flood] Flood
        [locusts] Locusts
        [looters] Looters
        [sacrifice] Sacrifice
        [tornado] Tornado
        [volcano] Volcano
        [wolves] Wolves
       *[fire] Fire
    }
catastrophe-strikes-most =
    { $aspect ->
        [ovens] Strikes the block with the most ovens.
        [shrines] Strikes the block with the most shrines.
        [pens] Strikes the block with the most pens.
        [storeys] Strikes the block with the most two-storey houses.
        [cattle] Strikes the block with the most cattle.
        [villagers] Strikes the block with the most villagers.
       *[houses] Strikes the block with the most houses.
    }
catastrophe-strikes-fewest =
    { $aspect ->
        [ovens] Strikes the block with the fewest ovens.
        [shrines] Strikes the block with the fewest shrines.
        [pens] Strikes the block with the fewest pens.
        [storeys] Strikes the block with the fewest two-storey houses.
        [cattle] Strikes the block with the fewest cattle.
        [villagers] Strikes the block with the fewest villagers.
       *[houses] Strikes the block with the fewest houses.
    }
catastrophe-takes-one = Each clan there loses { $piece }.
catastrophe-takes-half =
    { $piece ->
        [oven] Each clan there loses half of its ovens.
        [shrine] Each clan there loses half of its shrines.
        [pen] Each clan there loses half of its pens.
        [cattle] Each clan there loses half of its cattle.
        [villager] Each clan there loses half of its villagers.
       *[house] Each clan there loses half of its houses.
    }
catastrophe-no-cards = It gives no card this round.
catastrophe-shaman-leaves = The shaman goes back to the supply.

## The drawer of catastrophes.

catastrophes-title = Catastrophes
catastrophes-left = { $count } left
catastrophes-rule = Pale cards are still in the deck. Discards are numbered in the order drawn.
catastrophes-recur = All have been drawn. They come back in the order of their numbers.
catastrophe-unseen = Still in the deck.
catastrophe-drawn = Already drawn: discard no. { $order }.
catastrophe-anywhere = wherever he is
catastrophe-in-short =
    { $effect ->
        [no-cards] { $name }: no cards this round
        [shaman-leaves] { $name }: the shaman leaves
       *[one] { $name }: lose { $piece }
    }
catastrophe-halves =
    { $piece ->
        [oven] { $name }: lose half your ovens
        [shrine] { $name }: lose half your shrines
        [pen] { $name }: lose half your pens
        [cattle] { $name }: lose half your cattle
        [villager] { $name }: lose half your villagers
       *[house] { $name }: lose half your houses
    }
# The block that a card strikes.
catastrophe-most =
    { $aspect ->
        [ovens] most ovens
        [shrines] most shrines
        [pens] most pens
        [storeys] most storeys
        [cattle] most cattle
        [villagers] most villagers
       *[houses] most houses
    }
catastrophe-fewest =
    { $aspect ->
        [ovens] fewest ovens
        [shrines] fewest shrines
        [pens] fewest pens
        [storeys] fewest storeys
        [cattle] fewest cattle
        [villagers] fewest villagers
       *[houses] fewest houses
    }
