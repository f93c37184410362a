## The scores on a panel. Each caption has room for some eight letters.

score-projected = if ended
score-banked = so far
score-leads = Leads
score-leader = { $who } is in the lead.
lead-why = { $who } leads: { $parts }.
lead-by-tie = { $why } { $tie }
lead-part = { $name } ({ $points })
lead-tied = { $who } share the lead.
standing-projected =
    { $count ->
        [one] { $who }: { $count } point if the game ended now, { $banked } so far
       *[other] { $who }: { $count } points if the game ended now, { $banked } so far
    }

## Lenses, which annotate the board.

lens-off = No lens
lens-button = Lens: { $name }

## The last line of a tooltip.

look-up-key = Press D for the rule: { $page }
