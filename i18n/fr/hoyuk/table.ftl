### Höyük: what lies on the table, and its tooltips.

## Pieces and aspects.

piece-name =
    { $piece ->
        [oven] Four
        [shrine] Totem
        [pen] Enclos
        [cattle] Bétail
        [villager] Villageois
        [shaman] Chaman
        [wild] Joker
       *[house] Maison
    }
# Within a sentence: "Maya loses an oven."
a-piece =
    { $piece ->
        [oven] un four
        [shrine] un totem
        [pen] un enclos
        [cattle] une tête de bétail
        [villager] un villageois
        [shaman] le chaman
        [wild] un joker
       *[house] une maison
    }
# Within a sentence; $count is 2 or more.
pieces =
    { $piece ->
        [oven] { $count } fours
        [shrine] { $count } totems
        [pen] { $count } enclos
        [cattle] { $count } têtes de bétail
        [villager] { $count } villageois
        [shaman] le chaman
        [wild] { $count } jokers
       *[house] { $count } maisons
    }
piece-rule =
    { $piece ->
        [oven] Se pose sur l’un de vos toits libres. Dans un quartier partagé, la majorité de fours rapporte une carte par manche.
        [shrine] Se pose sur l’un de vos toits libres. Dans un quartier partagé, la majorité de totems rapporte une carte par manche.
        [pen] Se pose contre l’une de vos maisons et garde un côté libre. Dans un quartier partagé, la majorité d’enclos rapporte une carte par manche.
        [cattle] Se place dans l’un de vos enclos vides. La majorité de bétail rapporte des cartes si le quartier est partagé, et des points à la fin.
        [villager] Se pose sur l’une de vos maisons. La majorité de villageois rapporte des cartes si le quartier est partagé, et des points à la fin.
        [shaman] Se pose sur l’une de vos maisons et protège tout le quartier d’une calamité.
        [wild] Le joker vaut l’un de ces quatre éléments.
       *[house] Fonde un quartier, en rejoint un, ou ajoute un étage à l’une de vos maisons.
    }
pieces-in-village = Ce clan en a { $count } dans le village.
standing-piece =
    { $piece ->
        [storey] Maison à étage · { $who }
        [oven] Four · { $who }
        [shrine] Totem · { $who }
        [pen] Enclos · { $who }
        [cattle] Bétail · { $who }
        [villager] Villageois · { $who }
        [shaman] Le chaman
       *[house] Maison · { $who }
    }
ruin-name = Ruine
ruin-rule = N’est à personne, fait toujours partie du quartier, et peut être rebâtie.
grid-name = La steppe : { $columns } × { $rows } cases
stand-in-grid = Matériel de substitution : le plateau imprimé peut avoir une autre taille.
# After "leads in".
aspect =
    { $aspect ->
        [shrines] en totems
        [pens] en enclos
        [storeys] en étages
        [houses] en maisons
        [cattle] en bétail
        [villagers] en villageois
       *[ovens] en fours
    }
aspect-title =
    { $aspect ->
        [shrines] Totems
        [pens] Enclos
        [storeys] Étages
        [houses] Maisons
        [cattle] Bétail
        [villagers] Villageois
       *[ovens] Fours
    }

## Blocks and families.

block-name = Quartier
family-size =
    { $count ->
        [one] Famille de { $count } maison (contour doré)
       *[other] Famille de { $count } maisons (contour doré)
    }
block-size =
    { $count ->
        [one] Quartier { $block }, de { $count } maison (contour blanc)
       *[other] Quartier { $block }, de { $count } maisons (contour blanc)
    }
block-guarded = Le chaman veille sur ce quartier.
block-saved = Le chaman a sauvé ce quartier, et partira à la fin de la manche.
lead-clear = { $aspect } : { $who } domine avec { $count }
lead-by-storeys = { $aspect } : égalité à { $count }, { $who } l’emporte aux étages
lead-nobody =
    { $count ->
        [0] { $aspect } : aucun
       *[other] { $aspect } : égalité à { $count }
    }
legend-extend = Agrandir un quartier
legend-new-block = Fonder un quartier
legend-storey = Ajouter un étage
legend-ruin = Bâtir sur une ruine
legend-piece = Bâtir dessus

## Panels.

panel-subtitle =
    { $families ->
        [one] { $clan } · { $families } famille
       *[other] { $clan } · { $families } familles
    }
houses-left = encore { $count }
houses-left-title = Tuiles maison
houses-left-rule = Il en reste { $count } à ce clan. La partie s’achève avec la manche où quelqu’un pose sa dernière.
no-cards = Aucune carte
marker-name = Marqueur de premier joueur
marker-rule = Qui le détient joue en premier à chaque phase, puis le cède à la fin de la manche.
spent-name = Cartes jouées cette manche
spent-rule = En fin de manche, elles vont toutes sous une même pioche, au choix.
cards-of-kind = { $card } × { $count }
aid-lead =
    { $count ->
        [3] Le plus de fours, totems ou enclos d’un quartier partagé : une carte.
       *[other] Dominez l’un des { $count } aspects d’un quartier partagé : une carte.
    }
aid-sets =
    { $limit ->
        [phase] Des cartes identiques valent { $points }. Une par phase et par famille.
       *[round] Des cartes identiques valent { $points }. Une par manche et par famille.
    }
aid-majorities = À la fin, par quartier : plus grande famille, majorités de bétail et de villageois.
aid-family = À la fin, la plus grande famille d’un quartier marque 1 par maison.

## The tray.

board-name = Tuile de construction
board-step = Tuile { $step } sur 2
board-rule = Ses éléments se bâtissent dans n’importe quel ordre. Ce qui ne peut pas l’être est perdu.
stand-in-board = Matériel de substitution : la tuile imprimée peut différer.
element-built = Bâti
hand-title = Cartes · { $who }
hand-playable = { $who } peut en jouer jusqu’à { $count }
hand-uses = Chacune bâtit sa pièce, ou marque en série.
hand-empty = Aucune en main. Dominez un aspect d’un quartier partagé pour en gagner.
card-name =
    { $piece ->
        [oven] Carte Four
        [shrine] Carte Totem
        [pen] Carte Enclos
        [cattle] Carte Bétail
        [villager] Carte Villageois
        [wild] Joker
       *[house] Carte Maison
    }
card-builds =
    { $piece ->
        [oven] Avant une phase, jouez-la pour bâtir un four ou pour marquer.
        [shrine] Avant une phase, jouez-la pour dresser un totem ou pour marquer.
        [pen] Avant une phase, jouez-la pour bâtir un enclos ou pour marquer.
        [cattle] Avant une phase, jouez-la pour placer du bétail ou pour marquer.
        [villager] Avant une phase, jouez-la pour placer un villageois ou pour marquer.
        [wild] Avant une phase, jouez-le pour bâtir une pièce au choix, sauf le chaman, ou pour compléter une série.
       *[house] Avant une phase, jouez-la pour bâtir une maison ou pour marquer.
    }
card-scores = Les séries de 1 à { $longest } cartes identiques valent { $points }. Une carte gardée jusqu’à la fin vaut 1.
stand-in-cards = Matériel de substitution : la boîte peut en contenir un autre nombre.
decks-title = Dominez, gagnez la carte
deck-is-empty = Vide
deck-is-closed = Épuisée
deck-name =
    { $aspect ->
        [shrines] Pioche des totems
        [pens] Pioche des enclos
        [storeys] Pioche des étages
        [houses] Pioche des maisons
        [cattle] Pioche du bétail
        [villagers] Pioche des villageois
       *[ovens] Pioche des fours
    }
deck-rule = Qui domine { $aspect } dans un quartier partagé prend la carte du dessus de cette pioche.
deck-holds =
    { $count ->
        [one] Dernière carte : { $card }.
       *[other] { $count } cartes. Sur le dessus : { $card }.
    }
deck-empty = Vide, tant que personne n’y remet de cartes jouées.
set-name = Série
set-title = Posez ici des cartes identiques pour marquer
set-rule = Posez une à une des cartes de même symbole, ou des jokers, puis marquez-les ensemble.
points =
    { $count ->
        [one] { $count } pt
       *[other] { $count } pts
    }
power-name = Pouvoir du clan
power-rule = Utilisez-le aussitôt après avoir marqué une série de { $count }.
power-in-short =
    { $clan ->
        [sneerg] Pouvoir : enclos et bétail offerts
        [oleyli] Pouvoir : voler deux pièces
        [lebu] Pouvoir : enclos et villageois offerts
        [ruples] Pouvoir : une maison et le chaman
       *[ders] Pouvoir : saisir une maison voisine
    }
raid-name = Raid
inspection-name = Inspection
inspection-rule = Dans chaque quartier partagé, qui domine un aspect prend la première carte de sa pioche.

## Catastrophes. A card's text is one sentence for where it strikes, and one for what it does.

catastrophe-name =
    { $name ->
        [bad-season] Mauvaise saison
        [drought] Sécheresse
        [earthquake] Tremblement de terre
        [epidemic] Épidémie
        [flood] Inondation
        [locusts] Sauterelles
        [looters] Pilleurs
        [sacrifice] Sacrifice
        [tornado] Tornade
        [volcano] Volcan
        [wolves] Loups
       *[fire] Incendie
    }
catastrophe-strikes-most =
    { $aspect ->
        [ovens] Frappe le quartier qui a le plus de fours.
        [shrines] Frappe le quartier qui a le plus de totems.
        [pens] Frappe le quartier qui a le plus d’enclos.
        [storeys] Frappe le quartier qui a le plus d’étages.
        [cattle] Frappe le quartier qui a le plus de bétail.
        [villagers] Frappe le quartier qui a le plus de villageois.
       *[houses] Frappe le quartier qui a le plus de maisons.
    }
catastrophe-strikes-fewest =
    { $aspect ->
        [ovens] Frappe le quartier qui a le moins de fours.
        [shrines] Frappe le quartier qui a le moins de totems.
        [pens] Frappe le quartier qui a le moins d’enclos.
        [storeys] Frappe le quartier qui a le moins d’étages.
        [cattle] Frappe le quartier qui a le moins de bétail.
        [villagers] Frappe le quartier qui a le moins de villageois.
       *[houses] Frappe le quartier qui a le moins de maisons.
    }
catastrophe-takes-one = Chaque clan y perd { $piece }.
catastrophe-takes-half =
    { $piece ->
        [oven] Chaque clan y perd la moitié de ses fours.
        [shrine] Chaque clan y perd la moitié de ses totems.
        [pen] Chaque clan y perd la moitié de ses enclos.
        [cattle] Chaque clan y perd la moitié de son bétail.
        [villager] Chaque clan y perd la moitié de ses villageois.
       *[house] Chaque clan y perd la moitié de ses maisons.
    }
catastrophe-no-cards = Il ne rapporte aucune carte cette manche.
catastrophe-shaman-leaves = Le chaman retourne dans la réserve.

## The drawer of catastrophes.

catastrophes-title = Calamités
catastrophes-left = encore { $count }
catastrophes-rule = Les cartes claires sont dans la pioche. La défausse est numérotée dans l’ordre.
catastrophes-recur = Toutes sont sorties. Elles reviennent dans l’ordre de leurs numéros.
catastrophe-unseen = Encore dans la pioche.
catastrophe-drawn = Déjà sortie : carte { $order } de la défausse.
catastrophe-anywhere = où qu’il soit
catastrophe-in-short =
    { $effect ->
        [no-cards] { $name } : pas de carte à gagner
        [shaman-leaves] { $name } : le chaman s’en va
       *[one] { $name } : { $piece } par clan
    }
catastrophe-halves =
    { $piece ->
        [oven] { $name } : la moitié des fours
        [shrine] { $name } : la moitié des totems
        [pen] { $name } : la moitié des enclos
        [cattle] { $name } : la moitié du bétail
        [villager] { $name } : la moitié des villageois
       *[house] { $name } : la moitié des maisons
    }
# The block that a card strikes.
catastrophe-most =
    { $aspect ->
        [ovens] le plus de fours
        [shrines] le plus de totems
        [pens] le plus d’enclos
        [storeys] le plus d’étages
        [cattle] le plus de bétail
        [villagers] le plus de villageois
       *[houses] le plus de maisons
    }
catastrophe-fewest =
    { $aspect ->
        [ovens] le moins de fours
        [shrines] le moins de totems
        [pens] le moins d’enclos
        [storeys] le moins d’étages
        [cattle] le moins de bétail
        [villagers] le moins de villageois
       *[houses] le moins de maisons
    }
