### The First Sparks: the log, and the stories told over the board.

lays-tile = { $who } pose une tuile avec { $areas }.
settles =
    { $count ->
        [0] { $who } place son premier membre près { $where }.
       *[other] { $who } place un membre près { $where } pour { $count } de nourriture.
    }
spreads = { $who } s’étend sur { $count } régions pour { $food } de nourriture, jusqu’aux abords { $where }.
places-neutral =
    { $count ->
        [one] { $who } place un membre neutre près { $where }.
       *[other] { $who } place { $count } membres neutres, jusqu’aux abords { $where }.
    }
stays = { $who } ne place aucun membre.
offers = { $who } propose { $card }.
wants-it = { $who } veut la carte { $card }.
declines = { $who } laisse la carte { $card }.
buys = { $who } achète { $card } pour { $count } de nourriture.
buys-nothing = { $who } n’achète rien.
discards = { $who } défausse { $card }.
discards-with = { $who } défausse { $card }, ce qui retire { $tokens } de la réserve.
drawn = { $card } entre au marché.
bonus-lost = C’est la carte la plus basse : la céréale bonus est retirée.
unsold = Personne n’a acheté { $card } : la carte est défaussée.
buried = { $card } passe sous la pioche.
shuffle-drawn = La carte Mélanger sort : la pioche est mélangée.
market-shrinks = La carte Mélanger et la plus basse sortent. Désormais, tout le marché est en vente.
spoilage = Un tiers de la nourriture pourrit
spoils =
    { $count ->
        [0] { $who } en a trop peu pour en perdre.
       *[other] { $who } jette { $count } de nourriture avariée.
    }
fire-keeps = { $who } a le Feu et ne perd rien.
hunt-of = { $who } chasse
catch = { $card } : { $tokens }, soit { $count } de nourriture.
catch-none = { $card } : rien.
clan-eats = Le clan mange { $count }.
hunts = { $who } rapporte { $count } de nourriture et en mange { $eaten } : { $net }.
hunt-over = La chasse est finie
starves =
    { $count ->
        [one] { $who } perd un membre, mort de faim près { $where }.
       *[other] { $who } perd { $count } membres, morts de faim près { $where }.
    }
starves-and-spreads =
    { $count ->
        [one] { $who } place un membre pour { $food } de nourriture, et en perd { $lost } par la famine.
       *[other] { $who } place { $count } membres pour { $food } de nourriture, et en perd { $lost } par la famine.
    }
new-order = Ordre du tour : { $who }.
order-tie =
    { $count ->
        [one] Égalité à { $count } membre, la plus haute carte départage : { $clans }.
       *[other] Égalité à { $count } membres, la plus haute carte départage : { $clans }.
    }
with-card = { $who } (n° { $rank })
resupplied = Les réserves gagnent { $tokens }.
goal-reached = { $who } a { $count } membres : la partie s’achève quand tous se sont étendus.
ends-with =
    { $count ->
        [one] { $who } termine avec { $count } membre et { $food } de nourriture.
       *[other] { $who } termine avec { $count } membres et { $food } de nourriture.
    }
tie-on-food = Égalité de membres : { $who } a le plus de nourriture, { $count }.
tie-on-both = Égalité de membres et de nourriture.

## A hunting area, told from others of its kind by its side. It follows “by”.

the-area =
    { $food ->
        [berries]
            { $side ->
                [west] du buisson ouest
                [east] du buisson est
                [north] du buisson nord
                [south] du buisson sud
                [middle] du buisson du milieu
               *[only] du buisson
            }
        [fish]
            { $side ->
                [west] du lac ouest
                [east] du lac est
                [north] du lac nord
                [south] du lac sud
                [middle] du lac du milieu
               *[only] du lac
            }
        [bears]
            { $side ->
                [west] de la forêt ouest
                [east] de la forêt est
                [north] de la forêt nord
                [south] de la forêt sud
                [middle] de la forêt du milieu
               *[only] de la forêt
            }
       *[mammoths]
            { $side ->
                [west] de la vallée ouest
                [east] de la vallée est
                [north] de la vallée nord
                [south] de la vallée sud
                [middle] de la vallée du milieu
               *[only] de la vallée
            }
    }
