### Hyperborea: the names of the technologies, at most 15 letters, and of the hexes.

family =
    { $family ->
        [warfare] Art militaire
        [growth] Croissance
        [progress] Progrès
        [trade] Commerce
        [science] Science
       *[exploration] Exploration
    }
card-name =
    { $card ->
        [scouts] Éclaireurs
        [roads] Routes
        [cavalry] Cavalerie
        [airships] Dirigeables
        [gliders] Planeurs
        [pathfinders] Pisteurs
        [archers] Archers
        [catapults] Catapultes
        [arsenal] Arsenal
        [phalanx] Phalange
        [war-drums] Tambours
        [raiders] Pillards
        [griffins] Griffons
        [siege-towers] Beffrois
        [ambush] Embuscade
        [war-banners] Étendards
        [diplomacy] Diplomatie
        [outposts] Avant-postes
        [caravans] Caravanes
        [mint] Monnaie
        [bazaar] Bazar
        [banking] Banque
        [tribute] Tribut
        [smugglers] Contrebande
        [granaries] Greniers
        [garrison] Garnison
        [ramparts] Remparts
        [colonies] Colonies
        [twin-springs] Eaux jumelles
        [mercenaries] Mercenaires
        [festivals] Festivités
        [watchfires] Feux de guet
        [alchemy] Alchimie
        [library] Bibliothèque
        [observatory] Observatoire
        [academy] Académie
        [workshops] Ateliers
        [aqueducts] Aqueducs
        [printing] Imprimerie
        [clockwork] Horlogerie
        [spies] Espions
        [sabotage] Sabotage
        [prophecy] Prophétie
        [apprentices] Apprentis
        [lenses] Optique
        [inventors] Inventeurs
        [mathematics] Algèbre
        [propaganda] Propagande
        [crucible] Creuset
        [salvage] Récupération
        [compost] Compost
        [furnace] Fourneau
        [prisms] Prismes
        [rebirth] Renaissance
        [sacrifice] Sacrifice
        [golems] Golems
        [ley-lines] Flux telluriques
        [fountain] Fontaine
        [quarry] Carrière
        [scrap-armour] Ferraille
        [purification] Purification
        [blight] Fléau
        [hourglass] Sablier
       *[relics] Reliques
    }
# A card that has no name. $number is its deck and its place there, such as 2.14.
card-unnamed = Carte { $number }
# At most five letters, each name with an initial of its own.
hex-name =
    { $hex ->
        [h1] Thule
        [h2] Askel
        [h3] Borea
        [h4] Cairn
        [h5] Dovra
        [h6] Elva
        [h7] Frey
        [h8] Galda
        [h9] Hekla
        [h10] Isar
        [h11] Jura
        [h12] Kalix
        [h13] Luma
        [h14] Mora
        [h15] Nore
        [h16] Orsa
        [h17] Pello
        [h18] Quarn
        [h19] Rana
        [h20] Sula
        [h21] Ulva
        [h22] Vega
        [h23] Wyk
        [h24] Ymir
       *[h25] Zarn
    }
