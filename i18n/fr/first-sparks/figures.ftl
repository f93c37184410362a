### The First Sparks: the figures that the rules pages take from the components.

figure-boxed =
    { $count ->
        [one] Une carte de la pioche reste
       *[other] { $count } cartes de la pioche restent
    }
