### Warnings before a wasteful or ruinous move.

caution-triple = A single step would take this marker to level 6, and you have one. The triple step would lose two levels.
caution-early-exchange = You have a step to spend. Put it on this marker first, and the exchange gives two cubes instead of one.
caution-shot = A ranged attack scores nothing. You have a close attack that would take this ghost for points.
caution-price = This effect costs { $loss }, which you cannot give up, so nothing will happen.
caution-no-cube = The supply has no cube of this colour: the marker would go back to 0 for nothing.
caution-attack-first = Once inside, this warrior cannot use your attack, and no other has a target. You could attack first, and then enter.
caution-behind = This makes it your last turn, while { $who } is { $count } points ahead of you.
caution-slot = This line still needs this colour ({ $colour }). Put the cube on its own slot, and any colour will do for the many-coloured one.
caution-no-reset =
    { $count ->
        [one] Your bag is empty, so this turn would end with a reset and a hand of { $hand } cubes. Filling the bag now puts that off: your next turn would have only { $count } cube.
       *[other] Your bag is empty, so this turn would end with a reset and a hand of { $hand } cubes. Filling the bag now puts that off: your next turn would have only { $count } cubes.
    }
caution-no-reset-inside =
    { $count ->
        [one] { $reset } Your warrior in a city or a ruin would stay there too.
       *[other] { $reset } Your { $count } warriors in cities and ruins would stay there too.
    }
caution-no-line =
    { $count ->
        [one] This is your last turn, and your hand can complete { $count } line. With this cube here, it could complete none.
       *[other] This is your last turn, and your hand can complete any of { $count } lines. With this cube here, it could complete none.
    }
