### Garden Nation: what is shown before a game begins. These ids are loaded with every game's, hence their prefix.

garden-title = Petits Peuples
garden-tagline = Bâtissez une cité minuscule dans un jardin oublié.
garden-people =
    { $people ->
        [mecass] Mécass
        [pterygotes] Ptérygotes
        [sylphens] Sylphens
       *[azagayahs] Azagayahs
    }
# A rival's name in the lessons.
garden-people-colour =
    { $people ->
        [mecass] Bleu
        [pterygotes] Violet
        [sylphens] Turquoise
       *[azagayahs] Orange
    }
garden-people-about = Les quatre peuples suivent les mêmes règles.

## How to win.

garden-aim-build = Dépensez des habitants pour poser des étages dans le territoire de la grue.
garden-aim-crane = La case choisie indique où la grue ira ensuite.
garden-aim-score = Marquez en réalisant les projets proposés et vos deux missions secrètes.
garden-aim-abandon = À court d’habitants ? Un bâtiment abandonné rend deux fois son coût.
garden-aim-end = La dernière manche est celle où quelqu’un pose son dernier étage.
