### Hyperborea: the figures that the rules pages take from the components.

figure-extra-hexes =
    { $count ->
        [one] une région extérieure de plus
       *[other] { $count } régions extérieures de plus
    }
figure-metal =
    { $metal ->
        [bronze] bronze
        [silver] argent
        [gold] or
       *[none] aucun
    }
