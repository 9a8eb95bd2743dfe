# `.sign` is the way of saying a call sign that the rank opens.
rank-visitor = Visitor
    .sign = { $callSign }
rank-torchbearer = Torchbearer
    .sign = Lucky { $callSign }
rank-listener = Listener
    .sign = Quiet { $callSign }
rank-night-porter = Night Porter
    .sign = Old { $callSign }
rank-investigator = Investigator
    .sign = Iron { $callSign }
rank-sitter = Sitter
    .sign = Grey { $callSign }
rank-clairvoyant = Clairvoyant
    .sign = Midnight { $callSign }
rank-sexton = Sexton
    .sign = Black { $callSign }
rank-psychopomp = Psychopomp
    .sign = Saint { $callSign }
rank-ferryman = Ferryman
    .sign = The Late { $callSign }

career-honours = { $member } *{ $honours }*
career-to-next = { $meter } { NUMBER($points) } to **{ $rank }**
career-at-top = { $meter } There is no rank above it.
career-commendation = 🏅 **{ $name }**
    .ahead = ▫️ **{ $name }**{ $goal ->
        [1] {""}
       *[other] {" "}· { $count } of { $goal }
    }

label-earned = Earned
earned-title = ### What you earned
earned-promoted = 🎖️ Promoted to **{ $rank }**
earned-more = { $count } more
earned-print = 📷 **Album** { $stars }
    .about = -# Your best photograph of the { $ghost }.
earned-opens = -# It opens { $things }.
    .sign = the call sign *{ $sign }*
    .title = a title
    .twists = { $count ->
        [one] the twist
       *[other] the twists
    } { $names }
earned-points = -# +{ NUMBER($points) } · { $progress }
earned-next = -# Within reach:
earned-where = -# `/stats me` has your rank, your album and your titles.
unearned-lost = Only a win counts towards your rank.
unearned-dev = A dev hunt counts towards no rank.
unearned-for-fun = A daily hunt that is played for fun counts towards no rank.
unearned-easy = A mix that is easier than Standard counts towards no rank.
unearned-absent = You came after the ghost was named, so this counts towards no rank.

guide-career = Ranks and rewards
    .text =
        The points of every hunt that you **win** add up to a rank. Each rank opens a call sign and a title, which your crew sees, and most open a twist. None makes a hunt any easier.

        Wins also earn **commendations**, and put your best photograph of each ghost in your **album**. The leaderboard starts a new **season** each month.

        `/stats me` shows it all. For two spare minutes, there is a `/puzzle` every day.
        -# A custom mix counts only if nothing in it is easier than Standard.
