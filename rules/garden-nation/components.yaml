# Garden Nation, by Nathalie and Rémi Saunier: the components.
#
# A save carries the components that it was played with, so a change here breaks no game.

game: garden-nation

# The terrain and the cost of each area: the centre, then clockwise from the north-west.
territories:
  1: [{bramble: 5}, {green: 4}, {green: 4}, {yellow: 4},
      {yellow: 3}, {red: 5}, {red: 1}]
  2: [{yellow: 3}, {yellow: 2}, {red: 4}, {green: 4},
      {bramble: 5}, {red: 3}, {green: 5}]
  3: [{red: 3}, {green: 3}, {red: 4}, {yellow: 4},
      {bramble: 5}, {green: 1}, {yellow: 3}]
  4: [{green: 3}, {yellow: 4}, {red: 5}, {bramble: 5},
      {green: 1}, {red: 4}, {yellow: 3}]
  5: [{green: 4}, {red: 3}, {yellow: 5}, {red: 2},
      {yellow: 3}, {bramble: 5}, {green: 3}]
  6: [{red: 4}, {green: 3}, {yellow: 4}, {yellow: 4},
      {red: 3}, {green: 3}, {bramble: 5}]
  7: [{yellow: 5}, {green: 5}, {red: 4}, {green: 3},
      {yellow: 1}, {bramble: 5}, {red: 3}]

# For 2, 3 and 4 players: the floors of each, and the actions on each space of the turn track.
tables:
  2: {floors: 20, track: [1, 2, 2, 2]}
  3: {floors: 17, track: [1, 2, 2]}
  4: {floors: 14, track: [1, 2, 2, 2]}

inhabitants: {first_player: 38, others: 35}
ploys: 4
roofs: 18
# Of each terrain.
bramble_tokens: 3

# The points at the end, from so many inhabitants upwards.
inhabitant_points: {1: -30, 2: -20, 4: -10, 6: -5, 8: -3, 10: 0, 11: 1, 14: 2, 17: 3, 20: 4,
                    23: 5, 26: 6, 29: 7, 32: 8, 35: 9, 38: 10}

# `building` is a terrain with the fewest floors that will do. Each entry of `beside` is another
# area adjacent to it, where 0 floors means that it is empty.
projects:
  - {name: infirmary, points: 4, building: {yellow: 2}, beside: [{green: 0}]}
  - {name: infirmary, points: 4, building: {yellow: 2}, beside: [{red: 0}]}
  - {name: sacred-place, points: 4, building: {green: 2}, beside: [{yellow: 0}]}
  - {name: sacred-place, points: 4, building: {green: 2}, beside: [{red: 0}]}
  - {name: fortress, points: 4, building: {red: 2}, beside: [{yellow: 0}]}
  - {name: fortress, points: 4, building: {red: 2}, beside: [{green: 0}]}

  - {name: herbalist, points: 3, building: {yellow: 2}, territory: outer}
  - {name: house, points: 3, building: {green: 2}, territory: outer}
  - {name: prison, points: 3, building: {red: 2}, territory: outer}

  - {name: forge, points: 3, building: {yellow: 1}, beside: [{yellow: 1}]}
  - {name: terraced-houses, points: 3, building: {green: 1}, beside: [{green: 1}]}
  - {name: outpost, points: 3, building: {red: 1}, beside: [{red: 1}]}

  - {name: windmill, points: 5, building: {yellow: 2}, beside: [{yellow: 1}]}
  - {name: sanctuary, points: 5, building: {green: 2}, beside: [{green: 1}]}
  - {name: bunker, points: 5, building: {red: 2}, beside: [{red: 1}]}

  - {name: power-station, points: 7, building: {yellow: 3}, territory: central}
  - {name: apartments, points: 7, building: {green: 3}, territory: central}
  - {name: radio-tower, points: 7, building: {red: 3}, territory: central}

  - {name: reservoir, points: 11, building: {yellow: 2}, beside: [{green: 1}, {red: 1}]}
  - {name: temple, points: 11, building: {green: 2}, beside: [{yellow: 1}, {red: 1}]}
  - {name: air-base, points: 11, building: {red: 2}, beside: [{yellow: 1}, {green: 1}]}

# A mission scores for each floor, each building or each territory that has such a building,
# roofed ones aside; or for the sole majority in one and in both of two territories.
missions:
  - {name: post-office, count: 2, points: 1, each: floor, terrain: yellow}
  - {name: cabaret, count: 2, points: 1, each: floor, terrain: green}
  - {name: barracks, count: 2, points: 1, each: floor, terrain: red}
  - {name: market, count: 2, points: 3, each: building, terrain: yellow, floors: 2}
  - {name: sculpture, count: 2, points: 3, each: building, terrain: green, floors: 2}
  - {name: watchtower, count: 2, points: 3, each: building, terrain: red, floors: 2}
  - {name: belfry, count: 3, points: 7, each: territory, floors: 3}
  - {name: observatory, count: 2, points: 11, each: territory, floors: 4}
  - {name: control, territories: [1, 3], points: [4, 12]}
  - {name: control, territories: [2, 4], points: [4, 12]}
  - {name: control, territories: [3, 5], points: [4, 12]}
  - {name: control, territories: [4, 6], points: [4, 12]}
  - {name: control, territories: [5, 7], points: [4, 12]}
  - {name: control, territories: [6, 1], points: [4, 12]}
  - {name: control, territories: [7, 2], points: [4, 12]}

# Limits
#   territories        costs from 1 to 9; `stand_in: true` on an area marks its cost as uncertain
#   tables             1 to 49 floors; 1 to 3 actions a turn; 4, 3 and 4 turns
#   inhabitants        10 to 99
#   ploys              0 to 9 for each player
#   roofs              0 to 49, and so for bramble_tokens
#   inhabitant_points  1 to 20 steps
#   projects           up to 4 floors; either up to two areas `beside`, or a `territory` (central,
#                      outer); any `name`, and an `id` and a `picture` if you wish
#   missions           named likewise; 1 to 3 copies; 16 cards or more; either `territories`, or
#                      `each` (floor, building, territory) with its `terrain` and `floors`
