# Höyük, by Pierre Canuel: the components.
#
# `stand_in: true` marks what we designed because its printed face is unknown to us.
# A save carries the components that it was played with, so a change here breaks no game.

game: hoyuk

# The playing area: up to 26 columns and 26 rows.
grid: {columns: 16, rows: 12, stand_in: true}

# The common supply. There is one shaman, and the `houses` option gives each clan's tiles.
supply: {oven: 20, shrine: 20, pen: 40, cattle: 20, villager: 20}

# The points for a set of 1, 2, 3... alike cards. The longest set wakes the clan's power.
set_points: [1, 3, 5, 8, 12]

# Each board has three elements: house, oven, shrine, pen, cattle, villager, shaman or wild.
# At least one is a house, and each mode needs ten boards or more.
construction_boards:
  - {elements: [house, house, pen], count: 3, modes: &all [basic, medium, advanced], stand_in: true}
  - {elements: [house, house, oven], count: 2, modes: *all, stand_in: true}
  - {elements: [house, house, shrine], count: 2, modes: *all, stand_in: true}
  - {elements: [house, house, house], count: 1, modes: *all, stand_in: true}
  - {elements: [house, house, wild], count: 2, modes: *all, stand_in: true}
  - {elements: [house, house, cattle], count: 2, modes: [advanced], stand_in: true}
  - {elements: [house, house, villager], count: 2, modes: [advanced], stand_in: true}
  - {elements: [house, house, shaman], count: 1, modes: [advanced], stand_in: true}

# The cards that each mode adds. They are shuffled apart, onto the decks that the mode adds.
aspect_cards:
  basic:
    cards: {house: 6, oven: 7, shrine: 7, pen: 7, wild: 3}
  medium:
    cards: {house: 2, oven: 4, shrine: 4, pen: 4, wild: 6}
  advanced:
    cards: {cattle: 10, villager: 10}
    stand_in: true

# `strikes` picks every block with the most or the fewest of: houses, storeys (two-storey
# houses), ovens, shrines, pens, cattle or villagers.
# `destroys` takes one or half of each resident's pieces there. A card without it has an
# `effect`: no-cards (the block gives none this round) or shaman-leaves.
catastrophes:
  - {name: bad-season, strikes: {fewest: shrines}, destroys: {one: houses}, modes: *all}
  - {name: bad-season, strikes: {most: shrines}, destroys: {one: houses}, modes: *all}
  - {name: drought, strikes: {fewest: houses}, destroys: {half: cattle}, modes: [advanced]}
  - {name: drought, strikes: {most: houses}, destroys: {half: cattle}, modes: [advanced]}
  - {name: epidemic, strikes: {most: houses}, destroys: {half: villagers}, modes: [advanced]}
  - {name: epidemic, strikes: {fewest: houses}, destroys: {half: villagers}, modes: [advanced]}
  - {name: earthquake, strikes: {fewest: houses}, destroys: {half: houses}, modes: *all}
  - {name: earthquake, strikes: {most: houses}, destroys: {half: houses}, modes: *all}
  - {name: fire, strikes: {most: ovens}, destroys: {half: houses}, modes: *all}
  - {name: fire, strikes: {fewest: ovens}, destroys: {half: houses}, modes: *all}
  - {name: flood, effect: shaman-leaves, modes: [advanced]}
  - {name: flood, effect: shaman-leaves, modes: [advanced]}
  - {name: locusts, strikes: {fewest: houses}, effect: no-cards, modes: *all}
  - {name: locusts, strikes: {most: houses}, effect: no-cards, modes: *all}
  - {name: looters, strikes: {most: houses}, destroys: {half: shrines}, modes: [advanced]}
  - {name: looters, strikes: {fewest: houses}, destroys: {half: shrines}, modes: [advanced]}
  - {name: sacrifice, strikes: {most: pens}, destroys: {one: houses}, modes: *all}
  - {name: sacrifice, strikes: {fewest: pens}, destroys: {one: houses}, modes: *all}
  - {name: tornado, strikes: {most: storeys}, destroys: {one: houses}, modes: *all}
  - {name: tornado, strikes: {fewest: storeys}, destroys: {one: houses}, modes: *all}
  - {name: volcano, strikes: {fewest: houses}, destroys: {half: pens}, modes: [advanced]}
  - {name: volcano, strikes: {most: houses}, destroys: {half: pens}, modes: [advanced]}
  - {name: wolves, strikes: {most: houses}, destroys: {half: ovens}, modes: [advanced]}
  - {name: wolves, strikes: {fewest: houses}, destroys: {half: ovens}, modes: [advanced]}

# Limits
#   grid                 4 to 26 each way
#   supply               0 to 200 of each
#   set_points           1 to 6 numbers, from 0 to 99
#   aspect_cards         0 to 50 of a symbol
#   catastrophes         one card or more in each mode; any `name`, and an `id` and a `picture`
#                        if you wish
