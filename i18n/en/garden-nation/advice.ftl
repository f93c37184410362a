### Garden Nation: the arithmetic of the log.

## The arithmetic of the log.

why-price =
    { $beneath ->
        [0] A first floor costs the area’s price: { $cost }.
       *[other] The area’s price, plus the floors beneath: { $cost } + { $beneath } = { $price }.
    }
why-worth = Twice what its floors cost: 2 × ({ $costs }) = { $worth }.
why-roof-returns = Its roof goes back to the supply.
why-crane =
    { $direction ->
        [nw] A top left area sends her to the top left territory.
        [ne] A top right area sends her to the top right territory.
        [e] A right-hand area sends her to the right-hand territory.
        [se] A bottom right area sends her to the bottom right territory.
        [sw] A bottom left area sends her to the bottom left territory.
        [w] A left-hand area sends her to the left-hand territory.
       *[c] A middle area sends her to the middle territory.
    }
why-control =
    { $floors ->
        [one] Territory { $territory }, { $floors } floor to { $rival }: +{ $gain }
       *[other] Territory { $territory }, { $floors } floors to { $rival }: +{ $gain }
    }
why-mission =
    { $tally ->
        [floor] Floors that count: { $count } × { $each } = { $points }.
        [building] Buildings that count: { $count } × { $each } = { $points }.
       *[territory] Territories that count: { $count } × { $each } = { $points }.
    }
why-majorities =
    { $held ->
        [one] A sole lead in territory { $territories } only.
       *[other] A sole lead in territories { $territories }.
    }
why-no-majority = A sole lead in neither.
why-step = This step of the scale gives { $points }. The next one took { $missing } more.
why-top-step = From { $fewest } upwards, the scale gives { $points }.

## The gallery.

copies-in-box = { $count } in the box.
