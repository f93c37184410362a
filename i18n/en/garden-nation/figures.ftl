### Garden Nation: the figures that the rules pages take from the components.

figure-floors =
    { $count ->
        [one] { $count } floor
       *[other] { $count } floors
    }
figure-ploys =
    { $count ->
        [one] { $count } ploy
       *[other] { $count } ploys
    }
figure-roofs =
    { $count ->
        [one] { $count } roof
       *[other] { $count } roofs
    }
figure-actions =
    { $count ->
        [one] { $count } action
       *[other] { $count } actions
    }
# $span is a number of inhabitants, or a range of them.
figure-step = { $points } for { $span }
figure-first-step =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    } for { $span } { $count ->
        [one] inhabitant
       *[other] inhabitants
    }
