### Garden Nation: the figures that the rules pages take from the components.

figure-floors =
    { $count ->
        [one] { $count } étage
       *[other] { $count } étages
    }
figure-ploys =
    { $count ->
        [one] { $count } stratagème
       *[other] { $count } stratagèmes
    }
figure-roofs =
    { $count ->
        [one] { $count } toit
       *[other] { $count } toits
    }
figure-actions =
    { $count ->
        [one] { $count } action
       *[other] { $count } actions
    }
# $span is a number of inhabitants, or a range of them.
figure-step = { $points } pour { $span }
figure-first-step =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    } pour { $span } { $count ->
        [one] habitant
       *[other] habitants
    }
