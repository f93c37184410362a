market-open = Afficher : { $title } (M)
market-fold = Replier : { $title } (M)
