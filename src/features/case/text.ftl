verb-read = Read
label-case = Case
label-read = Read: { $name }
label-read-again = Read again…
label-story = What happened?
label-dossier = Dossier
label-trace = Trace
label-custody = Custody
label-first-reading = First reading
label-outcome = The choice
label-treatment = Debrief
label-accept = Do it…
label-refuse = Leave it be
label-submit = This is what happened
label-answer = Answer { $number }

# The archive's four stages: a filing system, an access log, an observer, and a file on the player.
archive-0 = ### 🗂️ { $title }
    .strap = -# The file on { $subject }. Optional, and worth { $points } points.
    .trace = ### Archive Trace
    .deed = You { $did }.
    .foot = -# Your recent actions, for your convenience.
archive-1 = ### 🗂️ { $title }
    .strap = -# The file on { $subject }. Access to this file is logged.
    .trace = ### Archive Trace · access log
    .deed = The reader { $did }.
    .foot = -# Entries cannot be removed.
archive-2 = ### 🗂️ { $title }, and who asked
    .strap = -# The file on { $subject }. See also: { $callSign }.
    .trace = ### Archive Trace · observations
    .deed = { $callSign } { $did }, as expected.
    .foot = -# The reader has started checking this page.
archive-3 = ### 🗂️ The file on { $callSign }
    .strap = -# Opened at the request of { $subject }.
    .trace = ### Archive Trace · last known movements
    .deed = Subject { $did }.
    .foot = -# Somebody will want to know what happened to you. It is all written down.
marginalia-2 =
    .a = noted
    .b = filed
    .c = see above
    .d = as before
    .e = unconfirmed
marginalia-3 =
    .a = reader still present
    .b = you were told this
    .c = this was added later
    .d = reader paused here
    .e = still reading

deed-read = read someone else's papers in the { $room }
deed-trespassed = did not leave well alone in the { $room }
deed-declined = thought better of it in the { $room }
deed-concluded = decided what happened, standing in the { $room }
case-no-deed = came here
case-no-trace = Nothing yet.

custody-return = Return
    .done = returned what was left
custody-publish = Publish
    .done = published what was left
custody-erase = Erase
    .done = erased what was left
treatment-preservation = Preservation
treatment-appropriation = Appropriation
treatment-dissolution = Dissolution

case-lying = Part of the case. Unread
case-examined = It has to do with { $subject }. Reading it costs nothing, and may lead somewhere.
case-lead = 🧵 **Lead:** { $name }, in the **{ $room }**.
case-choice-pending = There is a choice to make
case-as-first-read = -# As it read the first time.
case-offer = ⚖️ **{ $offer }?** { $cost }
case-offer-terms = -# It would answer one question outright, anger the ghost, and cost you a witness's trust. The case can be solved without it.
case-refusing =
    ### Leave it be?
    The case can still be solved, and the witness will think the better of you.
case-choice-final = -# This is final, for the whole crew.
case-margin = [In the margin: { $margin }]
case-has-choice = ⚖️ a choice
case-echo = …{ $words }… { $words }…
case-unaskable = -# Nothing you have read bears on this yet.
case-unanswered = -# Never answered.
case-story-rule = -# A wrong story angers it.
case-closed = -# The case is closed.
case-left-open = -# The hunt ended with the case still open.
case-left-unclaimed = -# The hunt ended before anyone chose what became of it.
case-trace-scope = -# It lists only what you did in this hunt, and goes when the hunt does.
case-treated = ⚖️ How the crew treated { $subject }: **{ $treatment }**.
case-story-title = ### What happened to { $subject }?
case-dossier-title = ### Dossier: { $subject }
case-yours-too = -# Somebody will make this choice about you.
case-solved = 🗂️ It was { $subject }, and the crew found the truth: **{ $truth }**.
case-unsolved = -# Nobody found out what happened to { $subject }.
case-reported = - **The case:** { $subject }. { $truth }
case-missed = What happened to { $subject }.
door-papers = unread papers
points-case = case
fact-case =
    .leads = You know where the unread papers lie.

hint-find-papers = Papers lie about the site. Find one and read it.
    .goal = Find out what became of them.
hint-follow-lead = Follow a lead, or say what happened.
    .goal = Learn enough to say what happened.
hint-custody = Choose what becomes of this life.
    .goal = { hint-custody }

notice-wrong-story = ❌ That is not what happened, and it knows. Read again.
refusal-board-unfinished = Answer every question first.
refusal-gate-shut = First say what happened.

guide-case = The case
    .text =
        The Journal asks what the ghost is. The **Case** asks who it was. You can win without it.

        Papers lie about the site. Read one and it opens a lead, and what you read first decides where the leads go. When you have read enough, say **What happened?** Get it right, and you choose what becomes of that life.

        Some papers offer a shortcut, and name its cost. You never need one. Some papers do not read the same way twice: **First reading** always shows what they said.
