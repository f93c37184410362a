### Höyük: why a move is illegal. Each id is a refusal's code in the API.

## Houses.

cell-has-pen = A pen already takes up this cell.
storey-on-other-clan = You can add a storey only to one of your own houses.
already-two-storeys = This house has two storeys already, and can go no higher.
no-open-side = A second storey needs an open side, and this house is hemmed in.
joins-two-blocks = A house here would join two blocks.
touches-at-corner = A house may not touch a house or a ruin of another block by a corner.
away-from-family = You already live in this block: build beside one of your own houses.
only-on-ruins = Nobody lives in this block any more: begin again on one of its ruins.
not-beside-house = To settle in a block, build beside a house. A pen or a ruin is not enough.
encloses-pen = This would close the last open side of a pen.
no-house-left = You have no house tile left.

## Pens.

pen-needs-empty-cell = A pen needs an empty cell.
pen-on-ruin = Only a house can be built on a ruin.
pen-needs-house = A pen must be beside one of your houses.
pen-joins-two-blocks = A pen here would join two blocks.
pen-shut-in = A pen needs an open side, and this cell has none.
pen-wrong-house = The pen must belong to one of your houses beside it.

## Other pieces.

needs-house =
    { $piece ->
        [shrine] A shrine goes on one of your houses.
        [villager] A villager goes on one of your houses.
        [shaman] The shaman goes on one of your houses.
       *[oven] An oven goes on one of your houses.
    }
not-your-house = This house belongs to another clan.
house-has-oven = This house has an oven already. A roof takes one oven or one shrine.
house-has-shrine = This house has a shrine already. A roof takes one oven or one shrine.
house-has-villager = A villager already lives in this house.
needs-pen = Cattle go in one of your pens.
not-your-pen = This pen belongs to another clan.
pen-has-cattle = A pen holds one head of cattle only.
supply-empty =
    { $piece ->
        [shrine] There is no shrine left in the supply.
        [pen] There is no pen left in the supply.
        [cattle] There are no cattle left in the supply.
        [villager] There is no villager left in the supply.
       *[oven] There is no oven left in the supply.
    }
nowhere-to-build =
    { $piece ->
        [oven] An oven needs a house of yours with a free roof. You have none.
        [shrine] A shrine needs a house of yours with a free roof. You have none.
        [pen] A pen needs a free cell beside a house of yours. You have none.
        [cattle] Cattle need an empty pen of yours. You have none.
        [villager] A villager needs a house of yours that has no villager. You have none.
        [shaman] The shaman needs a house of yours to stand on. You have none.
       *[house] There is nowhere left for you to build a house.
    }
goes-on-board = This piece goes on a cell of the board.

## Construction boards.

not-on-board = Your construction board has no such element left.
must-build = You must build all that you can of your construction board.

## Cards.

card-not-held = You hold no such card.
card-limit =
    { $period ->
        [phase] { $families ->
            [0] You may play one card a family, and you have no family.
            [one] You have one family, so you may play one card before each phase.
           *[other] You have { $families } families, so you may play { $families } cards before each phase.
        }
       *[round] { $families ->
            [0] You may play one card a family, and you have no family.
            [one] You have one family, so you may play one card a round.
           *[other] You have { $families } families, so you may play { $families } cards a round.
        }
    }
score-set-first = Score the set that you have begun first, or undo it.
set-empty = Lay at least one card in the set before you score.
set-full = A set has { $count } cards at most. Score it, then begin another.
set-other-symbol = The cards of a set all show the same symbol, or are wild.
wild-cannot-build =
    { $piece ->
        [shaman] A wild card cannot call the shaman.
       *[other] Cattle and villagers belong to the advanced game.
    }

## Clan powers.

power-first = Use your clan’s power first, or give it up.
not-your-power = Your clan’s power does not allow this.
raid-needs-rival-house = A raid strikes the house of another clan.
raid-too-far = You can raid only a house that is beside one of yours.
cannot-steal = Houses and the shaman cannot be stolen.
steal-own-piece = This piece is yours already.
steal-from-one-clan = Both pieces must come from the same rival: { $who }.

## Catastrophes.

no-such-piece = There is no such piece on this cell.
must-lose =
    { $piece ->
        [oven] This catastrophe takes ovens: choose one of yours.
        [shrine] This catastrophe takes shrines: choose one of yours.
        [pen] This catastrophe takes pens: choose one of yours.
        [cattle] This catastrophe takes cattle: choose one of yours.
        [villager] This catastrophe takes villagers: choose one of yours.
       *[house] This catastrophe takes houses: choose one of yours.
    }
lose-your-own = This is not yours: each clan chooses its own losses.
nothing-to-lose-here = The catastrophe takes nothing of yours in this block now.

## Inspection.

must-inspect = Choose the next block to inspect.
no-such-block = No block begins at this cell. A block is named after its first cell, in reading order.
block-already-inspected = This block has already been inspected this round.

## End of the round.

spent-go-under-deck = Your spent cards all go under one of the decks.
deck-closed = This deck ran out, and is closed for the rest of the game.
cannot-keep-marker = You cannot keep the marker: hand it to another player.
marker-goes-to-player = Drop the marker on the panel of another player.

## The right move at the wrong time.

board-not-now = Construction boards are built in the construction phase only.
cards-not-now = Cards are played just before a phase begins, not during it.
power-not-now = A clan’s power follows a full set, in the advanced game.
pieces-stay = A piece that has been built stays where it is.
inspection-not-now = Blocks are inspected in the third phase of the round.
return-not-now = Spent cards go back under a deck at the end of the round.
marker-not-now = The marker changes hands at the very end of the round.
