## What a screen reader says.

spoken-pieces = You can pick up: { $names }.
spoken-places = You can choose: { $names }.
spoken-many-places = { $count } places are legal.
spoken-legal = { $what }; legal
spoken-illegal = { $what }; not legal
spoken-refusal = Refused. { $reason }
spoken-button = Space: { $button }
spoken-give-up = P: { $button }

## The settings.

theme = Theme
theme-name =
    { $theme ->
        [light] Light
        [dark] Dark
       *[system] System
    }
text-size = Text size
high-contrast = High contrast
sound = Sound
volume = Volume
mute = Mute

## The sheet of shortcuts.

keyboard = Keyboard
mouse = Mouse
touch = Touch
key-name =
    { $key ->
        [arrows] Arrows
        [enter] Enter
        [space] Space
        [pass] P
        [escape] Esc
        [review] ← → Home End
        [mac-review] ← → fn← fn→
        [menus] Alt
        [mac-menus] ⌃F2
       *[tab] Tab, Shift+Tab
    }
key-use =
    { $key ->
        [arrows] Move within a group, a list or a row of choices.
        [enter] Pick up, put down or choose. On a secret, open or close it.
        [space] Press the gold button, or tick a box.
        [pass] Pass, decline or do without. Space only goes to such a button.
        [escape] Put the piece back, or close a card or a sheet.
        [review] In a review: one turn back or on (one move, with Shift), the start, the end. Page Up and Page Down go by rounds.
        [mac-review] In a review: one turn back or on (one move, with Shift), the start, the end. fn↑ and fn↓ go by rounds.
        [menus] Go to the menus.
        [mac-menus] Go to the menus. The F keys may need fn.
       *[tab] Next or previous group on the table, then the buttons round it.
    }

## A touch screen.

close-up = Close-up
do-close-up = Tap your choice in the close-up, or outside it to go back.
touch-welcome = Tap to click. Press and hold for what hovering shows.
do-confirm = Tap it again to play this, or tap something else.
confirm-move = Confirm
look-up-tap = Tap the book at the top for the rule: { $page }
help-touch =
    { $topic ->
        [back] Tap the piece again, or Put back. Undo takes back your last choice.
        [look] Press and hold anything to learn what it is, and slide on to look further. Nothing is played.
        [turn] Tap End turn. With a move on show, the hint button compares it with the expert’s.
        [zoom] Pinch the board. Slide two fingers, or one on the background, to pan. Lists follow your finger.
        [save] There is nothing to do: every move is saved, and Continue brings you back.
       *[move] Drag a glowing piece to a glowing place, and read the preview before you let go. Or tap the piece, tap the place to see the move, and tap again to play it.
    }
