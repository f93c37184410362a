### The First Sparks: the reasons for a hint, the log's arithmetic and the gallery.

## What a hint gains.

merit-finish = Makes yours the largest clan, with { $count } members, in the last round.
merit-tool =
    { $slot ->
        [taken] { $card } brings { $count } more food than the tool that it replaces, as the stocks stand.
       *[free] { $card } adds { $count } food to your hunt, as the stocks stand.
    }
merit-knowledge =
    { $kind ->
        [fire] With Fire, your food no longer spoils.
        [plough] With the Plough, each field brings 1 more.
        [sled] The Sled makes room for a fourth tool.
        [speech] With Speech, occupied spaces cost 1 less.
       *[intelligence] Intelligence moves you back in turn order, where clans hunt and spread sooner.
    }
merit-area =
    { $count ->
        [0] Reaches { $area }, which puts an idle tool to work.
       *[other] Reaches { $area } again: your tools count one more token in that stock.
    }
merit-variety = Reaches { $area }, so that another kind of tool can feed you.
merit-growth = Brings your clan to { $count } members.
merit-reserve = Keeps { $count } food, enough for a tool now on sale.
merit-neutral =
    { $count ->
        [one] Makes a space next to { $who } dearer.
       *[other] Makes { $count } spaces next to { $who } dearer.
    }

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
