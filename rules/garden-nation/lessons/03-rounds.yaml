lesson: garden-nation
title: {en: Turns and rounds, fr: Tours et manches}
icon: garden-nation/hedgehog-azagayahs
basic: true
position:
  players: 4
  tiles: {c: {territory: 3}, nw: {territory: 6}, ne: {territory: 1}, e: {territory: 5},
          se: {territory: 2}, sw: {territory: 7}, w: {territory: 4}}
  round: 3
  order: [1, 0]
  crane: 4
  inhabitants: [12, 29, 27, 30]
  projects: [temple, apartments, power-station, reservoir]
  missions: [[belfry, market], [cabaret, barracks], [sculpture, observatory],
             [post-office, watchtower]]
  board: {t4c: {owner: 0}, t4nw: {owner: 1}, t3e: {owner: 0, floors: 2}, t3c: {owner: 1},
          t1w: {owner: 1}, t5nw: {owner: 2}, t2c: {owner: 2}, t7se: {owner: 3}, t6nw: {owner: 3},
          t6e: {owner: 2}, t7e: {owner: 3}}
steps:
  - say:
      en: "In a round, everyone has one turn. Each mallet is an action: the first player has one,
           the others two. Blue went first, and you are second."
      fr: "Dans une manche, chacun joue un tour. Chaque maillet est une action : le premier joueur
           en a une, les autres deux. Bleu a commencé, et c'est à vous."
    point: turn-track
  - say:
      en: "When the round ends, each territory gives 2 inhabitants to whoever has the most floors
           there, or 1 each in a tie. The badges under its number show who leads: here, you and
           Blue are tied."
      fr: "En fin de manche, chaque territoire donne 2 habitants à qui y a le plus d'étages, ou 1 à
           chaque ex æquo. Les insignes, sous son numéro, montrent qui mène : ici, Bleu
           et vous êtes à égalité."
    point: t4
    lens: leaders
  - say:
      en: "Take the lead here, with a floor that also sends the crane to the middle territory."
      fr: "Prenez la tête ici, avec un étage qui envoie aussi la grue au territoire du milieu."
    do: floor t4c
    wrong:
      en: "You would lead, but the crane would not go to the middle."
      fr: "Vous seriez en tête, mais la grue n'irait pas au milieu."
    hint:
      en: "The middle area sends her to the middle: raise your own building."
      fr: "La case du milieu l'envoie au milieu : élevez votre propre bâtiment."
  - say:
      en: "You are short of inhabitants. Instead of building, an action can abandon a building in
           the crane's territory. Try it on Blue's."
      fr: "Vous manquez d'habitants. Au lieu de bâtir, vous pouvez consacrer une action à abandonner
           un bâtiment du territoire de la grue. Essayez avec celui de Bleu."
    point: [abandon, t3c]
    try: abandon t3c
  - say:
      en: "Abandon yours. You get its floors back, and TWICE the inhabitants that they cost: 4 and 5
           make 9, so you get 18. The crane then moves, just as if you had built there."
      fr: "Abandonnez le vôtre. Vous reprenez ses étages, et le DOUBLE de leur coût en habitants : 4
           et 5 font 9, vous en recevez donc 18. La grue se déplace ensuite comme si vous y aviez
           bâti."
    point: [abandon, t3e]
    do: abandon t3e
  - say:
      en: "Your actions are spent, and it is you who choose the next player, among those yet to
           play: not Blue, then. Click Purple, and watch the round finish."
      fr: "Vos actions sont jouées, et c'est vous qui désignez le suivant, parmi ceux qui n'ont pas
           encore joué : pas Bleu, donc. Cliquez sur Violet, et regardez la manche
           s'achever."
    point: seat-2
    do: seat-2
  - play: [floor t5e, floor t5se, floor t2nw, floor t6se]
  - say:
      en: "The territories have paid out: that is territory control. It brings inhabitants, not
           points, and territory 4 brought you 2."
      fr: "Voilà le contrôle des territoires. Il rapporte des habitants, pas des points : le
           territoire 4 vous en a donné 2."
    point: [t4, panel-0-inhabitants]
  - say:
      en: "With two players, you alternate, twice each in a round: 1 action, then 2, 2 and 2.
           However many play, whoever is last also opens the next round, and so has three actions in
           a row."
      fr: "À deux, on alterne, deux fois chacun par manche : 1 action, puis 2, 2 et 2. Quel que soit
           le nombre de joueurs, le dernier ouvre aussi la manche suivante, et enchaîne donc trois
           actions."
    point: turn-track
  - say:
      en: "If you cannot build in the crane's territory, because it is full or too costly, you are
           not stuck: she may go on for free, by number, to the next territory where you can. Lesson
           7 shows how."
      fr: "Impossible de bâtir dans le territoire de la grue, faute de place ou d'habitants ? Elle
           peut alors avancer gratuitement, en suivant les numéros, jusqu'au premier territoire où
           vous le pouvez. La leçon 7 le montre."
    point: crane
  - say:
      en: "A turn: build or abandon for each mallet, then name the next player. You may not skip an
           action while you can build. A round: everyone's turns, then territory control."
      fr: "À votre tour : bâtir ou abandonner, une fois par maillet, puis désigner le suivant. On ne
           passe pas tant qu'on peut bâtir. Une manche : chacun joue, puis vient le contrôle des
           territoires."
