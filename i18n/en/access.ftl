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
key-name =
    { $key ->
        [arrows] Arrows
        [enter] Enter
        [space] Space
        [pass] P
        [escape] Esc
        [review] ← → Home End
        [menus] Alt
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
        [menus] Go to the menus, on Windows and Linux.
       *[tab] Next or previous group on the table, then the buttons round it.
    }
