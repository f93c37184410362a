### Höyük: what to do now, and what a move would change.

## The phases of a round. $step is 0 outside construction.

phase-construction =
    { $step ->
        [0] Construction
       *[other] Construction { $step }/2
    }
phase-catastrophe = Catastrophe
phase-inspection = Inspection
phase-end = End of round

## Prompts: two short lines at most.

prompt-build =
    { $count ->
        [one] Drag the last piece of your construction board onto the steppe.
       *[other] Drag a piece from your construction board onto the steppe.
    }
prompt-build-or-decline = Only a storey that costs you a piece is left: build it, or decline.
prompt-place =
    { $piece ->
        [oven] Put the oven on one of your houses.
        [shrine] Put the shrine on one of your houses.
        [pen] Put the pen on a free cell beside one of your houses.
        [cattle] Put the cattle in one of your pens.
        [villager] Put the villager on one of your houses.
        [shaman] Put the shaman on a house.
       *[house] Put your house where you want to build.
    }
prompt-pen-house = Click the house that will own this pen.
prompt-wild = Choose what your wild card builds here.
prompt-cards =
    { $phase ->
        [0] Before construction, play cards to build or score, or pass.
        [1] Before the catastrophe, play cards to build or score, or pass.
        [2] Before the inspection, play cards to build or score, or pass.
       *[other] Before the round ends, play cards to build or score, or pass.
    }
prompt-card = Put the card on the steppe to build, or in the set to score.
prompt-last-cards = Last chance to score sets: a card that you keep is worth 1 point.
prompt-set = Add matching cards to your set, or score it.
prompt-add-to-set = Put the card in your set.
prompt-power =
    { $clan ->
        [ders] Your power: drag the axe onto a neighbour’s house.
        [oleyli] Your power: drag a rival’s piece to a place of your own.
       *[other] Your power: drag your free piece onto the steppe.
    }
prompt-raid = Choose the house to seize.
prompt-lose = You must give up { $pieces }: click among those marked.
prompt-inspect = Click the block to inspect next: it gets the top cards.
prompt-return = Put your spent cards under a deck: it will give them out again.
prompt-marker = Drag the marker to the player who will begin the next round.

## Buttons.

button-finish = End turn
button-all-pass = Everyone passes
button-any-order = Any order
# These three pass the round's remaining card windows, and leave the order of inspection to the table.
button-not-this-round = Not this round
button-no-more-cards = No more this round
button-any-order-no-card = Any order, no card
# Takes that answer back.
button-ask-again = Ask me for cards
button-decline = Decline
button-done = End the power
button-score =
    { $count ->
        [one] Score { $count } point
       *[other] Score { $count } points
    }

## Previews.

preview-new-block = Founds a new block, and a new family.
preview-new-family = Starts a family of yours in this block.
preview-family-grows = Your family grows to { $count } houses.
preview-families-merge = Joins { $families } of your families into one of { $count } houses.
preview-storey =
    { $ties ->
        [storeys] Adds a second storey. Two-storey houses break ties.
       *[pieces] Adds a second storey. Pieces at this house will then break ties.
    }
preview-also-lost = Goes back to the supply: { $pieces }.
preview-shaman = This block will be saved from the next catastrophe that strikes it.
preview-last-house = Your last house: the game ends with this round.
preview-ruin = This house falls into ruin.
preview-take = { $who } loses { $piece }.
preview-raid-ruin = You have no house left: it stays a ruin.
preview-cattle-next = You may take its cattle as your second piece.
preview-families =
    { $count ->
        [one] You will have { $count } family.
       *[other] You will have { $count } families.
    }
preview-you-lead = You take the lead in { $aspects } here.
preview-leads = { $who } takes the lead in { $aspects } here.
preview-you-lose-lead = You no longer lead in { $aspects } here.
preview-loses-lead = { $who } no longer leads in { $aspects } here.
preview-no-change = No lead changes in this block.
block-not-shared = A block gives cards only when two clans or more live in it.
block-swarmed = The locusts are here: this block gives no card this round.
block-awards-nothing = Nobody here leads an aspect whose deck still has cards.
preview-choice-passes = The next player then chooses a block.
preview-set =
    { $points ->
        [one] A set of { $count } scores { $points } point.
       *[other] A set of { $count } scores { $points } points.
    }
preview-return =
    { $count ->
        [one] This deck will hold { $count } card.
       *[other] This deck will hold { $count } cards.
    }
preview-marker = { $who } will act first in the next round.
