### The First Sparks: what lies on the table, and its tooltips.

market-current = En vente
market-title = Marché
market-future = Marché futur
market-rule = Les cartes sont classées par numéro. Les plus basses sont en vente, les autres le seront bientôt.
bonus-title = Céréale bonus
bonus-rule = Qui achète cette carte paie 1 de moins. Si personne ne l’achète, elle est défaussée.
deck = Pioche
deck-count = Pioche : { $count }
deck-rule = La pioche remplace chaque carte qui quitte le marché. Tant que la carte Mélanger n’est pas sortie, la plus haute passe dessous à chaque manche.
turn-order = Ordre du tour
turn-order-rule = Le plus grand clan est premier ; à égalité, celui qui a la plus haute carte. Le premier propose les cartes d’abord. Le dernier chasse et s’étend d’abord.
place-in-order =
    { $place ->
        [1] Premier dans l’ordre
        [2] Deuxième dans l’ordre
        [3] Troisième dans l’ordre
        [4] Quatrième dans l’ordre
        [5] Cinquième dans l’ordre
       *[6] Sixième dans l’ordre
    }
clan-members = Membres du clan
clan-size =
    { $count ->
        [one] { $who } a { $count } membre.
       *[other] { $who } a { $count } membres.
    }
stocks = Réserves
# Over the stocks’ columns: the food that a token is worth, and the tokens added each round.
stock-worth = Valeur
stock-refill = Ajout
stock-rule = En réserve pour tous les clans : { $tokens }, à { $count } de nourriture le jeton.
resupply-rule = Chaque manche en ajoute { $count }, jusqu’à { $most }.
area-rule =
    { $food ->
        [berries] Un membre dans l’une des trois régions qui l’entourent permet d’utiliser ses paniers.
        [fish] Un membre dans l’une des trois régions qui l’entourent permet d’utiliser ses cannes.
        [bears] Un membre dans l’une des trois régions qui l’entourent permet d’utiliser ses arcs.
       *[mammoths] Un membre dans l’une des trois régions qui l’entourent permet d’utiliser ses lances.
    }
virtual-rule = Pour chaque autre territoire de ce type qu’un clan atteint, ses outils comptent un jeton de plus dans la réserve.
stand-in-tile = Matériel de substitution : les tuiles sont de notre conception.
space-title = Région
space-rule = Chaque clan peut y avoir un membre.
member-of = { $who } a un membre ici.
neutral-member = Le clan neutre a un membre ici.
suggested-start = Une bonne région de départ. Les numéros suggèrent un ordre.
food-title = Nourriture
food-rule = La nourriture paie les cartes et les nouveaux membres, et chaque membre en mange 1 par manche.
food-is-hidden = Le Feu cache ce total. Son propriétaire peut appuyer ici, à son tour, pour le voir.
would-spoil = Un tiers pourrit après les achats : { $count }, en l’état.
income-title = Si le clan chassait maintenant
# Under a panel's numbers: what the hunt would bring, and what the clan eats.
counter-hunt = Chasse
counter-eats = Repas
member-prices = Prix des nouveaux membres
extra-mountain = +1 par-delà une montagne
extra-crowd = +2 avec un clan, +3 avec deux
spread-rule = À chaque manche, votre premier nouveau membre coûte 1, le deuxième 2, et ainsi de suite jusqu’à cinq. Une montagne ajoute 1, et une région occupée autant qu’elle compte alors de membres.
aid-goal = La partie finit à 13 membres. Le plus grand clan gagne.
aid-hunt = Un outil demande un membre près de son territoire de chasse.
aid-spoil = Un tiers de la nourriture pourrit après les achats.

## The tray.

tools-of = Outils · { $who }
tile-name = Tuile de paysage
piece-title = À poser
piece-name =
    { $piece ->
        [neutral] Neutre
       *[member] Membre
    }
piece-rule =
    { $piece ->
        [neutral] Le clan neutre ne fait qu’occuper le terrain. Il ne paie rien.
       *[member] Faites-le glisser sur une région à portée, ou cliquez dessus puis sur la région.
    }
offer-title = Carte proposée : { $card }

## Under a clan's name: at most 10 letters.

offer-status =
    { $status ->
        [gets] l’obtient
        [asked] répond
        [out] non
       *[waiting] ensuite
    }
take-for = La prendre (prix : { $count })
step-name =
    { $stage ->
        [tile] Pose du paysage
        [first-member] Votre premier membre
        [second-member] Un deuxième membre ?
        [neutral] Le clan neutre
        [choose] Achats
        [keep] Acheter ou défausser
        [drop] Un outil de trop
        [spoil] Pourrissement
        [hunt] La chasse
        [starve] Famine
        [spread] Expansion
        [last-spread] Dernière expansion
        [bureaucracy] Bureaucratie
       *[over] Fin de la partie
    }
step-rule =
    { $stage ->
        [tile] La deuxième tuile doit toucher la première, et les suivantes en toucher deux.
        [first-member] Il est gratuit et se place près d’un territoire de chasse encore sans clan. Ce territoire décide des outils qui vous nourriront d’abord.
        [second-member] Il coûte 1, plus les suppléments, et se place à côté du premier. Il peut atteindre une autre nourriture, mais il mange aussi.
        [neutral] Le second joueur le place gratuitement, jusqu’à égaler le clan du premier. Mettez-le sur le chemin de votre rival.
        [choose] Proposez une carte en vente. Les clans qui vous suivent peuvent la prendre ; sinon, vous l’achetez. Une carte par clan et par manche.
        [offer] Chaque clan répond une fois, dans l’ordre du tour. Le dernier à vouloir la carte l’achète ; sinon, c’est celui qui l’a proposée.
        [keep] À deux, le premier joueur peut défausser la première carte proposée. Un outil défaussé retire sa prise de la réserve.
        [drop] Défaussez l’un de vos outils, même le nouveau.
        [spoil] Chaque clan sans Feu perd un tiers de sa nourriture, arrondi à l’inférieur.
        [hunt] Du dernier au premier, chaque clan prélève sa prise dans les réserves communes, puis nourrit ses membres.
        [starve] Le clan perd un membre par nourriture manquante. Les survivants doivent rester reliés.
        [spread] Ajoutez jusqu’à cinq membres, chacun à côté d’un des vôtres. Gardez de quoi payer la carte de la manche suivante.
        [last-spread] Ajoutez jusqu’à cinq membres, chacun à côté d’un des vôtres. Le plus grand clan gagne : la nourriture ne sert qu’à départager.
        [bureaucracy] Le plus grand clan passe en tête, les réserves se remplissent et le marché avance.
       *[over] Le plus grand clan gagne. À égalité, c’est celui qui a le plus de nourriture.
    }
