### Warnings before a wasteful or ruinous move.

caution-set-unplayed =
    { $count ->
        [one] This is your last chance to score: { $count } of your cards makes a set worth { $points } points. Kept in hand, it is worth only { $kept }.
       *[other] This is your last chance to score: { $count } of your cards make a set worth { $points } points. Kept in hand, they are worth only { $kept }.
    }
caution-set-of = { $who } holds a set worth { $points } points, and this is the last chance to score it.
caution-set-short = You can add one more card, and score { $points } points instead of { $instead }. Kept in hand, it is worth only { $kept }.
caution-too-late =
    { $count ->
        [one] The last inspection is over, so this piece will win nothing. The card is worth { $count } point if you keep it.
       *[other] The last inspection is over, so this piece will win nothing. The card is worth { $count } points if you keep it.
    }
caution-storey =
    { $count ->
        [one] This storey clears the roof, and you would no longer lead here in { $aspects }. At an inspection, this block would give you { $count } card instead of { $instead }.
       *[other] This storey clears the roof, and you would no longer lead here in { $aspects }. At an inspection, this block would give you { $count } cards instead of { $instead }.
    }
caution-alone =
    { $count ->
        [one] You live alone in this block, so it gives no card. In block { $block }, this piece could take the lead in { $aspects }, which is worth { $count } card at each inspection.
       *[other] You live alone in this block, so it gives no card. In block { $block }, this piece could take the lead in { $aspects }, which is worth { $count } cards at each inspection.
    }
# An item of the list in the two warnings above: the player’s pieces, and the best rival’s.
aspect-standing =
    { $standing ->
        [none] { $aspect } (none left)
        [tie-won] { $aspect } ({ $count } against { $rival }, and ahead on storeys)
       *[plain] { $aspect } ({ $count } against { $rival })
    }
caution-loss =
    { $count ->
        [one] Without this house, your families would score { $count } point at the final count. Give up another house of this block, and they can score { $points }.
       *[other] Without this house, your families would score { $count } points at the final count. Give up another house of this block, and they can score { $points }.
    }
caution-last-house = This is your last house, so the game would end with this round, while { $who } is { $count } points ahead of you.
caution-idle-house = This house adds nothing to the final count, and its card scores if you keep it. Your score would fall from { $points } to { $count }.
