### Garden Nation: the editor of components.

edit-territories = Territories
edit-cost-of = Cost, { $area }
edit-click-terrain = Click to change the terrain: { $area }.
edit-click-cost = Click to raise the cost: { $area }.
edit-cost-stands-in = This cost is a stand-in: { $area }.
edit-projects = Projects
edit-building = Building
edit-floors = Fewest floors
edit-floors-count =
    { $count ->
        [0] Empty
        [one] { $count } floor
       *[other] { $count } floors
    }
edit-beside = Next to
edit-add-beside = Add an adjacent area
edit-where = Territory
edit-where-name =
    { $where ->
        [central] The central one
        [outer] An outer one
       *[any] Any
    }
edit-missions = Missions
edit-tally = Scores for
edit-tally-name =
    { $tally ->
        [building] Each building
        [territory] Each territory with such a building
        [majority] The majority in two territories
       *[floor] Each floor
    }
edit-majority-points = For one of the two, then for both.
edit-tables = Floors and turns
edit-floors-each = { $players } players: floors each
edit-track = { $players } players: actions by turn
edit-inhabitants = Inhabitants at the start
edit-first-player = First player
edit-other-players = The others
edit-scale = Points for inhabitants
edit-scale-about = Each step gives a number of inhabitants, then the points scored at the end from that number upwards.
edit-from-inhabitants = From
edit-add-step = Add a step
edit-ploys = Ploys for each player
edit-roofs = Roofs
edit-tokens = Tokens of each terrain
