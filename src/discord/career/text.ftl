my-rank =
    ### 🎖️ { $rank } · rank { $level } of { $levels }
    -# { $progress }
my-season = { $place ->
    [0] This season: no wins yet
   *[other] This season: No. { $place }, with { NUMBER($points) }
    }
my-puzzles = ### Puzzle streak: { $days ->
        [one] 1 day
       *[other] { $days } days
    }
    .waiting = Today's is waiting: `/puzzle`.
    .done = Today: { $stars }.
label-album = Album: { $found }
label-commendations = Commendations: { $earned }
label-honours = Call sign and title

album-title = ### { $name } { $stars }
album-caption = { $room }, { $site }{ $stalking ->
        [true] , as it stalked
       *[false] {""}
    }. { $difficulty }, { $day } { $year }.
album-count = -# { $found } of { $total } ghosts. A shot in a stalk earns a star, and so does one on Nightmare.
album-menu = Turn to…
album-empty =
    ### Your album
    The pages are blank. Catch a ghost on **Camera** yourself, win that hunt, and the print is kept here.

commendations-title = ### Commendations: { $earned } of { $total }
commendations-earned = Earned
    .none = None yet. Your first win brings one.
commendations-ahead = Still to earn
    .none = There is nothing left to prove.

honours =
    ### Call sign and title
    Your crew sees you in the lobby and the verdict as:
    { $example }
    -# The word goes before whichever call sign your seat has. Each commendation is a title too.
    .next = Your next rank is **{ $rank }**.
honours-sign = Call sign
honours-title = Title
    .usual = My rank, as it rises
    .none = No title
