### Hyperborea: the log, and the stories told over the map.

chooses-tile = { $who } chooses { $tile }.
draws-tile = { $who } draws { $tile } by lot.
completes = { $who } completes a line: { $line }.
advances = { $who } advances the { $colour } marker.
gains = { $who } gains { $gains }.
gains-choice = { $who } gains a choice: { $options }.
may-take-gems =
    { $count ->
        [one] { $who } may take a gem that would bring the end.
       *[other] { $who } may take { $count } gems that would bring the end.
    }
declines-gems =
    { $count ->
        [one] { $who } declines the gem, and the game goes on.
       *[other] { $who } declines { $count } gems, and the game goes on.
    }
fizzles = { $who } loses an effect: its price is { $loss }, and there is none to give up.
loses = { $who } loses { $loss }.
uses-power = { $who } uses the people’s power.
dawns = { $line } works for { $who }.
spies = { $who } spies on { $card }.
draws = { $who } draws: { $cubes }.
bags = { $who } puts a cube back in the bag: { $colour }.
generates = { $who } adds { $cubes } to the bag.
converts = { $who } converts a cube from { $old } to { $new }.
steps = { $who }’s { $colour } marker is at level { $level }.
walks = { $who } goes from { $source } to { $target }, for { $spent }.
reveals =
    { $count ->
        [one] { $where } is revealed.
       *[other] { $where } are revealed.
    }
enters =
    { $site ->
        [city] { $who } enters a city at { $where }.
       *[ruin] { $who } explores a ruin at { $where }.
    }
keeps-token = { $who } keeps the token.
discards-token = { $who } discards a token.
uses-token = { $who } uses a ruin token.
strikes =
    { $outcome ->
        [fortress] { $who } destroys a fortress of { $other } at { $where }.
        [ghost] { $who } defeats a ghost at { $where }.
        [raised] { $who } turns a ghost into a warrior at { $where }.
        [trophy] { $who } takes a warrior of { $other } at { $where }, as a trophy.
        [gem] { $who } defeats a warrior of { $other } at { $where }, for a gem.
        [sent-home] { $who } sends a warrior of { $other } from { $where } back to the reserve.
       *[banished] { $who } banishes a ghost at { $where }, from afar.
    }
fortifies = { $who } raises a fortress at { $where }.
recruits =
    { $by ->
        [clone] { $who } clones a warrior at { $where }.
        [free] { $who } has fewer than three warriors, and gets one back at { $where }.
       *[warrior] { $who } recruits a warrior at { $where }.
    }
learns = { $who } learns { $card }.
swaps = { $who } renews a deck: { $deck }.
cards-shown = Now on offer: { $cards }.
resets = { $who } resets.
meets =
    { $objective ->
        [gems] { $who } meets the objective of gems.
        [technologies] { $who } meets the objective of technologies.
       *[warriors] { $who } meets the objective of warriors.
    }
last-turns = { $who } brings the end: each other player has one more turn.
final-rule = The points are counted from their seven sources, one at a time.
tie-broken =
    { $by ->
        [hexes] Tied on points: { $who } controls more hexes, { $own } to { $other }.
        [cubes] Tied on points and hexes: { $who } has more cubes, { $own } to { $other }.
       *[order] Tied on points, hexes and cubes: { $who } is later in turn order.
    }
forgoes = { $who } does without this effect.
lapses = { $who } leaves { $things } unspent: effects end with the turn.
fortresses-expire = { $who }’s fortresses at { $where } fall: they last one round.
loses-warrior = { $who } loses a warrior at { $where }.
choices-count =
    { $count ->
        [one] { $count } choice
       *[other] { $count } choices
    }
