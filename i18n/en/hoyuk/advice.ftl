### Höyük: the arithmetic of results, and the gallery.

## Why did that happen?

why-struck =
    { $extreme ->
        [most] { $aspect }, block by block: { $counts }. The most is { $count }.
       *[fewest] { $aspect }, block by block: { $counts }. The fewest is { $count }.
    }
why-loses-half = { $who } has { $pieces } in a struck block. Half, rounded down, is { $count }.
why-loses-one = { $who } has { $pieces } in a struck block, and loses 1.
why-ruin =
    { $count ->
        [one] It leaves a ruin, and its tile is gone for good.
       *[other] It leaves a ruin, and its { $count } tiles are gone for good.
    }
why-tally = { $count } for { $who }
why-count = { $aspect } in block { $block }: { $tallies }.
why-tie-broken = Storeys break the tie: { $tallies }.
why-tie-stands = Storeys do not break the tie ({ $tallies }), so nobody wins.
why-own-tie-scored = Under the rules with which this game ended, a clan tied only with itself scores one of those families.
why-deck-empty = { $aspect }: the deck is empty, so the lead wins nothing.
why-families = Family sizes in block { $block }: { $tallies }.
why-sum = Block by block: { $terms }. In all: { $count }.
why-no-card = It takes a card in hand, and more families than cards already played.
why-deck-closes = Its last card has been won. It gives no more, and takes no spent cards.
why-shaman-leaves = He leaves in a flood, when his house falls, or at the end of a round in which he saved his block.

## The gallery.

gallery-board = { $pieces }
gallery-copies = In this game: { $count }.
