# Hyperborea, by Andrea Chiarvesio and Pierluca Zizzi: the components.
#
# `stand_in` marks what we have designed because we do not know its printed face.
# A save carries the components that it was played with, so a change here breaks no game.
#
# One language of effects serves lines, cities, ruin tokens and peoples. An effect lists its gains:
#   move, flight, attack, ranged, fortress, warrior, clone, step, triple, gem, technology,
#   draw, refresh, convert, spy, generate (a cube of any colour), or a colour (a cube of it)
# and may add:
#   or: [{...}]      other gains, to be chosen in their place
#   pay: cube        a price that comes first: cube, waste (a grey cube), warrior or gem
#   rivals: regress  what each adjacent opponent loses: regress, cube, warrior or gem
#
# A line has `slots` (a colour, grey or any) and one of:
#   gain: {...}                      an effect, when the line is filled
#   dawn: {...}                      an effect at the start of each turn, while the line is full
#   instead: {move: {flight: 1}}     while the line is full, each point of a gain becomes another
#   bonus: {attack: {attack: 1}}     while the line is full, an effect with this gain gives more

game: hyperborea

# The sections below in which every entry is a stand-in. A single hex, token or card is marked with
# `stand_in: true` instead.
stand_ins: [centres, borderlands, homelands, tokens, cards]

counts: {cubes: 24, waste: 36, warriors: 10, fortresses: 8}

# The two lines of each base technology.
base:
  exploration:
    - {slots: [green, any], gain: {move: 2}}
    - {slots: [green, purple], gain: {move: 1, warrior: 1}}
  warfare:
    - {slots: [red, any], gain: {attack: 1, or: [{fortress: 2}]}}
    - {slots: [red, green], gain: {attack: 1, move: 1}}
  growth:
    - {slots: [purple, any], gain: {warrior: 1, fortress: 1}}
    - {slots: [purple, red], gain: {warrior: 1, attack: 1}}
  progress:
    - {slots: [orange, any], gain: {step: 2}, stand_in: true}
    - {slots: [orange, blue], gain: {triple: 1}, stand_in: true}
  trade:
    - {slots: [yellow, any], gain: {gem: 1}}
    - {slots: [yellow, orange], gain: {gem: 1, step: 1}}
  science:
    - {slots: [blue, any, any], gain: {technology: 1}}
    - {slots: [blue, yellow, any], gain: {technology: 1, gem: 1}}

# Each people's tiles A and B. A `power` is used at will: so many `uses`, or without limit.
peoples:
  red:
    - {trait: cheap-attacks}
    - {power: {fortress: 1, or: [{attack: 1}, {ranged: 1}]}, uses: 2}
  emerald:
    - {power: {move: 1}, uses: 1, renews: true}
    - {trait: sure-footed}
  purple:
    - {trait: raises-ghosts}
    - {cards: [outposts]}
  golden:
    - {gems: 2}
    - {power: {pay: gem, attack: 1, or: [{move: 2}, {triple: 1}, {draw: 3}]}}
  coral:
    - {line: {slots: [any, grey], gain: {pay: waste, gem: 1}}}
    - {trait: grey-as-orange}
  celestial:
    - {cards: [alchemy, diplomacy]}
    - {line: {slots: [], bonus: {technology: {draw: 2}}}}

# Round the centre and its ring of six lies a second ring, of places 0 to 11 clockwise.
# A homeland covers the place given and the next; `extra` places hold more borderlands.
maps:
  2: {homelands: [9, 3]}
  3: {homelands: [10, 2, 6]}
  4: {homelands: [10, 1, 4, 7]}
  5: {homelands: [10, 1, 3, 6, 8], extra: [0, 5]}
  6: {homelands: [10, 0, 2, 4, 6, 8]}

# A hex has a terrain (desert, forest, swamp, mountain) and at most two sites: a city with its
# effect, or a ruin with the metal of its tokens.
centres:
  - {desert: [{city: {technology: 1}}, {ruin: gold}]}
  - {mountain: [{ruin: gold}, {ruin: gold}]}
  - {forest: [{city: {generate: 1}}, {ruin: gold}]}
  - {swamp: [{city: {gem: 2}}, {ruin: gold}]}
  - {desert: [{city: {triple: 1, gem: 1}}, {ruin: gold}]}
  - {mountain: [{city: {clone: 1, gem: 1}}, {ruin: gold}]}

borderlands:
  - {desert: [{city: {gem: 1}}, {ruin: silver}]}
  - {desert: [{city: {move: 2}}, {ruin: silver}]}
  - {desert: [{city: {step: 2}}]}
  - {desert: [{city: {warrior: 1}}, {ruin: silver}]}
  - {desert: [{city: {attack: 1}}, {city: {step: 1}}]}
  - {desert: [{ruin: silver}]}
  - {desert: [{city: {draw: 2}}, {ruin: silver}]}
  - {desert: [{city: {gem: 1}}, {city: {fortress: 2}}]}
  - {desert: [{city: {convert: 1, step: 1}}, {ruin: silver}]}
  - {forest: [{city: {clone: 1}}, {ruin: silver}]}
  - {forest: [{city: {ranged: 1}}, {ruin: silver}]}
  - {forest: [{ruin: silver}, {ruin: silver}]}
  - {forest: [{city: {triple: 1}}]}
  - {forest: [{city: {gem: 1}}, {ruin: silver}]}
  - {forest: [{city: {warrior: 1}}, {city: {move: 2}}]}
  - {forest: [{city: {step: 2}}, {ruin: silver}]}
  - {swamp: [{city: {flight: 1, step: 1}}, {ruin: silver}]}
  - {swamp: [{ruin: silver}, {ruin: silver}]}
  - {swamp: [{city: {gem: 1}}, {ruin: silver}]}
  - {swamp: [{city: {refresh: 1, draw: 1}}, {ruin: silver}]}
  - {swamp: [{city: {step: 2}}, {city: {attack: 1}}]}
  - {swamp: [{city: {clone: 1}}]}
  - {swamp: [{city: {draw: 2}}, {ruin: silver}]}
  - {mountain: [{city: {gem: 1, step: 1}}, {ruin: silver}]}
  - {mountain: [{city: {triple: 1}}, {ruin: silver}]}
  - {mountain: [{city: {attack: 1, fortress: 1}}, {ruin: silver}]}
  - {mountain: [{city: {flight: 2}}, {ruin: silver}]}
  - {mountain: [{city: {gem: 1}}, {city: {step: 2}}]}
  - {mountain: [{ruin: silver}, {ruin: silver}]}
  - {mountain: [{city: {clone: 1, fortress: 1}}, {ruin: silver}]}

# The hex that touches one borderland, the hex that touches two, and the capital behind them.
homelands:
  common:
    - {forest: [{ruin: bronze}]}
    - {desert: [{city: {step: 1}}]}
    - {desert: [{city: {move: 1}}]}
  red:
    - {mountain: [{ruin: silver}]}
    - {desert: [{city: {attack: 1, step: 1}}]}
    - {desert: [{city: {move: 1}}]}
  emerald:
    - {forest: [{ruin: bronze}]}
    - {forest: [{city: {step: 1}}]}
    - {forest: [{city: {move: 1}}]}
  purple:
    - {swamp: [{ruin: silver}]}
    - {desert: [{city: {step: 1}}]}
    - {desert: [{city: {move: 2}}]}
  golden:
    - {desert: [{ruin: silver}]}
    - {desert: [{city: {step: 1}}]}
    - {desert: [{city: {move: 1}}]}
  coral:
    - {swamp: [{ruin: silver}]}
    - {desert: [{city: {step: 1, move: 1}}]}
    - {desert: [{city: {move: 1}}]}
  celestial:
    - {mountain: [{ruin: bronze}]}
    - {mountain: [{city: {fortress: 1}}]}
    - {mountain: [{city: {flight: 1}}]}

tokens:
  bronze:
    - {count: 4, gain: {move: 2}}
    - {count: 4, gain: {step: 2}}
    - {count: 4, gain: {gem: 1}}
    - {count: 4, gain: {attack: 1}}
    - {count: 4, gain: {warrior: 1}}
  silver:
    - {count: 4, gain: {flight: 2}}
    - {count: 4, gain: {triple: 1}}
    - {count: 4, gain: {gem: 1, step: 1}}
    - {count: 4, gain: {attack: 1, move: 1}}
    - {count: 4, gain: {clone: 1, fortress: 1}}
    - {count: 4, gain: {draw: 2, step: 1}}
    - {count: 4, gain: {ranged: 1, step: 2}}
    - {count: 4, gain: {generate: 1}}
    - {count: 4, gain: {refresh: 2, draw: 2}}
    - {count: 4, gain: {gem: 1, move: 1}}
  gold:
    - {count: 2, gain: {gem: 2, step: 1}}
    - {count: 2, gain: {technology: 1}}
    - {count: 2, gain: {generate: 1, gem: 1}}
    - {count: 2, gain: {triple: 2}}
    - {count: 2, gain: {clone: 2}}
    - {count: 2, gain: {attack: 2, flight: 1}}

# The four decks of advanced technologies. `gems` are the points that a card scores.
cards:
  1:
    scouts: {gems: 2, slots: [green, any], gain: {move: 3}}
    roads: {gems: 2, slots: [green], bonus: {move: {move: 1}}}
    cavalry: {gems: 2, slots: [green, red], gain: {move: 2, attack: 1}}
    airships: {gems: 2, slots: [green], instead: {move: {flight: 1}}}
    gliders: {gems: 2, slots: [green, any], gain: {flight: 2}}
    pathfinders: {gems: 2, slots: [any], gain: {move: 1}}
    archers: {gems: 2, slots: [red], gain: {ranged: 1}}
    catapults: {gems: 2, slots: [red, any], gain: {ranged: 2, move: 1}}
    arsenal: {gems: 2, slots: [red, any], bonus: {attack: {attack: 1}}}
    phalanx: {gems: 2, slots: [red, any], gain: {attack: 1, fortress: 2}}
    war-drums: {gems: 2, slots: [green, any], dawn: {move: 1}}
    raiders: {gems: 2, slots: [red, yellow], gain: {attack: 1, gem: 1}}
    griffins: {gems: 2, slots: [green, red, any], gain: {flight: 2, attack: 2}}
    siege-towers: {gems: 2, slots: [red, red], gain: {attack: 2, move: 1}}
    ambush: {gems: 2, slots: [red, any], gain: {move: 2, rivals: warrior}}
    war-banners: {gems: 2, slots: [red, purple], gain: {attack: 1, clone: 1}}
  2:
    diplomacy: {gems: 2, slots: [yellow, any], gain: {gem: 1, fortress: 2}}
    outposts: {gems: 2, slots: [purple, any], gain: {clone: 1, fortress: 1}}
    caravans: {gems: 2, slots: [yellow, green], gain: {gem: 1, move: 2}}
    mint: {gems: 2, slots: [yellow, yellow], gain: {gem: 2}}
    bazaar: {gems: 2, slots: [yellow, any], gain: {convert: 1, draw: 2}}
    banking: {gems: 2, slots: [yellow, any], bonus: {gem: {gem: 1}}}
    tribute: {gems: 2, slots: [yellow, any], gain: {gem: 1, rivals: gem}}
    smugglers: {gems: 2, slots: [yellow], gain: {pay: gem, generate: 1, move: 2}}
    granaries: {gems: 2, slots: [purple, any], gain: {warrior: 2}}
    garrison: {gems: 2, slots: [purple], gain: {fortress: 2, step: 1}}
    ramparts: {gems: 2, slots: [purple], dawn: {fortress: 2, ranged: 1}}
    colonies: {gems: 2, slots: [purple, green], gain: {clone: 1, move: 1}}
    twin-springs: {gems: 2, slots: [purple], bonus: {warrior: {warrior: 1}}}
    mercenaries: {gems: 2, slots: [yellow], gain: {pay: gem, clone: 1, attack: 2}}
    festivals: {gems: 2, slots: [purple, yellow], gain: {warrior: 1, gem: 1}}
    watchfires: {gems: 2, slots: [purple], bonus: {fortress: {step: 2}}}
  3:
    alchemy: {gems: 2, slots: [blue, any], gain: {convert: 1, step: 2}}
    library: {gems: 2, slots: [blue, any], gain: {technology: 1}}
    observatory: {gems: 2, slots: [blue], gain: {draw: 2, step: 1}}
    academy: {gems: 2, slots: [blue, orange], gain: {technology: 1, step: 1}}
    workshops: {gems: 2, slots: [orange, any], gain: {step: 3}}
    aqueducts: {gems: 2, slots: [orange], dawn: {step: 2}}
    printing: {gems: 2, slots: [orange], bonus: {step: {step: 2}}}
    clockwork: {gems: 2, slots: [orange], gain: {draw: 2, move: 1}}
    spies: {gems: 2, slots: [blue], gain: {pay: gem, spy: 1}}
    sabotage: {gems: 2, slots: [any, any], gain: {step: 2, rivals: regress}}
    prophecy: {gems: 2, slots: [blue], dawn: {draw: 1}}
    apprentices: {gems: 2, slots: [orange], gain: {step: 2}}
    lenses: {gems: 2, slots: [blue, red], gain: {ranged: 1, draw: 2}}
    inventors: {gems: 2, slots: [orange, blue], gain: {generate: 1, step: 3}}
    mathematics: {gems: 2, slots: [orange, any, any], gain: {triple: 2, step: 1}}
    propaganda: {gems: 2, slots: [blue, yellow], gain: {gem: 2, rivals: regress}}
  4:
    crucible: {gems: 2, slots: [grey, any], gain: {gem: 1}}
    salvage: {gems: 2, slots: [grey], gain: {move: 1, or: [{step: 1}]}}
    compost: {gems: 2, slots: [grey, purple], gain: {warrior: 1, step: 1}}
    furnace: {gems: 2, slots: [grey], gain: {pay: waste, step: 1}}
    prisms: {gems: 2, slots: [any], gain: {convert: 1, draw: 1}}
    rebirth: {gems: 2, slots: [grey, any], gain: {pay: waste, warrior: 1, refresh: 1}}
    sacrifice: {gems: 3, slots: [grey], gain: {pay: cube, gem: 1}}
    golems: {gems: 2, slots: [grey, grey], gain: {clone: 1, attack: 1}}
    ley-lines: {gems: 2, slots: [grey, green], gain: {flight: 2}}
    fountain: {gems: 2, slots: [grey, any, any], gain: {generate: 1}}
    quarry: {gems: 2, slots: [grey, orange], gain: {orange: 1, step: 3}}
    scrap-armour: {gems: 2, slots: [grey, any], gain: {attack: 1, fortress: 2}}
    purification: {gems: 2, slots: [blue, any], gain: {pay: waste, gem: 1}}
    blight: {gems: 2, slots: [grey, any], gain: {step: 2, rivals: cube}}
    hourglass: {gems: 2, slots: [grey, any], dawn: {refresh: 1, draw: 1}}
    relics: {gems: 2, slots: [purple, any], gain: {pay: warrior, gem: 2}}

# Limits
#   counts   12 to 99 `cubes` of a colour; 0 to 99 `waste`; 9 to 30 `warriors`; 0 to 30 `fortresses`
#   base     1 to 3 slots a line; 1 to 3 gains, of 1 to 9 each
#   peoples  a tile has a `trait`, `gems`, `cards`, a `line`, or a `power`, which a reset refills
#            if it has `renews: true`
#   maps     no place twice
#   hexes    two sites at most; a city in each capital; an id is the entry's number, as in border-7
#   tokens   enough for any map; an id is the entry's number, as in gold-2
#   cards    up to 99 a deck, under any ids; a card or a tile may have a `name` and a `picture`;
#            their icons and sentences are made from their entries
