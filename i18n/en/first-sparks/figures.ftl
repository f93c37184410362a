### The First Sparks: the figures that the rules pages take from the components.

figure-boxed =
    { $count ->
        [one] One card of the deck stays
       *[other] { $count } cards of the deck stay
    }
