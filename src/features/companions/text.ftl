# After its description come what each says when it agrees to an order, and when it will not: `demurs` at first, and
# `declines` once the two have fallen out.
companion-strategist = Strategist
    .emoji = 📐
    .about = Goes for the next best measurement.
    .follow = Inefficient, but fine. Lead on.
    .stay = Holding position. Do try to need me.
    .reading = At last, a sensible request.
    .quiet = Noted. Silently.
    .free = I was going to.
    .demurs = I have no data on you yet. Ask me later.
    .declines = On your record so far? No.
companion-mediator = Mediator
    .emoji = 🫖
    .about = Keeps the crew together.
    .follow = Right behind you. I'd rather be, honestly.
    .stay = I'll be here. Call if it gets strange.
    .reading = I'll ask it nicely.
    .quiet = Not a peep.
    .free = All right. I'll keep an eye on everyone.
    .demurs = Not just yet, if you don't mind. Let's find our feet first.
    .declines = Not just now. We're not in a good place, you and I.
companion-survivor = Survivor
    .emoji = 🔦
    .about = Stays alive, and remembers how.
    .follow = Fine. You go through doors first.
    .stay = Best idea tonight.
    .reading = One. Then I am leaving.
    .quiet = Way ahead of you.
    .free = Good.
    .demurs = I don't know you well enough to die for that.
    .declines = I know you well enough now. No.

order-follow = Follow me
    .doing = following
order-stay = Stay there
    .doing = staying put
order-reading = Take a reading
    .doing = taking a reading
order-quiet = Keep quiet
    .doing = keeping quiet
order-free = Do as you think best

label-add-companions = Add companions…
label-request = Ask a companion…
request-about = -# Whether a companion agrees depends on trust.
request-declined = -# Work together to win their trust, then ask again.
crew-rattled = rattled

companions-count = { $count ->
    [one] { $count } companion
   *[other] { $count } companions
    }
companions-bad-number = There cannot be { $number } companions. Give a number from 0 to { $most }, or names: { $names }.
companions-bad-name = There is no companion called “{ $unknown }”. Give a number from 0 to { $most }, or names: { $names }.
companions-too-many = { $count ->
    [one] This crew has room for { $count } companion beside you. Ask for fewer.
   *[other] This crew has room for { $count } companions beside you. Ask for fewer.
    }
refusal-humans-only = Companions leave that to the humans.
refusal-no-help-daily = The daily hunt is the same for everyone, so companions sit it out.

guide-company = Companions and Lockdown
    .text = **Companions** fill empty seats. Add them in the lobby, or with `/hunt start companions:2`. Under **More…**, then **Crew**, you can ask one to follow, stay, take a reading or keep quiet. They will if they trust you, and trust grows when you work together.
