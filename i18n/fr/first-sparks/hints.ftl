### The First Sparks: how one plan differs from another, and what a hint says first.

## Each figure stands beside that of the other plan, which may be higher or lower.

edge-members =
    { $count ->
        [one] Votre clan compte { $count } membre au lieu de { $instead }.
       *[other] Votre clan compte { $count } membres au lieu de { $instead }.
    }
edge-order =
    { $count ->
        [0] Aucun clan ne dépasse le vôtre : vous perdez la priorité pour chasser et vous étendre.
        [one] Vous chassez et vous étendez avant un clan plus grand, { $instead ->
            [0] en restant petit
           *[other] au lieu de { $instead }
        }.
       *[other] Vous chassez et vous étendez avant { $count } clans plus grands, { $instead ->
            [0] en restant petit
           *[other] au lieu de { $instead }
        }.
    }
edge-largest = Votre clan est le plus grand, et c’est la dernière manche.
edge-food = Il vous reste { $count } de nourriture au lieu de { $instead }.
edge-shortage =
    { $count ->
        [0] Votre clan mangera à sa faim après la prochaine chasse, alors qu’il lui manquerait sinon { $instead } de nourriture.
       *[other] Il manquerait { $count } de nourriture à votre clan après la prochaine chasse, au lieu de { $instead }.
    }
edge-market = Parmi les cartes en vente, votre nourriture permet d’en payer { $count } au lieu de { $instead }.
edge-hunt = Votre chasse rapporte { $count } de nourriture au lieu de { $instead }, en l’état des réserves.
edge-tool-far = La carte { $card } rapportera { $count } de nourriture par chasse dès que votre clan atteindra { $area }, en l’état des réserves.
edge-tool-later = La carte { $card } peut rapporter { $count } de nourriture par chasse, quand sa réserve compte au moins { $stock }.
edge-tool-sure = La carte { $card } rapporte { $count } de nourriture à chaque manche, quel que soit l’état des réserves.
edge-first-area =
    { $food ->
        [berries] Votre clan atteint { $area }, où l’on cueille des baies.
        [fish] Votre clan atteint { $area }, où l’on pêche.
        [bears] Votre clan atteint { $area }, où l’on chasse l’ours.
       *[mammoths] Votre clan atteint { $area }, où l’on chasse le mammouth.
    }
edge-no-area = Votre clan ne parvient pas jusqu’à { $area }.
edge-areas =
    { $food ->
        [berries] Votre clan atteint { $count } des buissons au lieu de { $instead }, pour les baies.
        [fish] Votre clan atteint { $count } des lacs au lieu de { $instead }, pour les poissons.
        [bears] Votre clan atteint { $count } des forêts au lieu de { $instead }, pour les ours.
       *[mammoths] Votre clan atteint { $count } des vallées au lieu de { $instead }, pour les mammouths.
    }
edge-knowledge =
    { $kind ->
        [fire] Avec le Feu, votre nourriture ne pourrit plus.
        [plough] Avec la Charrue, chaque champ rapporte 1 de plus.
        [sled] Le Traîneau fait de la place pour un quatrième outil.
        [speech] Avec les Palabres, les régions occupées coûtent 1 de moins.
       *[intelligence] L’Intelligence vous fait reculer dans l’ordre du tour, là où l’on chasse et s’étend plus tôt.
    }
edge-no-knowledge = Vous renoncez à la carte { $card }.
edge-neutral =
    { $count ->
        [0] Le clan neutre ne renchérit aucune région où { $who } pourrait s’étendre, au lieu de { $instead }.
        [one] Le clan neutre renchérit { $count } région où { $who } pourrait s’étendre, au lieu de { $instead }.
       *[other] Le clan neutre renchérit { $count } régions où { $who } pourrait s’étendre, au lieu de { $instead }.
    }

## Smaller gains, told when there is no other.

edge-crossings = Le paysage compte { $count } frontières sans montagne au lieu de { $instead } : tous les clans s’étendront à moindre coût.
edge-room =
    { $count ->
        [one] Votre clan peut s’étendre sans surcoût sur { $count } région au lieu de { $instead }.
       *[other] Votre clan peut s’étendre sans surcoût sur { $count } régions au lieu de { $instead }.
    }
edge-rival-room =
    { $count ->
        [one] { $who } peut s’étendre sans surcoût sur { $count } région au lieu de { $instead }.
       *[other] { $who } peut s’étendre sans surcoût sur { $count } régions au lieu de { $instead }.
    }
edge-areas-near =
    { $count ->
        [one] Votre clan est à un nouveau membre au plus de { $count } territoire de chasse, au lieu de { $instead }.
       *[other] Votre clan est à un nouveau membre au plus de { $count } territoires de chasse, au lieu de { $instead }.
    }
edge-rival-hunt = La chasse rapporte { $count } de nourriture à { $who } au lieu de { $instead }, en l’état des réserves.

## What a seat has after either of two plans that come to the same. It follows `hint-same`.

tally-own = Dans les deux cas, vous avez { $members ->
        [one] { $members } membre
       *[other] { $members } membres
    } et une chasse qui rapporte { $food } de nourriture.
tally-land = Dans les deux cas, le paysage compte { $count } frontières sans montagne, et tous les clans s’y installeront.

## What matters here.

matter-growth = Le plus grand clan l’emporte. Voyez combien de membres vous pouvez payer, puis nourrir.
matter-order = Pensez à l’ordre du tour : un petit clan chasse avant que les réserves ne s’épuisent.
matter-finish = La fin approche : comptez les membres que chaque clan peut atteindre.
matter-price = La nourriture sert aussi à grandir. Une carte rembourserait-elle son prix ?
matter-cost = Chaque nouveau membre coûte plus que le précédent, et il vous faudra de la nourriture au marché.
matter-tools = Comparez ce que chaque outil rapporterait, en l’état des réserves.
matter-areas = Un outil ne sert qu’à côté de son territoire de chasse. Voyez lesquels votre clan peut atteindre.
matter-knowledge = Une connaissance ne prend la place d’aucun outil, et sert jusqu’à la fin.
matter-neutral = Un membre neutre renchérit sa région. Voyez où votre adversaire veut aller.
matter-land = Pensez à l’expansion des clans : une montagne renchérit le passage d’une frontière.
matter-room = Voyez où chaque clan pourra s’étendre : montagnes et régions occupées coûtent plus cher.
matter-stocks = Les réserves sont communes : pensez à ce que vos adversaires y trouveront.

## The steps of a plan.

step-lay = Posez la tuile avec { $areas } comme indiqué.
step-settle =
    { $count ->
        [0] Placez votre premier membre près { $where }.
       *[other] Placez un membre près { $where }, pour { $count } de nourriture.
    }
step-neutral = Placez un membre neutre près { $where }.
step-offer = Proposez { $card }.
step-want = Demandez la carte { $card }.
step-buy = Achetez { $card } pour { $count } de nourriture.
step-discard = Défaussez { $card }.
step-starve = Sacrifiez le membre près { $where }.
