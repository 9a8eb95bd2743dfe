config-title = ## Settings
config-overview =
    {""}**Difficulty:** { $difficulty }{ $places ->
        [0] {""}
        [one] {" "}(differs in 1 channel)
       *[other] {" "}(differs in { $places } channels)
    }
    {""}**Who may pick another:** { $choosers }
    {""}**Channels:** { $channels }
    {""}**A thread for each hunt:** { $threads }
    {""}**Voice:** { $voice } · **Horror:** { $horror }
    {""}**Spoken questions:** { $speak }
    {""}**Cooldown:** { $cooldown } · **Modes off:** { $modesOff }
    {""}**Content pack:** { $pack }
    {""}**Daily post:** { $post } · **Log:** { $log }
    {""}**Who may start:** { $hosts } · **Barred:** { $barred ->
        [0] Nobody
        [one] 1 member
       *[other] { $barred } members
    }
    .any-channel = Any
    .many-channels = { $channels } channels
    .on = On
    .off = Off
    .no-pack = None
    .menu = Change a setting…
    .note = -# Changes are saved as you make them. A hunt under way keeps its rules, but bars and spoken questions apply at once.
config-menu =
    .difficulty = Default difficulty
    .choosers = Who may pick another
    .crew = Crew size
    .copy = Copy a difficulty…
    .horror = Horror ceiling
    .cooldown = Cooldown
config-unsaved = I cannot reach my records just now, so that may not have been saved. Run `/config` again in a moment.

config-cannot-post = I cannot post in { $channel }. I need **View Channel** and **Send Messages** there.
config-not-yours = You cannot post in { $channel } yourself, so you cannot have me post there.

config-hosts = Who may start
    .about = Keep starting hunts for one role
    .anyone = **Anyone** can start a hunt. To keep that for one role, choose it.
    .only = Only { $role } and moderators can start a hunt, the daily one included. Anyone can join.
    .gone = That role has been deleted, so only moderators can start one.
    .menu = Role that may start hunts
    .allow-anyone = Let anyone start

config-post = Daily post
    .about = Announce the puzzle, and yesterday's best
    .off = Choose a channel, and each day I will post the new puzzle there, with yesterday's best players.
    .on = I post in { $channel } each day at **{ $hour } UTC**, which is { $local } for you.
    .hour = { $hour } UTC
    .channel-menu = Channel for the daily post
    .hour-menu = Hour
    .role-menu = Role to ping
    .pings = It pings { $role }, and nobody else.
    .quiet = It pings nobody, unless you choose a role.
    .cannot-ping = Discord will not let me ping { $role }. Allow anyone to mention it, in the role's settings.
    .not-yours = You cannot mention { $role } yourself, so you cannot have me ping it.
    .everyone = I never ping the whole server. Choose a role that members can opt into.
    .no-ping = Ping nobody
    .stop = Stop posting

config-logging = Log channel
    .about = Post what staff do, as they do it
    .off = Choose a channel, and I will post each change, bar, stop, export and deletion there.
    .on = Each change, bar, stop, export and deletion is posted in { $channel }.
    .note = -# They are in the change log either way. Posts name members and give the reasons for bars, so choose a channel for staff.
    .menu = Log channel
    .stop = Stop posting

config-difficulty = Difficulty
    .about = The default, and who may pick another
    .label = **Default for this server**
    .automatic = Novice for a host's first hunt, then Standard
    .own-mix = Your mix
    .hints = hints at each step
    .drift = a drifting signal
    .veil = the veil
    .choosers-label = **Who may pick another** when they start a hunt

config-places = Difficulty by channel
    .about = Give a channel its own default
    .none = Every channel follows the server's default.
    .channel-menu = Choose a channel…
    .label = **Default in** { $channel } and its threads
    .menu = Default in this channel

config-mix = Custom mix
    .about = Make a difficulty of your own
    .intro = This is the **Custom** difficulty. { $inUse ->
        [true] It is the default here.
       *[false] Hosts can pick it once you change something.
      }
    .edit = Change these numbers
    .switches = -# Drift makes the Spirit Box slip out of tune. Hints explain each step. The veil blinds one instrument and gives the ghost a twin, with Kit to tell them apart.
    .drift = Signal drift: { $state }
    .hints = Hints: { $state }
    .veil = Veil: { $state }
    .crew = { $size ->
        [one] One player only
       *[other] Up to { $size } players
      }
    .use = Make it the default
    .range = { $least } to { $most }. Standard has { $standard }.
    .agitation = Higher brings stalks sooner.
    .out-of-range = { $name } takes a whole number from **{ $least } to { $most }**, so “{ $typed }” was not saved.

config-channels = Channels and threads
    .about = Where hunts may be played
    .any = Hunts can start in **any channel**. To limit them, choose some.
    .only = Hunts can start only in { $channels }, and threads there.
    .menu = Allowed channels
    .allow-any = Allow any channel
    .threads = -# Threads keep a channel tidy, and let it hold several hunts at once. I need **Create Public Threads** there.

config-mood = Voice and horror
    .about = Whispers, spoken questions, and how unsettling it gets
    .voice = With voice on, I join the host's voice channel and whisper. With it off, I never join. The game is complete in text.
    .speak = With spoken questions on too, a player who agrees can press **Speak** and ask the ghost aloud. I listen to them alone, for that one question, and record nothing.
    .label = **Horror ceiling:** how far the screens and case files may decay. Players can turn it lower for themselves.

config-modes = Modes
    .about = Switch a way of playing off
    .intro = A mode that is off cannot be started. The ordinary hunt is always on.

config-cooldown = Cooldown
    .about = A rest between hunts
    .intro = How long a crew waits after a hunt before any of them can start another. They can still join someone else's.

config-pack = Content pack
    .about = Add your own ghosts and sites
    .none = A pack is one YAML file that adds ghosts, words, sites or cases on this server alone. The bot's manual has an example to start from.
    .in-use = **{ $name }** is in use. With it there are { $ghosts ->
        [one] 1 ghost
       *[other] { $ghosts } ghosts
      }, { $sites ->
        [one] 1 site
       *[other] { $sites } sites
      } and { $cases ->
        [one] 1 case
       *[other] { $cases } cases
      }.
    .broken = ⚠️ **{ $name }** cannot be loaded just now, so hunts go on without it.
    .note = -# I check a pack before I use it. The daily hunt never uses one.
    .upload = Upload a pack
    .replace = Replace it
    .remove = Remove it
    .download = Download it
    .nothing-to-download = This server has no pack now.
    .question =
        ### Remove { $name }?
        New hunts go without what it adds. I keep no copy, so download it first if you may want it back.
    .confirm = Remove the pack
    .replaced = The pack has been replaced since you were asked, so nothing was removed.
    .file = Pack file
    .limit = One YAML file of at most { $kilobytes } KB.
    .too-big = That file is too big. A pack is one YAML file of at most { $kilobytes } KB.
    .not-fetched = I could not download that file from Discord. Upload it again.
    .refused = **{ $name }** has errors, so nothing was changed.
    .unchecked = { $reason ->
        [time] **{ $name }** takes over { $seconds } seconds to check, which is the limit. Make it smaller.
        [memory] **{ $name }** takes over { $megabytes } MB of memory to check, which is the limit. Make it smaller.
        [busy] I am still checking another pack for this server. Upload **{ $name }** again in a moment.
       *[failed] I could not check **{ $name }** just now. Upload it again.
      } Nothing was changed.
    .problem = - **{ $severity ->
        [warning] Warning
       *[error] Error
      }{ $line ->
        [none] {""}
       *[other] , line { $line }
      }:** { $cause }
    .nearest = Did you mean “{ $nearest }”?
    .more = -# And { $more } more.
    .many-more = -# And over { $more } more.

config-barred = Barred members
    .about = Keep someone out of hunts
    .intro = A barred member is taken out of their hunt at once, and cannot start or join another.
    .none = Nobody is barred.
    .unnamed = Member
    .bar = Bar a member…
    .lift = Lift a bar…
    .bot = Bots do not play, so there is no need to bar one.
    .self = You cannot bar yourself.
    .open = See a bar's reason, or change it…
    .ends = ends { $when }
    .until = { $member } is barred. It ends { $when }.
    .endless = { $member } is barred until a moderator lifts it.
    .no-reason = -# No reason has been given.
    .add = Add a reason or an end
    .change = Change the reason or the end
    .lift-one = Lift it
    .all = All bars
config-terms = Reason and end
    .reason = Reason
    .reason-hint = The member sees this, and so does the change log.
    .end = Ends
    .end-hint = Such as 12 hours, 3 days or 2 weeks, or a UTC day as YYYY-MM-DD. Empty for no end.
    .bad-end = “{ $typed }” { $fault ->
        [past] is not in the future
        [far] is over { $days } days away. For no end, leave it empty
       *[unreadable] is not a length such as **3 days**, nor a day written YYYY-MM-DD
      }. The end was not changed.

config-log = Change log
    .empty = Nothing has been changed yet.
    .download = Download
    .by = -# by { $member } · { $when }
    .by-forgotten = -# by someone since forgotten · { $when }

config-reset = Reset
    .question =
        ### Reset the settings?
        Every setting goes back to how it began, and the custom mix and any uploaded pack are removed. Hunts, stats, the change log and how long records are kept all stay.
    .confirm = Reset the settings
    .keep-bars = Reset, but keep bars
    .lift-bars = Reset and lift bars
