### Höyük: the goals of its puzzles, and the ideas on which they turn.

## What is asked, what is reached, and how it is counted.

goal-demand =
    { $measure ->
        [leads] Hold { $count } leads in the village.
        [block] { $count ->
            [one] Lead an aspect in a shared block.
           *[other] Lead { $count } aspects in a single block.
        }
        [rival-leads] { $count ->
            [0] Leave the other clans no lead at all.
            [one] Leave the other clans only one lead in all.
           *[other] Leave the other clans only { $count } leads in all.
        }
        [families] { $count ->
            [one] Make your largest families worth a point in the final count.
           *[other] Make your largest families worth { $count } points in the final count.
        }
       *[sets] { $count ->
            [one] Score a point with your cards.
           *[other] Score { $count } points with your cards.
        }
    }

goal-figure =
    { $measure ->
        [leads] Your leads: { $count }.
        [block] Aspects that you lead in your best block: { $count }.
        [rival-leads] The other clans’ leads: { $count }.
        [families] Points for your largest families: { $count }.
       *[sets] Points scored with cards: { $count }.
    }

goal-tip =
    { $measure ->
        [leads] Each aspect of each shared block is a lead of its own, as long as its deck has cards. See where you are level, or one behind.
        [block] Only a shared block has leads. Find the one in which your pieces can turn the most aspects.
        [rival-leads] A clan loses a lead when you pass it, or when a tie stands. See which leads hang by one piece.
        [families] In each block, only the largest family scores: a point a house. Storeys break a tie.
       *[sets] A card either builds or joins a set, and each family plays only one card.
    }

## A hint that gives no move away, and the explanation at the end.

idea-nudge =
    { $idea ->
        [tie-break] You do not always need more pieces than your rival.
        [join] Look at the gaps between your own houses.
        [move-in] Look at the blocks in which you do not live yet.
        [level] A lead can be taken away without being won.
        [foundation] One of your pieces has nowhere useful to stand yet.
        [storey] A house need not go on the ground.
        [card] Cards do more than score.
        [overtake] Count the pieces where the race is close.
       *[first] Look for what a shared block lacks.
    }

idea-moral =
    { $idea ->
        [tie-break] Two-storey houses break ties. Where you cannot have more, have as many, and stand higher.
        [join] A house between two of your families makes them one, and all its houses then count together.
        [move-in] One house takes you into a rival’s block. Whatever is scarce there is then cheap to lead.
        [level] A tie that storeys do not break gives nobody the card. Drawing level is enough to take it from a rival.
        [foundation] Order matters: the new house comes first, and carries the piece that wins the lead.
        [storey] A second storey needs no free cell. It settles ties in its block, and is an aspect of its own beyond the basic game.
        [card] A card can build. Just before the inspection, the piece can win the card back, or deny one to a rival.
        [overtake] A piece does most where the count is close. Where you are far ahead or far behind, it changes nothing.
       *[first] Where nobody has built an aspect yet, a single piece takes the lead.
    }
