### Lessons and the rules reference.

learner = Learner
learner-name = Your name
course-part =
    { $part ->
        [basics] Enough to start
       *[further] Going further
    }
lesson = Lesson
lesson-title = { $number }. { $title }
lesson-next = Next
lesson-finished = Lesson finished. Well done!
lesson-task =
    { $task ->
        [try] Try it and see
       *[other] Your move
    }
lesson-wrong =
    { $task ->
        [try] That move is allowed. This time, try the forbidden one.
       *[other] That move is allowed, but it is not the one wanted here.
    }
lesson-refused = Refused, as it should be. { $reason }
lesson-hint = The blue outlines show the way.
do-read = Read the lesson, then press the gold button.
do-lesson-task = Do what the lesson asks.

## Buttons, at most 20 letters.

next-lesson = Next lesson
all-lessons = All lessons
first-game = Play a real game
play-anyway = Make this move anyway
caution-title = Are you sure?

## The rules.

rules-of = Rules: { $game }
rules-shipped-example = This example uses the components that come with the app.
rules-search = Search the rules
rules-contents = Contents
rules-not-found = No page has all these words.
rules-mark =
    { $mark ->
        [stand-in] Stand-in
       *[house-rule] House rule
    }
see-rule = See the rule
rule-link = Rule: { $title }

## How much the table helps one person.

help-given = Help
help-level =
    { $level ->
        [standard] Standard
        [table] Table
       *[guide] Guide
    }
help-level-about =
    { $level ->
        [standard] Standard help: legal places light up, and refusals give their reason.
        [table] As at a real table: nothing lights up, but refusals give their reason.
       *[guide] All the help: highlights, previews, tips, and a word before a wasteful move.
    }
help-chosen = Help: { $level }

## Elsewhere.

percent = { $number }%
tip = Good to know
