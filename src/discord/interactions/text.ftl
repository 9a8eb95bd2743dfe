trouble-unknown-control = I do not recognise that control, so nothing happened.
trouble-unknown-command = I do not know that command. If I have just been updated, try again in a minute.
trouble-foreign-panel = That was someone else's panel, so nothing happened.
trouble-hunt-gone = That hunt is over. Start another with `/hunt start`.
trouble-unavailable = That may not have been saved. Try again in a moment, and it will count once. The hunt is paused, so no clock is running against you.
trouble-failed = Something broke on my side. Try again in a moment.
trouble-too-fast = You are pressing faster than I allow, so that one did nothing. Wait a few seconds.
trouble-server-full = This server has as many hunts under way as I can host for it ({ $most }). Join one, or try again when one has ended.
trouble-servers-only = Dead Air is played in a server where the bot is installed.
trouble-not-playing = You are not in a hunt. Start one with `/hunt start`, or press **Join** on a board.
trouble-no-hunt-here = There is no hunt in this channel.
trouble-may-not-stop = Only the host, or someone with Moderate Members, can stop this hunt.
trouble-playing-elsewhere = You are already in the hunt in { $channel }. Finish it, or use `/hunt leave`.
trouble-channel-busy = There is a hunt in this channel already: [go to its board]({ $link }).
trouble-missing-permissions = I cannot host a hunt here without { $names }. Ask a moderator, or try another channel.
trouble-timed-out = A moderator has timed me out, so I cannot post a board. It ends { $when }.
trouble-locked-thread = This thread is locked, and I lack **Manage Threads** to post in it. Try another channel.
trouble-cannot-post = I could not post the board here, so no hunt was started. Try again, or try another channel.
trouble-unknown-site = There is no site called “{ $typed }”. There are: { $names }{ $more ->
    [0] .
   *[other] {" "}and { $more } more.
  }
trouble-unknown-case = There is no case called “{ $typed }”. There are: { $names }{ $more ->
    [0] .
   *[other] {" "}and { $more } more.
  }
trouble-unknown-ghost = There is no ghost called “{ $typed }”. There are: { $names }{ $more ->
    [0] .
   *[other] {" "}and { $more } more.
  }

done-left = You have left the hunt.
done-stopped = The hunt is stopped.

permission-ViewChannel = View Channel
permission-SendMessages = Send Messages
permission-SendMessagesInThreads = Send Messages in Threads
permission-CreatePublicThreads = Create Public Threads

admission-barred = A moderator has barred you from hunts on this server.
    .until = It ends { $when }.
bar-reason = -# Reason: { $reason }
admission-role = On this server, hunts are started by { $role }. You can join one, or play `/puzzle`.
    .gone = The role that may start hunts here is gone. Ask a moderator to choose another in `/config`.
admission-wrong-channel = Hunts are not allowed in this channel. Try { $channels }.
admission-channels-gone = The channels that were set aside for hunts are gone. Ask a moderator to choose others in `/config`.
admission-cooling-down = This server has a rest between hunts. You can start another { $when }, or join someone else's now.
admission-fixed-difficulty = Your hunt here is played on **{ $difficulty }**, and { $choosers ->
    [moderators] only a moderator can
   *[nobody] nobody can
  } choose another difficulty. Start again without one.
admission-mode-off = A moderator has switched **{ $mode }** off on this server. Start again without a mode.
admission-crew-too-small = **{ $mode }** needs { $least } members, and this server's custom mix allows { $most }. Choose another mode or difficulty.
admission-no-mix = This server has no custom mix yet. A moderator can make one in `/config`.

thread-name = Ghost hunt { $huntId }
    .daily = Daily hunt { $huntId }
thread-opened = Your lobby is open in { $thread }. Go there, and press **Begin** when the crew is ready.
thread-failed = I could not open a thread for the hunt, so none was started. Try again in a moment.

daily-unavailable = I cannot fetch the daily hunt just now. Try again in a moment, or use `/hunt start`.
daily-for-fun = 🗓️ You have had today's try, so this one is for fun: it is ranked for nobody in your crew.
daily-stakes = 🗓️ Only your first try today counts, and **Begin** spends it. { $days ->
    [1] Win to start a streak.
   *[other] Win to make your streak { $days } days.
  }
daily-ranked = You have had today's try, and this crew is playing for rank, so you cannot join. `/hunt daily` in another channel opens one for fun.
    .asked = You have had today's try, so you can join only if the whole crew gives up its ranking. I have asked them. If the board says **Played for fun**, press **Join** again.
daily-unchecked = I cannot check who has had today's try just now. Try again in a moment.
daily-would-waste = This crew is playing for fun. If you join, you spend today's try on a hunt that is **ranked for nobody**.
daily-not-yours-to-stop = The others are playing their one ranked try, so only a moderator can stop this hunt. `/hunt leave` takes you out of it.
daily-join-anyway = Join anyway
