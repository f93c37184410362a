### Figs: what is shown before a game begins. These ids are loaded with every game's, hence their prefix.

figs-title = Figs
figs-tagline = Fill your basket, and keep quiet about it.
figs-aim = Get the best figs into your secret basket.
figs-side =
    { $side ->
        [moon] Moon
        [leaf] Leaf
       *[sun] Sun
    }
figs-alike = All play by the same rules.
