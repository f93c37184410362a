### Höyük: why a move is illegal. Each id is a refusal's code in the API.

## Houses.

cell-has-pen = Un enclos occupe déjà cette case.
storey-on-other-clan = Vous ne pouvez ajouter un étage qu’à l’une de vos maisons.
already-two-storeys = Cette maison a déjà son étage et ne peut pas monter plus haut.
no-open-side = Pour ajouter un étage, il faut un côté libre, or cette maison est enclavée.
joins-two-blocks = Une maison ici relierait deux quartiers.
touches-at-corner = Une maison ne peut pas toucher par un coin une maison ou une ruine d’un autre quartier.
away-from-family = Vous habitez déjà ce quartier : bâtissez contre l’une de vos maisons.
only-on-ruins = Plus personne n’habite ce quartier : repartez de l’une de ses ruines.
not-beside-house = Pour entrer dans un quartier, bâtissez contre une maison. Un enclos ou une ruine ne suffit pas.
encloses-pen = Cela fermerait le dernier côté libre d’un enclos.
no-house-left = Il ne vous reste plus de tuile maison.

## Pens.

pen-needs-empty-cell = Un enclos se pose sur une case vide.
pen-on-ruin = Sur une ruine, on ne peut bâtir qu’une maison.
pen-needs-house = Un enclos doit toucher l’une de vos maisons.
pen-joins-two-blocks = Un enclos ici relierait deux quartiers.
pen-shut-in = Un enclos a besoin d’un côté libre, et cette case n’en a aucun.
pen-wrong-house = L’enclos doit dépendre de l’une de vos maisons voisines.

## Other pieces.

needs-house =
    { $piece ->
        [shrine] Un totem se pose sur l’une de vos maisons.
        [villager] Un villageois se pose sur l’une de vos maisons.
        [shaman] Le chaman se pose sur l’une de vos maisons.
       *[oven] Un four se pose sur l’une de vos maisons.
    }
not-your-house = Cette maison appartient à un autre clan.
house-has-oven = Cette maison a déjà un four. Un toit ne porte qu’un four ou un totem.
house-has-shrine = Cette maison a déjà un totem. Un toit ne porte qu’un four ou un totem.
house-has-villager = Un villageois habite déjà cette maison.
needs-pen = Le bétail se place dans l’un de vos enclos.
not-your-pen = Cet enclos appartient à un autre clan.
pen-has-cattle = Un enclos n’accueille qu’une tête de bétail.
supply-empty =
    { $piece ->
        [shrine] Il n’y a plus de totem dans la réserve.
        [pen] Il n’y a plus d’enclos dans la réserve.
        [cattle] Il n’y a plus de bétail dans la réserve.
        [villager] Il n’y a plus de villageois dans la réserve.
       *[oven] Il n’y a plus de four dans la réserve.
    }
nowhere-to-build =
    { $piece ->
        [oven] Pour un four, il vous faut d’abord une maison au toit libre.
        [shrine] Pour un totem, il vous faut d’abord une maison au toit libre.
        [pen] Pour un enclos, il vous faut d’abord une maison bordée d’une case libre.
        [cattle] Pour du bétail, il vous faut d’abord un enclos vide.
        [villager] Pour un villageois, il vous faut d’abord une maison sans villageois.
        [shaman] Pour le chaman, il vous faut d’abord une maison.
       *[house] Il ne vous reste aucun endroit où bâtir une maison.
    }
goes-on-board = Cette pièce se pose sur une case du plateau.

## Construction boards.

not-on-board = Votre tuile de construction n’a pas, ou plus, cet élément.
must-build = Vous devez bâtir tout ce que votre tuile de construction permet.

## Cards.

card-not-held = Vous n’avez pas cette carte en main.
card-limit =
    { $period ->
        [phase] { $families ->
            [0] On joue une carte par famille, et vous n’en avez aucune.
            [one] Avec une seule famille, vous ne jouez qu’une carte avant chaque phase.
           *[other] Avec { $families } familles, vous ne jouez que { $families } cartes avant chaque phase.
        }
       *[round] { $families ->
            [0] On joue une carte par famille, et vous n’en avez aucune.
            [one] Avec une seule famille, vous ne jouez qu’une carte par manche.
           *[other] Avec { $families } familles, vous ne jouez que { $families } cartes par manche.
        }
    }
score-set-first = Marquez d’abord la série commencée, ou annulez-la.
set-empty = Posez au moins une carte dans la série avant de marquer.
set-full = Une série compte au plus { $count } cartes. Marquez-la, puis commencez-en une autre.
set-other-symbol = Les cartes d’une série portent toutes le même symbole, jokers exceptés.
wild-cannot-build =
    { $piece ->
        [shaman] Un joker ne peut pas appeler le chaman.
       *[other] Le bétail et les villageois sont réservés au mode expert.
    }

## Clan powers.

power-first = Utilisez d’abord le pouvoir de votre clan, ou renoncez-y.
not-your-power = Le pouvoir de votre clan ne le permet pas.
raid-needs-rival-house = Un raid vise la maison d’un autre clan.
raid-too-far = Vous ne pouvez attaquer qu’une maison voisine de l’une des vôtres.
cannot-steal = On ne vole ni les maisons ni le chaman.
steal-own-piece = Cette pièce est déjà à vous.
steal-from-one-clan = Les deux pièces doivent venir du même rival : { $who }.

## Catastrophes.

no-such-piece = Cette pièce ne se trouve pas sur cette case.
must-lose =
    { $piece ->
        [oven] Cette calamité emporte des fours : choisissez l’un des vôtres.
        [shrine] Cette calamité emporte des totems : choisissez l’un des vôtres.
        [pen] Cette calamité emporte des enclos : choisissez l’un des vôtres.
        [cattle] Cette calamité emporte du bétail : choisissez l’une de vos bêtes.
        [villager] Cette calamité emporte des villageois : choisissez l’un des vôtres.
       *[house] Cette calamité emporte des maisons : choisissez l’une des vôtres.
    }
lose-your-own = Cette pièce n’est pas à vous : chaque clan choisit ses propres pertes.
nothing-to-lose-here = La calamité ne vous prend rien dans ce quartier pour l’instant.

## Inspection.

must-inspect = Choisissez le prochain quartier à inspecter.
no-such-block = Aucun quartier ne commence à cette case. Un quartier porte le nom de sa première case, dans l’ordre de lecture.
block-already-inspected = Ce quartier a déjà été inspecté cette manche.

## End of the round.

spent-go-under-deck = Vos cartes jouées vont toutes sous l’une des pioches.
deck-closed = Cette pioche s’est épuisée : elle est fermée jusqu’à la fin de la partie.
cannot-keep-marker = Vous ne pouvez pas garder le marqueur : donnez-le à quelqu’un d’autre.
marker-goes-to-player = Déposez le marqueur sur le panneau d’un autre joueur.

## The right move at the wrong time.

board-not-now = Les tuiles de construction ne servent qu’en phase de construction.
cards-not-now = Les cartes se jouent juste avant une phase, et non pendant.
power-not-now = Le pouvoir d’un clan suit une série complète, en mode expert.
pieces-stay = Une pièce posée reste à sa place.
inspection-not-now = Les quartiers sont inspectés à la troisième phase de la manche.
return-not-now = Les cartes jouées retournent sous une pioche à la fin de la manche.
marker-not-now = Le marqueur change de mains tout à la fin de la manche.
