## The settings' values, in /config and in its log

setting-on = on
setting-off = off
setting-automatic = Automatic
setting-inherited = The server's default
setting-choosers-everyone = Everyone
setting-choosers-moderators = Moderators only
setting-choosers-nobody = Nobody
setting-horror-3 = Full
    .about = The case files end up watching the player
setting-horror-2 = Uneasy
    .about = They notice the player, but go no further
setting-horror-1 = Mild
    .about = Only small things go wrong with them
setting-horror-0 = Lowest
    .about = They stay plain files, and nothing decays
setting-cooldown = { $minutes ->
        [0] None
        [one] 1 minute
       *[other] { $minutes } minutes
    }
    .hours = { $hours ->
        [one] 1 hour
       *[other] { $hours } hours
      }
setting-minutes = Time limit
    .amount = { $amount } minutes
setting-agitation = Agitation rate
    .amount = { $amount }%
setting-warningSeconds = Stalk warning
    .amount = { $amount } seconds
setting-stalkSeconds = Stalk length
    .amount = { $amount } seconds
setting-film = Film
    .amount = { $amount ->
        [one] 1 photo
       *[other] { $amount } photos
      }
setting-keep = { $days ->
        [0] For ever
        [365] 1 year
        [730] 2 years
       *[other] { $days } days
    }

## The change log's lines. They are stored as written, so none may name a member.

change-difficulty = Default difficulty: { $difficulty }
change-choosers = Who may pick another difficulty: { $choosers }
change-place = Difficulty in { $channel }: { $difficulty }
    .too-many = At most { $most } channels can have their own default. Put one back to the server's first.
change-mix = Custom mix: { $changes }
    .none = saved as it stood
    .copied = Custom mix: copied from { $difficulty }
    .minutes = time limit { $amount }
    .agitation = agitation rate { $amount }
    .warningSeconds = stalk warning { $amount }
    .stalkSeconds = stalk length { $amount }
    .film = film { $amount }
    .drift = signal drift { $state }
    .hints = hints { $state }
    .veil = the veil { $state }
    .crew = { $size ->
        [one] one player only
       *[other] up to { $size } players
      }
change-channels = Allowed channels: { $channels }
    .any = Allowed channels: any
    .many = Allowed channels: { $channels } and { $more } more
    .too-many = At most { $most } channels can be allowed, and another moderator has just added some.
change-threads = A thread for each hunt: { $state }
change-voice = Voice: { $state }
change-speak = Spoken questions: { $state }
change-horror = Horror ceiling: { $horror }
change-mode = { $mode }: { $state }
change-cooldown = Cooldown: { $cooldown }
change-pack = Uploaded a pack: { $name }
    .removed = Removed the pack
change-bar = Barred a member
    .too-many = At most { $most } members can be barred. Lift a bar first.
    .lifted = Lifted a bar
    .lapsed = A bar ran out
    .until = Barred until { $when }
    .endless = Barred with no end
    .own = You cannot lift or change your own bar. Ask another moderator.
    .gone = That bar has been lifted or has run out, so nothing was saved.
change-hosts = Who may start a hunt: { $role }
    .anyone = Who may start a hunt: anyone
change-log = Log channel: { $channel }
    .off = Log channel: none
change-post = Daily post: in { $channel }
    .off = Daily post: off
    .hour = Daily post: at { $hour } UTC
    .role = Daily post: pings { $role }
    .nobody = Daily post: pings nobody
change-keep = Records are kept: { $kept }
change-reset = Reset the settings
    .with-bars = Reset the settings, and lifted every bar
    .with-others = Reset the settings, and lifted everyone else's bar

deed-stop = Stopped hunt { $huntId } in { $channel }
deed-export = Exported the hunts as { $format }: { $days }
    .pack = Downloaded the pack: { $name }
    .log = Downloaded the change log
deed-delete = Deleted hunt { $huntId }
    .server = Deleted all of this server's data, the earlier change log included
deed-strike =
    .hunt = { $off ->
        [true] Took hunt { $huntId } off the leaderboard
       *[false] Put hunt { $huntId } back on the leaderboard
      }
    .member = { $off ->
        [true] Took a member off the leaderboard
       *[false] Put a member back on the leaderboard
      }
