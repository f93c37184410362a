### Hyperborea: what is shown before a game begins. These ids are loaded with every game's, hence their prefix.

hyper-title = Hyperborea
hyper-tagline = Draw cubes, conquer a lost realm.
hyper-people =
    { $people ->
        [emerald] Emerald Kingdom
        [celestial] Celestial Reign
        [golden] Golden Barony
        [purple] Purple Matriarchy
        [coral] Coral Throne
       *[red] Red Duchy
    }
hyper-people-about =
    { $people ->
        [emerald] In a war of the peoples: quick on its feet.
        [celestial] In a war of the peoples: ahead in science.
        [golden] In a war of the peoples: rich in gems.
        [purple] In a war of the peoples: never short of warriors.
        [coral] In a war of the peoples: makes use of waste.
       *[red] In a war of the peoples: strikes hard.
    }
hyper-length = Length
hyper-length-name =
    { $length ->
        [regular] Regular
        [long] Long
       *[short] Short
    }
hyper-length-about =
    { $count ->
        [1] The game ends once any one of the three objectives is met.
        [2] The game ends once two different objectives are met.
       *[other] The game ends once all three objectives are met.
    }
hyper-mode = Mode
hyper-invasion = Invasion
hyper-invasion-about = Everyone starts alike. Best for a first game.
hyper-races = War of the peoples
hyper-races-about = Each people has its own homeland, and one of two powers.
hyper-tiles = People’s tile
hyper-tiles-chosen = Tile chosen
hyper-tiles-chosen-about = In a war of the peoples, each player picks one of two powers.
hyper-tiles-drawn = Tile by lot
hyper-tiles-drawn-about = In a war of the peoples, each player’s power is drawn by lot.
hyper-fog = Fog of war
hyper-fog-on = Fog
hyper-fog-on-about = Hexes lie face down until a warrior comes near.
hyper-fog-off = No fog
hyper-fog-off-about = The whole map is known from the start.

## How to win.

hyper-aim-cubes = Each turn, put your three cubes on lines. A full line gives its effects.
hyper-aim-effects = Spend the effects to move, fight and grow. Cities and ruins give more.
hyper-aim-reset = When your bag is empty, your cubes return to it and your warriors leave their sites.
hyper-aim-score = Gems, cubes, cards, defeated enemies and the hexes that you hold all score.
hyper-aim-end = Gems, five cards or all your warriors on the map bring the end.
