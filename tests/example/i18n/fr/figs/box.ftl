### Figs: what is shown before a game begins. These ids are loaded with every game's, hence their prefix.

figs-title = Figues
figs-tagline = Remplissez votre panier sans en avoir l’air.
figs-aim = Amenez les meilleures figues dans votre panier secret.
figs-side =
    { $side ->
        [moon] Lune
        [leaf] Feuille
       *[sun] Soleil
    }
figs-alike = Les règles sont les mêmes pour tous.
