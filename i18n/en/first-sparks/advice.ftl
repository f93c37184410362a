### The First Sparks: the log's arithmetic and the gallery.

## The arithmetic of the log.

why-base =
    { $count ->
        [1] 1 for the first new member of the round
        [2] 2 for the second new member of the round
        [3] 3 for the third new member of the round
        [4] 4 for the fourth new member of the round
       *[5] 5 for the fifth new member of the round
    }
why-buyer = { $other } offered it, and { $who } was the last in turn order to want it.
why-scrapped = From a stock of { $stock }, this tool takes { $tokens }.
why-lowest = The lowest card was { $card }.
why-spoiled = A third of { $food }, rounded down, is { $count }. That leaves { $left }.
why-plough = { $count } on the card, and 1 for the Plough.
why-far = No member stood beside { $area }.
why-stock = The stock held { $stock }.
why-areas = The stock held { $stock }, and further hunting areas added { $extra }: the tool read { $count }.
why-eaten = Each member eats 1: { $count } in all.
why-tied =
    { $count ->
        [one] { $who } has { $count } member; the tie goes by highest card, here { $rank }.
       *[other] { $who } has { $count } members; the tie goes by highest card, here { $rank }.
    }
why-intelligent = Intelligence moves { $who } one place back, unless already last.
why-resupply = { $food }: { $base } for the number of players, plus { $areas } for the hunting areas.
why-full = This stock is full at { $count }.
why-won =
    { $by ->
        [food] Several clans share the largest size, { $count }: food decides among them.
       *[size] One clan alone has the largest size, { $count }: food does not count.
    }

## The gallery.

gallery-crops = At every hunt: { $tokens }.
gallery-herbs = Each clan starts with one. Only their ranks differ.
