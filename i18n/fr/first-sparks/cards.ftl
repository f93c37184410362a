### The First Sparks: the cards and the foods.

card-name =
    { $kind ->
        [herbs] Herbes
        [field] Champ
        [basket] Panier
        [rod] Canne
        [bow] Arc
        [spear] Lance
        [fire] Feu
        [plough] Charrue
        [sled] Traîneau
        [speech] Palabres
        [intelligence] Intelligence
       *[shuffle] Mélanger
    }
card-title = { $name } n° { $rank }
card-rank = n°{ $rank }

## On the card itself: at most 45 letters.

card-short =
    { $kind ->
        [fire] Nourriture cachée, qui ne pourrit pas.
        [plough] Chaque Champ rapporte 1 de plus.
        [sled] Un quatrième outil.
        [speech] Les régions occupées coûtent 1 de moins.
        [intelligence] Un rang plus tard au tour : un atout.
       *[shuffle] Pas à vendre. Le marché va se réduire.
    }
card-rule =
    { $kind ->
        [herbs] Un outil qui rapporte des céréales, où que soit le clan.
        [field] Un outil qui rapporte des céréales, où que soit le clan.
        [basket] Un outil pour cueillir des baies, si le clan borde un buisson.
        [rod] Un outil pour pêcher, si le clan borde un lac.
        [bow] Un outil pour chasser l’ours, si le clan borde une forêt.
        [spear] Un outil pour chasser le mammouth, si le clan borde une vallée.
        [fire] Connaissance : votre nourriture ne pourrit plus, et les autres n’en voient plus le total.
        [plough] Connaissance : chacun de vos champs rapporte 1 céréale de plus. Pas les herbes.
        [sled] Connaissance : vous pouvez garder quatre outils au lieu de trois.
        [speech] Connaissance : rejoindre d’autres clans dans une région coûte 1 de moins.
        [intelligence] Connaissance : vous reculez d’un rang dans l’ordre du tour, maintenant et à chaque manche. C’est un avantage.
       *[shuffle] La pioche a été mélangée. À la prochaine bureaucratie, cette carte et la plus basse sortent, et tout le marché est en vente.
    }
takes-from = À partir de { $stock } en réserve : { $tokens }.
card-costs = Coûte { $count } de nourriture.
stand-in-card = Carte de substitution : ses valeurs sont les nôtres et peuvent différer de l’originale.
would-bring = Pour { $who }, en ce moment : { $tokens }, soit { $count } de nourriture.
would-bring-nothing =
    { $why ->
        [stock] Pour { $who }, en ce moment : rien, la réserve est trop basse.
       *[far] Pour { $who }, en ce moment : rien, aucun membre ne borde { $area }.
    }

## At the foot of a card: at most 16 letters.

brings-now = Rapporte +{ $count }
stock-too-low = Réserve basse
area-too-far =
    { $food ->
        [berries] Buisson éloigné
        [fish] Lac éloigné
        [bears] Forêt éloignée
       *[mammoths] Vallée éloignée
    }
known-already = Déjà connue

## Foods.

food-name =
    { $food ->
        [berries] Baies
        [fish] Poissons
        [bears] Ours
       *[mammoths] Mammouths
    }
area-title =
    { $food ->
        [berries] Buisson
        [fish] Lac
        [bears] Forêt
       *[mammoths] Vallée
    }
area-name =
    { $food ->
        [berries] un buisson
        [fish] un lac
        [bears] une forêt
       *[mammoths] une vallée
    }
crops =
    { $count ->
        [one] { $count } céréale
       *[other] { $count } céréales
    }
berries =
    { $count ->
        [one] { $count } baie
       *[other] { $count } baies
    }
fish =
    { $count ->
        [one] { $count } poisson
       *[other] { $count } poissons
    }
bears =
    { $count ->
        [one] { $count } ours
       *[other] { $count } ours
    }
mammoths =
    { $count ->
        [one] { $count } mammouth
       *[other] { $count } mammouths
    }

## On a tool: what it does, in two lines of 16 letters, and the rows of its table.

tool-short =
    { $kind ->
        [basket] Cueille des baies valant { $count }
        [rod] Pêche des poissons valant { $count }
        [bow] Chasse des ours valant { $count }
        [spear] Chasse des mammouths à { $count }
        [herbs] Poussent partout, { $count } par céréale
       *[field] Pousse partout, { $count } par céréale
    }
yield-stock = Stock
yield-takes = Prise
