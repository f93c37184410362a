# The First Sparks, by Friedemann Friese: the components.
#
# `stand_in: true` marks a component whose printed face we do not know, and have designed.
# A save carries the components that it was played with, so a change here breaks no game.

game: first-sparks

starting_food: 7

# What one token is worth, how many the box has, and how many are in stock at the start.
foods:
  berries: {worth: 2, tokens: 18, opening: 4}
  fish: {worth: 3, tokens: 20, opening: 2}
  bears: {worth: 3, tokens: 18, opening: 3}
  mammoths: {worth: 4, tokens: 12, opening: 2}

# A tile lies with one hexagon to the west and one to the east. `players` is the fewest that use it.
#   space      the corner (n or ne) of one of the three spaces; the others follow from it
#   mountains  the sides (nw, ne, e, se, sw, w) that show a mountain
#   ridges     the corners (n, ne, se, s, sw, nw) to which a mountain runs between two spaces
tiles:
  1:
    west: {food: berries, space: n, mountains: [sw], ridges: [ne]}
    east: {food: bears, space: ne, ridges: [se]}
    stand_in: true
  2:
    west: {food: berries, space: ne, ridges: [sw]}
    east: {food: mammoths, space: n, mountains: [ne], ridges: [s]}
    stand_in: true
  3:
    west: {food: fish, space: n, mountains: [nw], ridges: [s]}
    east: {food: bears, space: n, mountains: [se]}
    stand_in: true
  4:
    west: {food: fish, space: ne, ridges: [n]}
    east: {food: mammoths, space: ne, mountains: [sw], ridges: [se]}
    stand_in: true
  5:
    west: {food: berries, space: n, mountains: [e]}
    east: {food: fish, space: ne, mountains: [ne], ridges: [sw]}
    players: 4
    stand_in: true
  6:
    west: {food: bears, space: ne, mountains: [se], ridges: [n]}
    east: {food: mammoths, space: n, ridges: [ne]}
    players: 5
    stand_in: true

# For each number of players:
#   market    how many cards each of its two rows holds
#   without   the cards that stay in the box, and `boxed` how many more do, unseen
#   on_top    a card that goes on top of the deck
#   resupply  berries, fish, bears and mammoths, before one more for each hunting area
#   map       the ready-made landscape: the cells of each tile's west and east hexagons
#   starts    the spaces suggested on it, for the first member placed, the second, and so on
tables:
  2:
    market: 3
    without: [10, 11, 15, 20, 24, 26, 33, 39]
    boxed: 2
    resupply: [2, 1, 0, 0]
    map: {1: [i9, j9], 4: [i10, j10], 2: [k10, k9]}
    starts: [j10nw, i9se, j9s]
  3:
    market: 4
    boxed: 6
    resupply: [3, 2, 1, 1]
    map: {1: [i9, j9], 4: [i10, j10], 2: [k10, k9]}
    starts: [j10nw, i9se, j9s]
  4:
    market: 4
    boxed: 3
    resupply: [4, 2, 1, 1]
    map: {2: [i9, j9], 3: [j8, k8], 5: [l8, k9], 1: [j10, i10]}
    starts: [i9ne, j9se, j8se, i10n]
  5:
    market: 4
    resupply: [5, 3, 2, 1]
    map: {3: [j9, k9], 2: [k8, j8], 4: [l8, l9], 6: [j10, k10], 1: [i9, i10]}
    starts: [k8sw, l8sw, i10n, l9n, j10ne]
  6:
    market: 4
    on_top: 15
    resupply: [6, 4, 3, 1]
    map: {3: [j9, k9], 2: [k8, j8], 1: [i9, i10], 6: [j10, k10], 4: [l8, m8], 5: [l9, l10]}
    starts: [k9n, k8sw, l9nw, j9sw, j10ne, m8nw]

# The technologies, by rank. Herbs and fields bring so many `crops`. For another tool, `takes` is
# the stock needed for its first token, for its second, and so on: [1, 4, 7] takes one token
# from a stock of 1 to 3, two from 4 to 6, and three from 7.
cards:
  1: {kind: herbs, crops: 1}
  2: {kind: herbs, crops: 1}
  3: {kind: herbs, crops: 1}
  4: {kind: herbs, crops: 1}
  5: {kind: herbs, crops: 1}
  6: {kind: herbs, crops: 1}
  7: {kind: basket, price: 3, takes: [1, 7], stand_in: true}
  8: {kind: rod, price: 3, takes: [1], stand_in: true}
  9: {kind: fire, price: 3, stand_in: true}
  10: {kind: field, price: 3, crops: 3, stand_in: true}
  11: {kind: bow, price: 3, takes: [1, 7], stand_in: true}
  12: {kind: spear, price: 3, takes: [1], stand_in: true}
  13: {kind: field, price: 3, crops: 3, stand_in: true}
  14: {kind: bow, price: 3, takes: [1, 6], stand_in: true}
  15: {kind: fire, price: 3, stand_in: true}
  16: {kind: basket, price: 4, takes: [1, 4, 7], stand_in: true}
  17: {kind: rod, price: 5, takes: [1, 7], stand_in: true}
  18: {kind: plough, price: 3, stand_in: true}
  19: {kind: field, price: 6, crops: 5, stand_in: true}
  20: {kind: bow, price: 6, takes: [1, 4], stand_in: true}
  21: {kind: sled, price: 3, stand_in: true}
  22: {kind: basket, price: 6, takes: [1, 3, 6], stand_in: true}
  23: {kind: spear, price: 7, takes: [1, 4], stand_in: true}
  24: {kind: speech, price: 4, stand_in: true}
  25: {kind: rod, price: 7, takes: [1, 3], stand_in: true}
  26: {kind: speech, price: 4, stand_in: true}
  27: {kind: bow, price: 7, takes: [1, 2], stand_in: true}
  28: {kind: intelligence, price: 2, stand_in: true}
  29: {kind: field, price: 8, crops: 6, stand_in: true}
  30: {kind: spear, price: 9, takes: [1, 3], stand_in: true}
  31: {kind: basket, price: 9, takes: [1, 2, 4, 8], stand_in: true}
  32: {kind: rod, price: 9, takes: [1, 3, 7], stand_in: true}
  33: {kind: basket, price: 9, takes: [1, 2, 3, 6], stand_in: true}
  34: {kind: field, price: 10, crops: 7, stand_in: true}
  35: {kind: spear, price: 11, takes: [1, 3, 8], stand_in: true}
  36: {kind: basket, price: 11, takes: [1, 2, 4, 6, 9], stand_in: true}
  37: {kind: rod, price: 11, takes: [1, 2, 4], stand_in: true}
  38: {kind: bow, price: 11, takes: [1, 2, 4], stand_in: true}
  39: {kind: field, price: 12, crops: 8, stand_in: true}
  40: {kind: spear, price: 13, takes: [1, 2, 5], stand_in: true}
  41: {kind: field, price: 13, crops: 9, stand_in: true}

# Limits
#   starting_food  0 to 99
#   foods          `worth` 1 to 9; 1 to 30 `tokens`; an `opening` stock of at most that many
#   tiles          numbers from 1 to 99
#   tables         rows of 2 to 4 cards; a tile a player, and 3 for two
#   cards          ranks and prices from 1 to 99; 1 to 5 tokens in `takes`; herbs for every player
#                  and, if you wish, a `name` and a `picture`
