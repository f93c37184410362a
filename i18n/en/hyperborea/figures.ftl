### Hyperborea: the figures that the rules pages take from the components.

figure-extra-hexes =
    { $count ->
        [one] one more borderland
       *[other] { $count } more borderlands
    }
figure-metal =
    { $metal ->
        [bronze] bronze
        [silver] silver
        [gold] gold
       *[none] none
    }
