### Höyük: the ending, the lenses and the summaries of turns. $block is a block's letter.

## The ending.

tie-by-storeys = A tie goes by two-storey houses: this clan has { $count }.
ending-houses =
    { $count ->
        [one] Last round in { $count } house
       *[other] Last round in { $count } houses
    }
ending-houses-rule = The game ends with the round in which a clan builds its last house, or the steppe is full. Fewest houses left: { $count }, for { $who }.
ending-now = Ends with this round
ending-now-rule = The final count follows this round’s inspection and a last chance to play cards.

## Lenses.

lens-leaders = Leaders
lens-leaders-legend = Tags show who leads what; on white, it wins a card. +3: a largest family’s points.
lens-leaders-over = The points of the final count lie on the pieces that scored them.
leads-in-block =
    { $count ->
        [0] Block { $block }: { $who } leads in { $aspects }, with no card due.
        [one] Block { $block }: { $who } leads in { $aspects }, with { $count } card due.
       *[other] Block { $block }: { $who } leads in { $aspects }, with { $count } cards due.
    }
family-scores = Block { $block }: { $who } has the largest family, worth { $count }.
lens-risk = Catastrophe risk
lens-risk-legend =
    { $count ->
        [one] The next catastrophe is known: it strikes the blocks at 100%, as they now stand.
       *[other] The chance that the next catastrophe strikes each block, from the { $count } cards not yet seen.
    }
lens-risk-none = No catastrophe is still to come.
risk-of-block =
    { $count ->
        [0] Block { $block }: no card left strikes it.
        [one] Block { $block }: { $percent }%, from { $count } card.
       *[other] Block { $block }: { $percent }%, from { $count } cards.
    }
risk-guarded = Block { $block }: the shaman guards it.

## Summaries.

in-blocks =
    { $count ->
        [one] block { $names }
       *[other] blocks { $names }
    }
# $where is "block A" or "blocks A and C".
summary-builds = { $who } places { $pieces } in { $where }.
summary-loses = { $who } loses { $pieces } in { $where }.
summary-scores = { $who } scores { $points } with sets of { $sizes } cards.
summary-takes =
    { $points ->
        [0] { $who } takes { $pieces } from { $other }.
       *[other] { $who } scores { $points }, and takes { $pieces } from { $other }.
    }
