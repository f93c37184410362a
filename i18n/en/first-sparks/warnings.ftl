### Warnings before a wasteful or ruinous move.

caution-far =
    { $count ->
        [0] { $card } costs { $price } food, and brings nothing until your clan reaches { $area }. This landscape has none.
        [one] { $card } costs { $price } food, and brings nothing until your clan reaches { $area }. The nearest is { $count } new member away.
       *[other] { $card } costs { $price } food, and brings nothing until your clan reaches { $area }. The nearest is { $count } new members away.
    }
caution-bargain = { $card } costs { $price } food, and would bring { $count } in this round’s hunt alone. You have room for it.
caution-drop = You would keep { $other }, which never brings more than { $card }: { $count } food against { $instead } at each hunt.
caution-drop-stock = You would keep { $other }, which never brings more than { $card }. With { $stock } in stock, it brings { $count } food against { $instead }.
caution-last-round =
    { $count ->
        [one] This is the last round. Your clan has { $count } member, against { $rival } for its largest rival, and you can still add one for { $price } food. Food only settles a tie.
       *[other] This is the last round. Your clan has { $count } members, against { $rival } for its largest rival, and you can still add one for { $price } food. Food only settles a tie.
    }
caution-famine = With this member, your clan would outgrow its next hunt. { $hunger }
caution-dear-card = { $card } costs { $price } food, which your clan needs to eat this round. { $hunger }
caution-hungry-pass = Your clan is about to go hungry. { $hunger } { $card }, for { $price } food, would feed everybody.
# The figures of a famine, as a sentence of its own within the three warnings above.
hunger =
    { $count ->
        [one] The hunt would bring { $catch } food and spoilage would leave { $food }, for { $size } mouths: { $count } member would starve.
       *[other] The hunt would bring { $catch } food and spoilage would leave { $food }, for { $size } mouths: { $count } members would starve.
    }
caution-no-tool = This member would leave you { $food } food, too little for any tool in the market. Your next hunt would bring { $catch } food for { $size } mouths. After two such hunts, members would starve.
caution-thin-hunt = Your next hunt would bring { $catch } food for { $size } mouths. The other { $count } must come from your hidden store or a new tool, or members will starve.
