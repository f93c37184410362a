### Hyperborea: the editor of components.

edit-cards = Cards
edit-deck = Deck
edit-deck-number = Deck { $number }
edit-card-gems = Points
edit-base = Base technologies
edit-line-number = Line { $number }

## Lines and effects.

edit-slots = Slots
edit-when = Works
edit-when-name =
    { $mode ->
        [dawn] At the start of each turn
        [instead] Always, in place of another gain
        [bonus] Always, on top of another gain
       *[gain] When its line is filled
    }
edit-trigger =
    { $mode ->
        [instead] In place of
       *[bonus] On top of
    }
edit-gives = Gives
edit-and = And
edit-or = Or else
edit-how-many = How many
edit-add-gain = And…
edit-add-option = Or else…
edit-pay = Price to pay first
edit-rivals = Adjacent rivals lose
edit-gain-name =
    { $gain ->
        [flight] Flight
        [attack] Attack
        [ranged] Ranged attack
        [fortress] Fortress
        [warrior] Warrior
        [clone] Clone
        [step] Step of development
        [triple] Triple step
        [technology] Technology
        [draw] Draw a cube
        [refresh] Refresh a cube
        [convert] Convert a cube
        [gem] Gem
        [spy] Espionage
        [generate] New cube of any colour
       *[move] Movement
    }
edit-gain-cube = New { $colour } cube

## Hexes and tokens.

edit-hexes = Hexes
edit-hex-number =
    { $section ->
        [centres] Centre { $number }
       *[borderlands] Borderland { $number }
    }
edit-homeland-hex =
    { $number ->
        [3] { $whose }: capital
       *[other] { $whose }: hex { $number }
    }
edit-common = Common homeland
edit-site = Site { $number }
edit-ruin =
    { $metal ->
        [silver] Ruin, silver tokens
        [gold] Ruin, gold tokens
       *[bronze] Ruin, bronze tokens
    }
edit-click-terrain = Click to change the terrain.
edit-click-site = Site { $number }: click for a city, a ruin, or nothing.
edit-tokens = Ruin tokens
edit-metal = Kind
edit-token =
    { $metal ->
        [silver] Silver: { $gains }
        [gold] Gold: { $gains }
       *[bronze] Bronze: { $gains }
    }

## Peoples.

edit-peoples = Peoples
edit-trait = Exception to the rules
edit-trait-name =
    { $trait ->
        [cheap-attacks] Attacks need one cube fewer
        [sure-footed] Terrain costs no extra movement
        [raises-ghosts] Ghosts become warriors
       *[grey-as-orange] Grey cubes fill orange slots
    }
edit-first-gems = Gems at the start
edit-first-cards = Starts with one of
edit-has-line = It has a line for cubes
edit-has-power = It has a power to use at will
edit-uses = Uses
edit-uses-about = 0 means no limit.
edit-renews = A reset renews them

## Setting up.

edit-maps = Maps
edit-homelands = Homelands
edit-homelands-about = Each covers the place of this number, and the next.
edit-extra = More borderlands
edit-click-place = Place { $number }: click to add or remove a borderland.
edit-map-size = This map has { $count } hexes. Letters mark the capitals.
edit-counts = Pieces
edit-cubes = Cubes of each colour
edit-waste = Grey cubes
edit-warriors = Warriors of each people
edit-fortresses = Fortresses of each people
