### Hyperborea: the names of the technologies, at most 15 letters, and of the hexes.

family =
    { $family ->
        [warfare] Warfare
        [growth] Growth
        [progress] Progress
        [trade] Trade
        [science] Science
       *[exploration] Exploration
    }
card-name =
    { $card ->
        [scouts] Scouts
        [roads] Roads
        [cavalry] Cavalry
        [airships] Airships
        [gliders] Gliders
        [pathfinders] Pathfinders
        [archers] Archers
        [catapults] Catapults
        [arsenal] Arsenal
        [phalanx] Phalanx
        [war-drums] War Drums
        [raiders] Raiders
        [griffins] Griffins
        [siege-towers] Siege Towers
        [ambush] Ambush
        [war-banners] War Banners
        [diplomacy] Diplomacy
        [outposts] Outposts
        [caravans] Caravans
        [mint] Mint
        [bazaar] Bazaar
        [banking] Banking
        [tribute] Tribute
        [smugglers] Smugglers
        [granaries] Granaries
        [garrison] Garrison
        [ramparts] Ramparts
        [colonies] Colonies
        [twin-springs] Twin Springs
        [mercenaries] Mercenaries
        [festivals] Festivals
        [watchfires] Watchfires
        [alchemy] Alchemy
        [library] Library
        [observatory] Observatory
        [academy] Academy
        [workshops] Workshops
        [aqueducts] Aqueducts
        [printing] Printing
        [clockwork] Clockwork
        [spies] Spies
        [sabotage] Sabotage
        [prophecy] Prophecy
        [apprentices] Apprentices
        [lenses] Lenses
        [inventors] Inventors
        [mathematics] Mathematics
        [propaganda] Propaganda
        [crucible] Crucible
        [salvage] Salvage
        [compost] Compost
        [furnace] Furnace
        [prisms] Prisms
        [rebirth] Rebirth
        [sacrifice] Sacrifice
        [golems] Golems
        [ley-lines] Ley Lines
        [fountain] Fountain
        [quarry] Quarry
        [scrap-armour] Scrap Armour
        [purification] Purification
        [blight] Blight
        [hourglass] Hourglass
       *[relics] Relics
    }
# A card that has no name. $number is its deck and its place there, such as 2.14.
card-unnamed = Card { $number }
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
