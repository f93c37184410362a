### Warnings before a wasteful or ruinous move.

caution-set-unplayed = This is your last chance to score: { $count } of your cards make a set worth { $points } points. Kept in hand, they are worth 1 each.
caution-set-of = { $who } holds a set worth { $points } points, and this is the last chance to score it.
caution-set-short = You can add one more card, and score { $points } points. Kept in hand, it is worth only 1.
caution-too-late = The last inspection is over, so this piece will win nothing. The card is worth 1 point if you keep it.
caution-storey = This storey clears the roof, and you would no longer lead in { $aspects } here.
caution-alone = You live alone in this block, so it gives no card. In a shared block, this piece could take the lead in { $aspects }.
caution-loss =
    { $count ->
        [one] Without this house, your families would score { $count } point at the final count. Give up another house of this block, and they can score { $points }.
       *[other] Without this house, your families would score { $count } points at the final count. Give up another house of this block, and they can score { $points }.
    }
caution-last-house = This is your last house, so the game would end with this round, while { $who } is { $count } points ahead of you.
caution-idle-house = This house adds nothing to the final count, and its card scores if you keep it. Your score would fall from { $points } to { $count }.
