staff-archive-down = I cannot reach my records just now. Try again in a moment. Hunts carry on meanwhile.
staff-lapsed = That panel is no longer open to you, so nothing happened. Run `/{ $command }` again.
staff-outranked = { $member } is not below you in this server's order of roles, so nothing happened.
staff-cancel = Cancel
staff-page = -# Page { $page } of { $pages }
    .previous = Previous
    .next = Next

period-menu = Period
period-1 = Today
period-7 = Last 7 days
period-30 = Last 30 days
period-90 = Last 90 days
period-365 = Last year
period-all = All time
period-days = { $from } to { $to }
period-up-to = Up to { $to }
period-bad-day = A day is written YYYY-MM-DD, from { $first } to { $last }.
period-to-come = { $from } has not come yet: today is { $today }, in UTC.
period-backwards = The period starts on { $from }, after it ends on { $to }.

## /admin stats

server-stats =
    ## Server stats
    -# { $days }, in UTC days
    .empty = No hunts ended in this period. Choose a longer one, or get a crew together with `/hunt start`.
    .summary =
        Hunts: **{ NUMBER($hunts) }** · won: **{ NUMBER($wins) }** ({ $percent }%)
        Players: **{ NUMBER($players) }** · returning: **{ NUMBER($returningPlayers) }**
        Median length: **{ $median }**
    .menu = Figures
figures-days = Hunts and players
    .title = Hunts and players { $step ->
        [month] a month
        [week] a week
       *[day] a day
      }
    .hunts = Hunts
    .players = Players
    .week = Week of { $day }
    .row = { $day }: { $hunts ->
        [one] 1 hunt
       *[other] { NUMBER($hunts) } hunts
      }, { $players ->
        [one] 1 player
       *[other] { NUMBER($players) } players
      }
    .gaps = -# Those with no hunts are not listed.
    .cut = -# The first and the last count only their days in the period.
figures-mode = Win rate by mode
    .note = -# A win is the crew's, in Possessed too.
figures-twist = Win rate by twist
    .none = No twist
figures-debuts = Where first-timers give up
    .title = First-timers who never came back
    .summary = **{ NUMBER($lost) }** of { NUMBER($members) } first-timers have not played again. By how their first hunt ended:
    .row = { $name }: **{ NUMBER($lost) }** of { NUMBER($members) } ({ $percent }%)
    .note = -# Quitting is leaving, stopping or going idle. A lobby that never began is not counted.
    .none = Nobody played their first hunt in this period.
debut-before-evidence = Quit, no evidence
debut-before-name = Quit, no name
debut-removed = Removed or barred
debut-after-name = Quit after naming
figures-puzzles = Puzzles
    .summary = Tries: **{ NUMBER($tries) }** · named rightly: **{ $percent }%** of those finished
    .result = { $stars ->
        [open] Unfinished
        [0] Wrong name
        [1] 1 star
       *[other] { $stars } stars
      }
    .none = Nobody tried a puzzle in this period.
figures-difficulty = Win rate by difficulty
figures-site = Win rate by site
figures-ghost = Win rate by ghost
figures-win-rate = { $name }: **{ $percent }%** ({ NUMBER($wins) } of { NUMBER($hunts) })
figures-mistakes = Mistaken ghosts
    .bar = { $ghost } as { $named }
    .row = { $ghost } taken for { $named }: **{ NUMBER($hunts) }**
    .none = No crew named the wrong ghost.
figures-endings = How hunts end
    .row = { $name }: **{ NUMBER($hunts) }** ({ $percent }%)

## /admin hunt

admin-choice-live = Live · { $huntId } · { $site } · #{ $channel }
    .unnamed = a channel
admin-choice-daily = daily
admin-choice-dev = dev
departure-left = left
departure-removed = removed by the host
departure-barred = barred

admin-hunt = ### Hunt { $huntId }
    .unknown = This server has no hunt “{ $typed }”. Start typing a site, a ghost or a day, and pick one from the list.
    .lobby = **In the lobby** in { $channel }
    .under-way = **Under way** in { $channel }
    .ended = Ended { $when } in { $channel }
    .no-report = It has no report on file.
    .no-evidence = No evidence has been gathered.
    .report = Report
    .log = Evidence log
    .refresh = Refresh
    .stop = Stop the hunt
    .delete = Delete…
    .off = -# This hunt is off the leaderboard.

## /admin live, member and retention

admin-live = { $hunts ->
        [0] Nobody is hunting just now.
        [one] ### 1 live hunt
       *[other] ### { $hunts } live hunts
    }
    .crew = -# { $members } · opened { $when }
    .open = Open a hunt…
admin-member = ### { $member }: { $hunts ->
        [0] no finished hunts
        [one] 1 hunt
       *[other] { NUMBER($hunts) } hunts
    }
    .standing = No. { NUMBER($rank) } of all time, with **{ NUMBER($score) }** points.
    .off = **Off the leaderboard**, for hunts and puzzles, past and to come.
    .barred = **Barred.** `/config` lifts it.
    .playing = Playing now in { $channel }.
admin-strike = Take off the leaderboard
    .undo = Put back on the leaderboard
    .own = Your own place on the leaderboard is for another admin to decide.
retention =
    ### Records are kept: { $kept }
    This covers hunts, with their scores, reports and evidence, and tries at the puzzle.
    .nightly = -# Older ones are deleted each night, just after midnight UTC.
    .menu = Keep records for…
    .question =
        ### Keep records for { $kept }?
        { $hunts ->
            [0] No hunt is that old yet.
            [one] **1 hunt** from before { $day } will be deleted for good, tonight or sooner.
           *[other] **{ NUMBER($hunts) } hunts** from before { $day } will be deleted for good, tonight or sooner.
        } Others follow as they come of age.
        Members lose the points, ranks, streaks and collections that those hunts gave them.
        -# `/admin export` saves a copy first.
    .confirm = Delete older records

## The daily post

daily-post =
    ## 🧩 The puzzle for { $day }
    A new list of suspects, and one of them is waiting for you.
    .puzzle = **Yesterday**, { NUMBER($solved) } of { NUMBER($finished) } named their ghost.
    .hunt = **Yesterday's daily hunt**
    .hunter = { $place } { $member } **{ NUMBER($score) }**
    .play = Play today's puzzle

## /privacy policy

privacy-policy =
    ### What I keep about you
    Your Discord id, with the hunts and puzzles that you have played on this server and the settings that you have chosen. I never store your name, avatar or messages.
    `/privacy export` gives you a copy, and `/privacy forget` erases it.
    .kept = **This server keeps records:** { $kept }
    .link = -# Privacy policy: <{ $url }>

## /admin export and /privacy export

export-server =
    ### Export
    { $days }, in UTC. { $format ->
        [csv] The `huntId` column ties the tables together.
       *[json] Each file is a list of hunts.
    }
    -# It holds members' ids, so keep it safe. Save it now: only you can see this message, and it does not last.
export-member =
    ### Your data
    This is everything that I keep about you on this server. I never store your name, avatar or messages.
    -# `/privacy forget` erases it.
export-view-withheld = What you can see in this hunt would show whose side you are on. Ask again when it is over.
export-token-withheld = Kept so that your panel can be edited. It is a secret, so it is not in this file.
export-empty = No hunts ended in this period, so there is nothing to export yet.
export-part = Part { $part }
export-cut-short = I could not send every file, so this export is **incomplete**. Try again in a moment.
export-refused = Discord refused a file, so this export is **incomplete**. It may have limited uploads on this server: if it happens again, ask whoever runs the bot.
export-oversize = One record is larger than the { $kilobytes } KB that I can send in a file here, so this export is **incomplete**.
export-too-long = Discord gives me 15 minutes to answer, and they have run out, so this export is **incomplete**. Ask for a shorter period.
export-busy = I am still sending your last export. Ask again when it is done.
export-done = That is all { $files } files.

## /admin delete and /privacy forget

erase-hunt =
    ### Delete hunt { $huntId }?
    Its result, scores, evidence log and report go for good. If it is still being played, it stops.
    -# What I posted in its channel stays, until someone deletes it there.
    .confirm = Delete this hunt
    .done = Hunt { $huntId } is deleted.
erase-server =
    ### Delete all of this server's data?
    Every hunt, report, score, rank, puzzle and streak goes for good. So do the settings, their log, bars and any uploaded pack. Hunts being played stop.
    -# `/admin export` saves a copy of the hunts first. To delete just one, give `/admin delete` its `hunt` option. What I posted in your channels stays, and a new change log will say that you did this.
    .confirm = Delete everything
    .barred = That would lift your own bar, so nothing was deleted. Ask another admin.
    .done = This server's data is deleted: { $hunts ->
        [one] 1 hunt
       *[other] { $hunts } hunts
      }, with every report and setting.
erase-member =
    ### Forget you on this server?
    Your scores, rank, streaks, album, commendations, puzzles, Comfort settings and consent to **Speak** go for good, and you leave any hunt that you are in. Past hunts stay, under a call sign that no longer leads to you.
    -# Messages already posted in a channel stay. So does a bar or a removal from the leaderboard, and if you are on the staff, your name in the change log. A cooldown still runs, and forgetting earns no second ranked try at today's hunt or puzzle.
    .confirm = Forget me
    .done = Done. I have taken you out of { $hunts ->
        [one] 1 hunt
       *[other] { $hunts } hunts
      }, and { $kept ->
        [bar] { $more ->
            [true] keep a moderator's bar
           *[false] all that I keep of you here is a moderator's bar
          }
        [some] erased your record
       *[nothing] keep nothing that names you here
      }.
    .serving = Your acts in this server's change log keep your name while you are on its staff. Ask again once you are not.
    .struck = An admin has taken you off the leaderboard, and I keep that.
erase-files-left = -# I cannot reach my folder of reports just now. { $files ->
        [one] 1 file
       *[other] { $files } files
      } in it will go as soon as I can.
erase-cancelled = Nothing was deleted.
erase-unfinished = I could not finish erasing that. Try again in a moment: it is safe to repeat.

## /stats

my-record = My record
    .title = ## Your record
    .empty = You have no finished hunts on this server yet. `/hunt start` opens one, and it takes about ten minutes.
    .post = { $times ->
        [one] -# One hunt as { $post }
       *[other] -# { NUMBER($times) } hunts as { $post }
      }
    .totals =
        {""}**{ NUMBER($score) } points**{ $rank ->
            [0] {""}
           *[other] {" "}· No. { $rank } on this server
        }
        { $hunts ->
            [one] 1 hunt
           *[other] { $hunts } hunts
        } · { $wins } won ({ $percent }%) · { $survived } survived
        Best hunt: { NUMBER($bestScore) } points
my-streak = ### Daily streak: { $days ->
        [one] 1 day
       *[other] { $days } days
    }
    .waiting = Today's is waiting: `/hunt daily`.
    .unranked = Today's try was not ranked.
    .ranked = Today: { $won ->
        [true] won
       *[false] lost
      }, { $score ->
        [one] 1 point
       *[other] { $score } points
      }.
    .best = Your best streak is { $days ->
        [one] 1 day
       *[other] { $days } days
      }.
my-ghosts = ### Ghosts: { $found } of { $total }
    .none = -# Win a hunt to collect its ghost.
my-truths = ### Truths: { $found } of { $total }
    .none = -# Work out who the ghost was to collect its truth.

leaderboard = Leaderboard
    .daily = Today's daily hunt
    .empty = Nobody is on it yet. `/hunt start` puts you first.
    .empty-daily = Nobody is on it yet. `/hunt daily` puts you first.
    .row = { $place } { $member } **{ NUMBER($score) }** · won { $wins } of { $hunts }
    .you = ← you
    .own-page = My page
    .absent = -# You are not on this one.
    .off = -# An admin has taken you off the leaderboard.
    .season = This month's season
    .puzzle = Today's puzzle
    .solved = -# { $solved } of { $finished } named theirs. Of equals, whoever finished first is higher.
    .empty-puzzle = Nobody is on it yet. `/puzzle` puts you first.
season = ## Season: { $month }
    .running = -# Wins count, as for your rank. It ends { $ends }.
    .over = -# The final standings.
    .empty = Nobody won a hunt that month.
    .champions = -# 🏆 { $month } went to { $members }.
    .earlier = Earlier season
    .later = Later season
