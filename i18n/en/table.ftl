### The table, in every game.

turn-of = { $who }’s turn
game-ended = Game over
# Under the number of the round.
last-one = the last
seat-asked = May still answer.
hide-log = Hide the log
winners =
    { $count ->
        [one] { $who } wins!
       *[other] { $who } share the victory!
    }

## What to do now.

do-choose = Choose what to put here.
do-end-turn = Happy with that? End your turn, or undo.
do-continue = Have a look, then press Continue.
do-answer = Answer the question to go on.
do-watch = Watch what happens, or skip ahead.
do-nothing = Nothing to decide here: play goes on.
do-wait = { $who } is playing…

## Buttons, at most 20 letters.

end-turn = End turn
put-back = Put back
skip = Skip
go-back = Go back
# Agrees to a question. The action is a button’s label, such as Pass.
anyway = { $action } anyway
keep-playing = Keep playing
undo-anyway = Undo anyway
undo-title = Undo past a revealed card?
undo-reveals = You have seen what was drawn. The same moves will draw the same things again.

# A line of the log that would stand several times in a row.
repeated = { $line } (×{ $count })

## Words that several games share.

supply-title = Common supply
left-in-supply = Left in the supply: { $count }.
aid-title = How to score
last-round = Last round
final-count = Final count
button-pass = Pass

## Secrets.

secrets = Secrets
secrets-hidden = Hidden secrets
secrets-hidden-about = Each player looks at their own while the others look away.
secrets-open = Open secrets
secrets-open-about = Everyone sees everything. Good for learning together.
curtain-title = Pass the computer to { $who }
curtain-text = This choice is secret. Others, look away.
curtain-lift = Show me
look-away = Others, look away
look-away-text = { $who }, choose your secret again to open it. It stays open until you have made your move.
secret-open = Secret open: only { $who } may look. Esc closes it.
take-over-title = Take over { $who }’s seat?
take-over-text = You will be able to see this seat’s secrets. The log will say that a person has taken it over.
take-over = Take it over
seat-taken-over =
    { $by ->
        [computer] The computer takes over a seat, as { $who }.
       *[person] A person takes over from the computer, as { $who }.
    }
seat-resigned = { $who } resigns. The computer plays on in that seat.
table-stopped = The table agrees to stop, and to count as things stand.
secret-hint = On your turn, click here to look.
tie-is-shared = Tied on points.
rounds-run-out = This game has gone on long enough: it ends with this round.
do-consult = You are looking at { $who }’s board. Click that panel again to go back.
bot-failed = { $who } could not work out a move, so the easy computer made this one.

## Watching a table of computers.

pause = Pause
resume = Resume
one-move = One step
do-paused = Paused. Go on one step at a time, or resume.
