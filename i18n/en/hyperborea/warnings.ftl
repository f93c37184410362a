### Warnings before a wasteful or ruinous move.

caution-triple =
    { $count ->
        [one] A single step would take this marker to level { $top }, and you have { $steps }. The triple step would lose { $count } level.
       *[other] A single step would take this marker to level { $top }, and you have { $steps }. The triple step would lose { $count } levels.
    }
caution-early-exchange =
    { $count ->
        [one] You have { $count } step to spend. Take this marker to level { $level } first, and the exchange gives { $cubes } cubes instead of { $instead }.
       *[other] You have { $count } steps to spend. Take this marker to level { $level } first, and the exchange gives { $cubes } cubes instead of { $instead }.
    }
caution-shot =
    { $count ->
        [one] A ranged attack scores nothing. A close attack would take this ghost for { $count } point, and you have { $attacks } to spend.
       *[other] A ranged attack scores nothing. A close attack would take this ghost for { $count } points, and you have { $attacks } to spend.
    }
caution-price = This effect costs { $loss }, and you have none to give up. You would get nothing, instead of { $gains }.
caution-no-cube =
    { $count ->
        [one] The supply has no cube of this colour left, out of { $supply }. The marker would lose its { $level } levels for nothing, instead of giving { $count } cube.
       *[other] The supply has no cube of this colour left, out of { $supply }. The marker would lose its { $level } levels for nothing, instead of giving { $count } cubes.
    }
caution-attack-first =
    { $count ->
        [one] You have { $attacks } to spend. Once inside, this warrior cannot attack, and no other has a target. You could take the ghost first, for { $count } point, and then enter.
       *[other] You have { $attacks } to spend. Once inside, this warrior cannot attack, and no other has a target. You could take the ghost first, for { $count } points, and then enter.
    }
caution-behind = This makes it your last turn, while { $who } is { $count } points ahead of you.
caution-slot =
    { $count ->
        [one] This line would still need { $count } { $colour } cube, with { $left } left in your hand. Put this one on its own slot, and any colour will do for the many-coloured one.
       *[other] This line would still need { $count } { $colour } cubes, with { $left } left in your hand. Put this one on its own slot, and any colour will do for the many-coloured one.
    }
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
