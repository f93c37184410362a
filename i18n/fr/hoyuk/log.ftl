### Höyük: the log, and the stories told over the board.

## Construction.

boards-dealt =
    { $step ->
        [1] Première distribution des tuiles de construction.
       *[other] Seconde distribution des tuiles de construction.
    }
builds =
    { $what ->
        [new-block] { $who } fonde le quartier { $block }.
        [on-ruin] { $who } bâtit sur une ruine dans le quartier { $block }.
        [storey] { $who } ajoute un étage dans le quartier { $block }.
        [oven] { $who } bâtit un four dans le quartier { $block }.
        [shrine] { $who } dresse un totem dans le quartier { $block }.
        [pen] { $who } pose un enclos dans le quartier { $block }.
        [cattle] { $who } parque du bétail dans le quartier { $block }.
        [villager] { $who } loge un villageois dans le quartier { $block }.
        [shaman] { $who } appelle le chaman dans le quartier { $block }.
       *[house] { $who } bâtit une maison dans le quartier { $block }.
    }
lapses =
    { $why ->
        [supply] { $who } ne peut pas placer { $pieces } : il n’en reste plus.
       *[place] { $who } ne peut pas placer { $pieces } : aucun emplacement n’est permis.
    }
declines = { $who } renonce à ajouter un étage.
last-round-house = { $who } n’a plus de maison : la partie s’achève avec cette manche.
last-round-full = Il n’y a plus de place pour une maison : la partie s’achève avec cette manche.

## Cards.

nobody-can-play = Personne ne peut jouer de carte.
cannot-play =
    { $count ->
        [one] { $who } ne peut pas jouer de carte.
       *[other] { $who } ne peuvent pas jouer de carte.
    }
passes = { $who } ne joue pas de carte.
plays-card =
    { $piece ->
        [oven] { $who } joue une carte Four.
        [shrine] { $who } joue une carte Totem.
        [pen] { $who } joue une carte Enclos.
        [cattle] { $who } joue une carte Bétail.
        [villager] { $who } joue une carte Villageois.
        [wild] { $who } joue un joker.
       *[house] { $who } joue une carte Maison.
    }
scores-set =
    { $count ->
        [one] { $who } marque { $points } avec une carte.
       *[other] { $who } marque { $points } avec une série de { $count } cartes.
    }
power-wakes = { $who } peut utiliser le pouvoir de son clan.
power-lapses = { $who } n’a aucun moyen d’utiliser le pouvoir de son clan.
takes-from = { $who } prend { $piece } à { $other } dans le quartier { $block }.

## Catastrophes.

catastrophe-line = { $name } ! { $text }
no-catastrophe = Aucune calamité ne frappe à la première manche.
blocks-struck =
    { $count ->
        [one] Le quartier { $names } est frappé.
       *[other] À égalité, les quartiers { $names } sont frappés.
    }
catastrophe-half-rule = On arrondit à l’inférieur, mais une pièce seule est perdue.
shaman-spares = Le chaman sauve le quartier { $block }.
shaman-away = Il n’est pas au village : il ne se passe rien.
shaman-leaves = Le chaman quitte le village.
nothing-lost = Personne ne perd rien.
loses = { $who } perd { $piece }.
loses-in = { $who } perd { $piece } dans le quartier { $block }.

## Inspection.

chooses-block = { $who } choisit d’inspecter le quartier { $block }.
chooses-idle-block = { $who } choisit le quartier { $block }, qui ne rapporte aucune carte.
inspection-of = Inspection du quartier { $block }
# $what is an aspect's name, or "Largest families".
tie-won = { $what }, quartier { $block } : { $who } l’emporte aux étages.
tie-unbroken = { $what }, quartier { $block } : une égalité que les étages ne départagent pas.
takes-card =
    { $piece ->
        [oven] { $who } domine le quartier { $block } { $aspect } et pioche une carte Four.
        [shrine] { $who } domine le quartier { $block } { $aspect } et pioche une carte Totem.
        [pen] { $who } domine le quartier { $block } { $aspect } et pioche une carte Enclos.
        [cattle] { $who } domine le quartier { $block } { $aspect } et pioche une carte Bétail.
        [villager] { $who } domine le quartier { $block } { $aspect } et pioche une carte Villageois.
        [wild] { $who } domine le quartier { $block } { $aspect } et pioche un joker.
       *[house] { $who } domine le quartier { $block } { $aspect } et pioche une carte Maison.
    }
deck-closes =
    { $aspect ->
        [shrines] Épuisée, la pioche des totems ferme.
        [pens] Épuisée, la pioche des enclos ferme.
        [storeys] Épuisée, la pioche des étages ferme.
        [houses] Épuisée, la pioche des maisons ferme.
        [cattle] Épuisée, la pioche du bétail ferme.
        [villagers] Épuisée, la pioche des villageois ferme.
       *[ovens] Épuisée, la pioche des fours ferme.
    }
inspection-over = Bilan de l’inspection
wins-cards =
    { $count ->
        [0] { $who } ne gagne aucune carte.
        [one] { $who } gagne { $count } carte.
       *[other] { $who } gagne { $count } cartes.
    }
nobody-wins-cards = Aucune carte n’est gagnée cette manche.
how-to-win-cards = Pour en gagner, soyez en tête dans un quartier partagé avec un autre clan. Une égalité que les étages ne départagent pas ne rapporte rien.

## End of the round.

# $deck is a deck's name, such as "Deck for ovens".
returns-cards =
    { $count ->
        [one] { $who } remet { $count } carte ({ $deck }).
       *[other] { $who } remet { $count } cartes ({ $deck }).
    }
cards-leave-game =
    { $count ->
        [one] Toutes les pioches sont fermées : la carte jouée par { $who } quitte le jeu.
       *[other] Toutes les pioches sont fermées : les { $count } cartes jouées par { $who } quittent le jeu.
    }
passes-marker = { $who } cède le marqueur à { $other }.

## The final count.

game-ends = Le village est achevé
final-count-rule = Les cartes en main et les majorités de chaque quartier s’ajoutent aux séries déjà marquées.
source =
    { $source ->
        [hand] Cartes en main
        [houses] Plus grandes familles
        [cattle] Majorités de bétail
        [villagers] Majorités de villageois
       *[sets] Séries de cartes
    }
final-rule =
    { $source ->
        [houses] Dans chaque quartier, la plus grande famille marque 1 point par maison.
        [cattle] Dans chaque quartier, le clan qui a le plus de bétail marque 1 point par tête.
        [villagers] Dans chaque quartier, le clan qui a le plus de villageois marque 1 point pour chacun.
       *[hand] Chaque carte restée en main vaut 1 point.
    }
final-rule-by-block = Dans chaque quartier, le clan qui en a le plus marque 1 point.
final-ties = Une égalité que les étages ne départagent pas ne rapporte rien.
final-points =
    { $source ->
        [houses] { $who } marque { $count } pour ses familles.
        [cattle] { $who } marque { $count } pour son bétail.
        [villagers] { $who } marque { $count } pour ses villageois.
       *[hand] { $who } marque { $count } pour ses cartes en main.
    }
nobody-scores = Personne ne marque.
tie-broken =
    { $count ->
        [one] À égalité de points, { $count } maison à étage fait la différence.
       *[other] À égalité de points, { $count } maisons à étage font la différence.
    }
tie-stands = Égalité de points, et de maisons à étage aussi.
