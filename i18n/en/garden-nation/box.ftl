### Garden Nation: what is shown before a game begins. These ids are loaded with every game's, hence their prefix.

garden-title = Garden Nation
garden-tagline = Build a tiny city in a forgotten garden.
garden-people =
    { $people ->
        [mecass] Mecass
        [pterygotes] Pterygotes
        [sylphens] Sylphens
       *[azagayahs] Azagayahs
    }
# A rival's name in the lessons.
garden-people-colour =
    { $people ->
        [mecass] Blue
        [pterygotes] Purple
        [sylphens] Turquoise
       *[azagayahs] Orange
    }
garden-people-about = All four peoples play by the same rules.

## How to win.

garden-aim-build = Pay inhabitants to lay floors in the crane’s territory.
garden-aim-crane = The area that you choose points to where the crane goes next.
garden-aim-score = Score by completing the projects on offer, and your two secret missions.
garden-aim-abandon = Short of inhabitants? Abandoning a building gives back twice its cost.
garden-aim-end = The last round is the one in which someone lays their last floor.
