lines:
  # What the player can say. A reply must suit any answer on its topic.
  - id: ask-self_d_001
    text: Tell me about yourself.
    situation: ask
    topic: self
  - id: ask-self_d_002
    text: What keeps you here?
    situation: ask
    topic: self
  - id: ask-self_d_003
    text: And what about you?
    situation: ask
    topic: self
  - id: ask-self_d_004
    text: How did you end up here?
    situation: ask
    topic: self
  - id: ask-self_d_005
    text: A few details about you, please.
    situation: ask
    topic: self
    access: official
  - id: ask-self_d_006
    text: Go on, what's your story?
    situation: ask
    topic: self
    access: insider
  - id: ask-self_d_007
    text: How long have you been here?
    situation: ask
    topic: self
  - id: ask-self_d_008
    text: What do you do, exactly?
    situation: ask
    topic: self
  - id: ask-self_d_009
    text: Is there nowhere you'd rather be?
    situation: ask
    topic: self
  - id: ask-self_d_010
    text: I'd like to hear about you.
    situation: ask
    topic: self
  - id: ask-self_d_011
    text: Who am I talking to?
    situation: ask
    topic: self
  - id: ask-self_d_012
    text: What brings you out at this hour?
    situation: ask
    topic: self
  - id: ask-self_d_013
    text: How did you come by this job?
    situation: ask
    topic: self
  - id: ask-self_d_014
    text: And where do you fit in?
    situation: ask
    topic: self
  - id: ask-self_d_015
    text: Do you mind my asking about you?
    situation: ask
    topic: self
  - id: ask-self_d_016
    text: What is your part in all this?
    situation: ask
    topic: self
  - id: ask-comfort_d_001
    text: Are you all right?
    situation: ask
    topic: comfort
  - id: ask-comfort_d_002
    text: You look as if you need a rest.
    situation: ask
    topic: comfort
  - id: ask-comfort_d_003
    text: This can't be easy.
    situation: ask
    topic: comfort
  - id: ask-comfort_d_004
    text: Is there anything I can do?
    situation: ask
    topic: comfort
  - id: ask-comfort_d_005
    text: You're not in any trouble.
    situation: ask
    topic: comfort
    access: official
  - id: ask-comfort_d_006
    text: Here. Have half my sandwich.
    situation: ask
    topic: comfort
    access: insider
  - id: ask-comfort_d_007
    text: How are you bearing up?
    situation: ask
    topic: comfort
  - id: ask-comfort_d_008
    text: When did you last sit down?
    situation: ask
    topic: comfort
  - id: ask-comfort_d_009
    text: Take your time. I'm in no hurry.
    situation: ask
    topic: comfort
  - id: ask-comfort_d_010
    text: It's a long night to be alone.
    situation: ask
    topic: comfort
  - id: ask-comfort_d_011
    text: Has anybody asked after you?
    situation: ask
    topic: comfort
  - id: ask-comfort_d_012
    text: You don't have to be brave for me.
    situation: ask
    topic: comfort
  - id: ask-history_d_001
    text: What was this place like?
    situation: ask
    topic: history
  - id: ask-history_d_002
    text: Tell me about this place.
    situation: ask
    topic: history
  - id: ask-history_d_003
    text: What should I know about here?
    situation: ask
    topic: history
  - id: ask-history_d_004
    text: Has it always been like this?
    situation: ask
    topic: history
  - id: ask-history_d_005
    text: Some background, for the file.
    situation: ask
    topic: history
    access: official
  - id: ask-history_d_006
    text: What don't they tell visitors?
    situation: ask
    topic: history
    access: insider
  - id: ask-history_d_007
    text: How did all this begin?
    situation: ask
    topic: history
  - id: ask-history_d_008
    text: What happened here?
    situation: ask
    topic: history
  - id: ask-history_d_009
    text: Who used to come here?
    situation: ask
    topic: history
  - id: ask-history_d_010
    text: Tell me how it used to be.
    situation: ask
    topic: history
  - id: ask-layout_d_001
    text: How do I find my way round?
    situation: ask
    topic: layout
  - id: ask-layout_d_002
    text: What leads where?
    situation: ask
    topic: layout
  - id: ask-layout_d_003
    text: Could you draw me a map?
    situation: ask
    topic: layout
  - id: ask-layout_d_004
    text: I'll need a plan of the premises.
    situation: ask
    topic: layout
    access: official
  - id: ask-layout_d_005
    text: Talk me through the doors.
    situation: ask
    topic: layout
    access: insider
  - id: ask-layout_d_006
    text: I keep getting turned round.
    situation: ask
    topic: layout
  - id: ask-layout_d_007
    text: How does it all join up?
    situation: ask
    topic: layout
  - id: ask-layout_d_008
    text: Is there a plan of the place?
    situation: ask
    topic: layout
  - id: ask-layout_d_009
    text: How far does it go?
    situation: ask
    topic: layout
  - id: ask-layout_d_010
    text: Which way is which?
    situation: ask
    topic: layout
  - id: ask-layout_d_011
    text: Help me get my bearings.
    situation: ask
    topic: layout
  - id: ask-hiding_d_001
    text: Where would you hide?
    situation: ask
    topic: hiding
  - id: ask-hiding_d_002
    text: If it comes, where do I go?
    situation: ask
    topic: hiding
  - id: ask-hiding_d_003
    text: Is anywhere safe?
    situation: ask
    topic: hiding
  - id: ask-hiding_d_004
    text: Where might someone be concealed?
    situation: ask
    topic: hiding
    access: official
  - id: ask-hiding_d_005
    text: Where does a person lie low?
    situation: ask
    topic: hiding
    access: insider
  - id: ask-hiding_d_006
    text: Where could I get out of sight?
    situation: ask
    topic: hiding
  - id: ask-hiding_d_007
    text: What if I need to disappear?
    situation: ask
    topic: hiding
  - id: ask-hiding_d_008
    text: Know any good corners?
    situation: ask
    topic: hiding
  - id: ask-haunt_d_001
    text: Where does it spend its time?
    situation: ask
    topic: haunt
  - id: ask-haunt_d_002
    text: Which room is the worst?
    situation: ask
    topic: haunt
  - id: ask-haunt_d_003
    text: Where should I look for it?
    situation: ask
    topic: haunt
  - id: ask-haunt_d_004
    text: Has it a fixed address?
    situation: ask
    topic: haunt
    access: official
  - id: ask-haunt_d_005
    text: Where's its patch?
    situation: ask
    topic: haunt
    access: insider
  - id: ask-haunt_d_006
    text: Is there a room that you avoid?
    situation: ask
    topic: haunt
  - id: ask-haunt_d_007
    text: Where does it go back to?
    situation: ask
    topic: haunt
  - id: ask-haunt_d_008
    text: Has it a favourite spot?
    situation: ask
    topic: haunt
  - id: ask-haunt_d_009
    text: Where do you feel it most?
    situation: ask
    topic: haunt
  - id: ask-haunt_d_010
    text: Where is it most at home?
    situation: ask
    topic: haunt
  - id: ask-haunt_d_011
    text: Where would you not go alone?
    situation: ask
    topic: haunt
  - id: ask-haunt_d_012
    text: Which part belongs to it?
    situation: ask
    topic: haunt
  - id: ask-keepsake_d_001
    text: Is it attached to anything?
    situation: ask
    topic: keepsake
  - id: ask-keepsake_d_002
    text: What does it care about?
    situation: ask
    topic: keepsake
  - id: ask-keepsake_d_003
    text: Did it leave anything behind?
    situation: ask
    topic: keepsake
  - id: ask-keepsake_d_004
    text: Any personal effects?
    situation: ask
    topic: keepsake
    access: official
  - id: ask-keepsake_d_005
    text: What would it hate to lose?
    situation: ask
    topic: keepsake
    access: insider
  - id: ask-keepsake_d_006
    text: Is there something it wants back?
    situation: ask
    topic: keepsake
  - id: ask-keepsake_d_007
    text: Does anything here belong to it?
    situation: ask
    topic: keepsake
  - id: ask-keepsake_d_008
    text: What is it looking for?
    situation: ask
    topic: keepsake
  - id: ask-keepsake_d_009
    text: Is there a thing you daren't move?
    situation: ask
    topic: keepsake
  - id: ask-keepsake_d_010
    text: What would it come back for?
    situation: ask
    topic: keepsake
  - id: ask-keepsake_d_011
    text: Has it anything of its own?
    situation: ask
    topic: keepsake
  - id: ask-keepsake_d_012
    text: What does it keep hold of?
    situation: ask
    topic: keepsake
  - id: ask-keepsake_d_013
    text: Is anything here precious to it?
    situation: ask
    topic: keepsake
  - id: ask-keepsake_d_014
    text: What should I bring it?
    situation: ask
    topic: keepsake
  - id: ask-keepsake_d_015
    text: Is there something it guards?
    situation: ask
    topic: keepsake
  - id: ask-keepsake_d_016
    text: What matters to it?
    situation: ask
    topic: keepsake
  - id: ask-keepsake_d_017
    text: Has it lost something?
    situation: ask
    topic: keepsake
  - id: ask-keepsake_d_018
    text: What won't it leave without?
    situation: ask
    topic: keepsake
  - id: ask-keepsake_d_019
    text: What is it fondest of?
    situation: ask
    topic: keepsake

  # Mrs Pell, at Harrow House.
  - id: pell-greeting_d_001
    text: You'll be the people about the noise. Feet, please.
    situation: greeting
    character: mrs-pell
  - id: pell-greeting_d_002
    text: The family is not at home. I am obliged to say that first.
    situation: greeting
    character: mrs-pell
  - id: pell-greeting_d_003
    text: I am Mrs Pell. There was no Mr Pell. It comes with the post.
    situation: greeting
    character: mrs-pell
  - id: pell-greeting_d_004
    text: You have picked your evening. Come in, and don't lean on anything.
    situation: greeting
    character: mrs-pell
    mood: afraid
  - id: pell-return_d_001
    text: You again. You have been touching things; I can see it on your cuffs.
    situation: return
    character: mrs-pell
  - id: pell-return_d_002
    text: Still with us. I shall leave your name on the list for breakfast.
    situation: return
    character: mrs-pell
  - id: pell-return_d_003
    text: I thought that was you. One gets to prefer the kind that breathes.
    situation: return
    character: mrs-pell
  - id: pell-abandoned_d_001
    text: I finished my sentence after you left. It was well received.
    situation: abandoned
    character: mrs-pell
  - id: pell-abandoned_d_002
    text: In this house one is excused. One does not simply drift off.
    situation: abandoned
    character: mrs-pell
  - id: pell-abandoned_d_003
    text: Ah. I had taken you for someone who was listening.
    situation: abandoned
    character: mrs-pell
  - id: pell-farewell_d_001
    text: Leave the doors as you find them. They notice.
    situation: farewell
    character: mrs-pell
  - id: pell-farewell_d_002
    text: That will be all, I expect. Keep to the carpet.
    situation: farewell
    character: mrs-pell
  - id: pell-farewell_d_003
    text: If you should be detained, I'll see your things are sent on.
    situation: farewell
    character: mrs-pell
  - id: pell-farewell_d_004
    text: You may go. It is a form of words; I cannot speak for the house.
    situation: farewell
    character: mrs-pell
  - id: pell-deflect_d_001
    text: That is a household matter. You have not so much as asked how I am.
    situation: deflect
    character: mrs-pell
  - id: pell-deflect_d_002
    text: I don't discuss it with callers. Sit and be pleasant, and you might stop being a caller.
    situation: deflect
    character: mrs-pell
  - id: pell-deflect_d_003
    text: Forty-one years, and people only ever ask about the house. Try asking about me.
    situation: deflect
    character: mrs-pell
  - id: pell-impressed_d_001
    text: A proper badge. I wrote for one of you in 2009. You had better have the good chair.
    situation: impressed
    character: mrs-pell
    access: official
  - id: pell-impressed_d_002
    text: At last, somebody with a superior. Ask what you like.
    situation: impressed
    character: mrs-pell
    access: official
  - id: pell-unimpressed_d_001
    text: Tradesmen go round the back. They used to come round again, too.
    situation: unimpressed
    character: mrs-pell
    access: insider
  - id: pell-unimpressed_d_002
    text: I know what that is. Cook had one. We do not speak of Cook.
    situation: unimpressed
    character: mrs-pell
    access: insider
  - id: pell-overheard_d_001
    text: Forty-six, forty-seven, forty-eight. Now put that one back.
    situation: overheard
    character: mrs-pell
  - id: pell-overheard_d_002
    text: They won't be stopping. There's no need to air anything.
    situation: overheard
    character: mrs-pell
  - id: pell-overheard_d_003
    text: I have only the one pair of hands. I wish you would say the same.
    situation: overheard
    character: mrs-pell
  - id: pell-overheard_d_004
    text: Not tonight. Not with people in.
    situation: overheard
    character: mrs-pell
    mood: afraid
  - id: pell-overheard_d_005
    text: The {favourite} again. I had only just done the {favourite}.
    situation: overheard
    character: mrs-pell
    teaches: ghost.favourite
  - id: pell-overheard_d_006
    text: There, there and behind there. Everywhere a housemaid ever shirked, and I still have to dust them.
    situation: overheard
    character: mrs-pell
    teaches: site.hiding
  - id: pell-overheard_d_007
    text: Somebody has been sitting in that. I can tell by the way it is pretending.
    situation: overheard
    character: mrs-pell
  - id: pell-overheard_d_008
    text: Mondays, brass. Tuesdays, glass. Wednesdays, whatever that is on the landing.
    situation: overheard
    character: mrs-pell
  - id: pell-overheard_d_009
    text: I shall leave the {favourite} until last. I shall leave it until Thursday.
    situation: overheard
    character: mrs-pell
    teaches: ghost.favourite
  - id: pell-self_d_001
    text: I came on a fortnight's trial. Nobody has yet told me how I did.
    situation: answer
    character: mrs-pell
    topic: self
  - id: pell-self_d_002
    text: My wages arrive on the first of the month. I have thought it best not to ask the bank.
    situation: answer
    character: mrs-pell
    topic: self
  - id: pell-self_d_003
    text: I don't live in. I am here from six until six, and again from six. But I don't live in.
    situation: answer
    character: mrs-pell
    topic: self
  - id: pell-self_d_004
    text: I have a sister in Filey. She keeps a bed made up for me. She mentions it every Sunday.
    situation: answer
    character: mrs-pell
    topic: self
    teaches: pell.sister
  - id: pell-self_d_005
    text: I do mean to go to Filey. I put my notice on the hall tray every Friday.
    situation: answer
    character: mrs-pell
    topic: self
    prerequisite: [pell.sister]
    teaches: pell.notice
  - id: pell-self_d_006
    text: My notice is always back in my apron by Saturday. With the spelling corrected.
    situation: answer
    character: mrs-pell
    topic: self
    prerequisite: [pell.notice]
    teaches: pell.corrected
  - id: pell-self_d_007
    text: Last week I spelt it all properly. On Saturday there was a reference in my apron instead.
    situation: answer
    character: mrs-pell
    topic: self
    prerequisite: [pell.corrected]
    teaches: pell.reference
  - id: pell-self_d_008
    text: It is a very good reference. It says I was never once frightened. I can hardly leave now.
    situation: answer
    character: mrs-pell
    topic: self
    prerequisite: [pell.reference]
    teaches: pell.staying
  - id: pell-comfort_d_001
    text: That is kind. I shall sit for a moment, if you will watch the door.
    situation: answer
    character: mrs-pell
    topic: comfort
  - id: pell-comfort_d_002
    text: I am perfectly well. It is only that nobody has asked since the year of the dry rot.
    situation: answer
    character: mrs-pell
    topic: comfort
  - id: pell-comfort_d_003
    text: You may hold the other end of this cloth. No, it doesn't need two. Hold it anyway.
    situation: answer
    character: mrs-pell
    topic: comfort
  - id: pell-comfort_d_004
    text: My hands are quite steady. It is the spoons that are shaking.
    situation: answer
    character: mrs-pell
    topic: comfort
    mood: afraid
  - id: pell-comfort_d_005
    text: I had a small sherry in 2016. I find that I can still draw on it.
    situation: answer
    character: mrs-pell
    topic: comfort
  - id: pell-history_d_001
    text: We were fourteen indoors, once. You could go all day without hearing anything you couldn't explain.
    situation: answer
    character: mrs-pell
    topic: history
  - id: pell-history_d_002
    text: It has been on the market for years. People love it until they are shown the way out.
    situation: answer
    character: mrs-pell
    topic: history
  - id: pell-history_d_003
    text: The Harrows made their money in blotting paper. It is a house that takes things in.
    situation: answer
    character: mrs-pell
    topic: history
  - id: pell-history_d_004
    text: The upstairs was shut to save on coal. That is what I was told to say, and it did save on coal.
    situation: answer
    character: mrs-pell
    topic: history
    teaches: house.upstairs
  - id: pell-history_d_005
    text: I still send a tray upstairs, in the dumb waiter. One doesn't like to be the one who stops.
    situation: answer
    character: mrs-pell
    topic: history
    prerequisite: [house.upstairs]
    teaches: house.tray
  - id: pell-history_d_006
    text: The tray came back untouched in March. I don't think upstairs is where it is wanted any more.
    situation: answer
    character: mrs-pell
    topic: history
    prerequisite: [house.tray]
    teaches: house.downstairs
  - id: pell-layout_d_001
    text: Here is the plan we give new maids. The tear stains are not a feature of the property.
    situation: answer
    character: mrs-pell
    topic: layout
    trust: civil
    teaches: site.plan
  - id: pell-layout_d_002
    text: It all goes round and meets itself as far as the Boot Room. Past that, you come back the way you went.
    situation: answer
    character: mrs-pell
    topic: layout
    trust: civil
    teaches: site.plan
  - id: pell-layout_d_003
    text: I'll draw it on a napkin. Ground floor only. You will not be wanting the rest.
    situation: answer
    character: mrs-pell
    topic: layout
    trust: civil
    teaches: site.plan
  - id: pell-hiding_d_001
    text: I have had to find a great many guests at going-home time. I'll mark where they were.
    situation: answer
    character: mrs-pell
    topic: hiding
    trust: civil
    teaches: site.hiding
  - id: pell-hiding_d_002
    text: One does not hide. One is not at home. These are the places where I am not at home.
    situation: answer
    character: mrs-pell
    topic: hiding
    trust: civil
    teaches: site.hiding
  - id: pell-hiding_d_003
    text: I'll mark them. Never the same one twice, and don't sniff.
    situation: answer
    character: mrs-pell
    topic: hiding
    trust: civil
    teaches: site.hiding
  - id: pell-haunt_d_001
    text: The {favourite}. I knock before I do it. I feel a fool, but I felt worse the time I didn't.
    situation: answer
    character: mrs-pell
    topic: haunt
    trust: warm
    teaches: ghost.favourite
  - id: pell-haunt_d_002
    text: Dust won't settle in the {favourite}. I should like to take the credit.
    situation: answer
    character: mrs-pell
    topic: haunt
    trust: warm
    teaches: ghost.favourite
  - id: pell-haunt_d_003
    text: It has the use of the {favourite}. Nothing was ever said. These arrangements grow up.
    situation: answer
    character: mrs-pell
    topic: haunt
    trust: warm
    teaches: ghost.favourite
  - id: pell-keepsake_d_001
    text: The {keepsake}. I put it away in the {keepsake_room}, and I have not been forgiven.
    situation: answer
    character: mrs-pell
    topic: keepsake
    trust: warm
    teaches: ghost.keepsake
  - id: pell-keepsake_d_002
    text: 'There is one thing I never dust: the {keepsake}, in the {keepsake_room}. It is kept clean for me.'
    situation: answer
    character: mrs-pell
    topic: keepsake
    trust: warm
    teaches: ghost.keepsake
  - id: pell-keepsake_d_003
    text: Try the {keepsake_room}, for the {keepsake}. Both hands, please, and don't swing it.
    situation: answer
    character: mrs-pell
    topic: keepsake
    trust: warm
    teaches: ghost.keepsake

  # Lyle, at Marram Sanatorium.
  - id: lyle-greeting_d_001
    text: Stop, security. Sorry. You can carry on, I just have to have said it.
    situation: greeting
    character: lyle
  - id: lyle-greeting_d_002
    text: Oh, thank God, you've got a zip. They never have zips.
    situation: greeting
    character: lyle
  - id: lyle-greeting_d_003
    text: Hiya. Lyle. Can you sign in? And out, after. People forget the out.
    situation: greeting
    character: lyle
  - id: lyle-greeting_d_004
    text: Was that you just now? Say it was. I don't mind if it wasn't.
    situation: greeting
    character: lyle
    mood: afraid
  - id: lyle-return_d_001
    text: You came back! I'd already started on how I'd describe you.
    situation: return
    character: lyle
  - id: lyle-return_d_002
    text: Quick, stopping distance at fifty. No? Fifty-three metres. That's this whole building.
    situation: return
    character: lyle
  - id: lyle-return_d_003
    text: Still nothing to report. I've been not reporting it all night.
    situation: return
    character: lyle
  - id: lyle-abandoned_d_001
    text: You just went. I did a whole other bit before I noticed.
    situation: abandoned
    character: lyle
  - id: lyle-abandoned_d_002
    text: Could you say bye, next time? Only when people stop being there, I have to log it.
    situation: abandoned
    character: lyle
  - id: lyle-abandoned_d_003
    text: No, it's fine. My driving instructor got out like that.
    situation: abandoned
    character: lyle
  - id: lyle-farewell_d_001
    text: Cheers, then. Mirror, signal, all that.
    situation: farewell
    character: lyle
  - id: lyle-farewell_d_002
    text: Shout if you need me. I won't come, but I'll write down the time.
    situation: farewell
    character: lyle
  - id: lyle-farewell_d_003
    text: I'll be here. I'm contractually here.
    situation: farewell
    character: lyle
  - id: lyle-farewell_d_004
    text: See you in a bit. That's not me asking. It is a bit.
    situation: farewell
    character: lyle
  - id: lyle-deflect_d_001
    text: I'm not meant to tell the public. If we'd had a bit of a chat you wouldn't be the public.
    situation: deflect
    character: lyle
  - id: lyle-deflect_d_002
    text: Everyone wants to know about it. Nobody goes, how's your night been, Lyle?
    situation: deflect
    character: lyle
  - id: lyle-deflect_d_003
    text: Can we work up to that? Ask me something nice first. I'm a bit wobbly.
    situation: deflect
    character: lyle
  - id: lyle-impressed_d_001
    text: That's my uncle's writing! You're the one with the van? He says you never happened.
    situation: impressed
    character: lyle
    access: insider
  - id: lyle-impressed_d_002
    text: Oh, you're the Thursday people. I get a tenner to look at the sea. What do you need?
    situation: impressed
    character: lyle
    access: insider
  - id: lyle-unimpressed_d_001
    text: Is this about my licence? It's in the post. I'd like to not say anything now.
    situation: unimpressed
    character: lyle
    access: official
  - id: lyle-unimpressed_d_002
    text: I've got a badge as well. Mine came in a bag of fifty.
    situation: unimpressed
    character: lyle
    access: official
  - id: lyle-overheard_d_001
    text: Triangles warn. Circles order. Triangles warn. Nothing in the doorway. Circles order.
    situation: overheard
    character: lyle
  - id: lyle-overheard_d_002
    text: Two fifteen, all quiet. Two sixteen, all quiet. Two sixteen and a half.
    situation: overheard
    character: lyle
  - id: lyle-overheard_d_003
    text: It's pipes. It's pipes, Lyle. Pipes can do that.
    situation: overheard
    character: lyle
  - id: lyle-overheard_d_004
    text: Eleven forty an hour. Eleven forty an hour. Eleven forty an hour.
    situation: overheard
    character: lyle
    mood: afraid
  - id: lyle-overheard_d_005
    text: Patrol complete, except the {favourite}. Which looked fine, with my eyes shut.
    situation: overheard
    character: lyle
    teaches: ghost.favourite
  - id: lyle-overheard_d_006
    text: Right, drill. Nearest one, second nearest, the one where I got stuck. Say them all again.
    situation: overheard
    character: lyle
    teaches: site.hiding
  - id: lyle-overheard_d_007
    text: Hi, Mum. No, dead quiet. No, I mean it's just quiet.
    situation: overheard
    character: lyle
  - id: lyle-overheard_d_008
    text: You see a pedestrian with a white stick. You see a pedestrian. You do not see a pedestrian.
    situation: overheard
    character: lyle
  - id: lyle-overheard_d_009
    text: Dear Agency. I am happy to do all of it except the {favourite}. Kind regards. Regards.
    situation: overheard
    character: lyle
    teaches: ghost.favourite
  - id: lyle-self_d_001
    text: I've failed my theory four times. It's the hazard bit. I click too early.
    situation: answer
    character: lyle
    topic: self
  - id: lyle-self_d_002
    text: I was on a carpet warehouse before. You knew where you were, with carpet.
    situation: answer
    character: lyle
    topic: self
  - id: lyle-self_d_003
    text: They gave me a torch and a number to ring. It rings in Reception.
    situation: answer
    character: lyle
    topic: self
  - id: lyle-self_d_004
    text: I took it for the sea air. I'd had this cough since school. It went the first week.
    situation: answer
    character: lyle
    topic: self
    teaches: lyle.cough
  - id: lyle-self_d_005
    text: Since the cough went I get so sleepy. I nod off in this chair and wake up on the ward. Tucked in.
    situation: answer
    character: lyle
    topic: self
    prerequisite: [lyle.cough]
    teaches: lyle.bed
  - id: lyle-self_d_006
    text: There's a chart on the bed I wake up in. It's got my weight right. It says Improving.
    situation: answer
    character: lyle
    topic: self
    prerequisite: [lyle.bed]
    teaches: lyle.chart
  - id: lyle-self_d_007
    text: My chart's got a discharge date now. It's the day of my test. Someone thinks I'll pass.
    situation: answer
    character: lyle
    topic: self
    prerequisite: [lyle.chart]
    teaches: lyle.discharge
  - id: lyle-self_d_008
    text: I might put the test back a bit. Nobody's ever kept a graph of me before.
    situation: answer
    character: lyle
    topic: self
    prerequisite: [lyle.discharge]
    teaches: lyle.staying
  - id: lyle-comfort_d_001
    text: I'm all right. I'm not, but it's nice to get the chance to say it.
    situation: answer
    character: lyle
    topic: comfort
  - id: lyle-comfort_d_002
    text: Could you just stand there a sec? That's the side I don't like.
    situation: answer
    character: lyle
    topic: comfort
  - id: lyle-comfort_d_003
    text: Aw. Have a custard cream. I've been saving them for if there was anybody.
    situation: answer
    character: lyle
    topic: comfort
  - id: lyle-comfort_d_004
    text: In for four, out for four. Do it with me. Not so loud. Thanks.
    situation: answer
    character: lyle
    topic: comfort
    mood: afraid
  - id: lyle-comfort_d_005
    text: Nobody's asked since the induction, and that was a video.
    situation: answer
    character: lyle
    topic: comfort
  - id: lyle-history_d_001
    text: It was for chests. The cure was lying outside and not getting excited. I'd have been brilliant.
    situation: answer
    character: lyle
    topic: history
  - id: lyle-history_d_002
    text: It was going to be flats. The brochure's lovely. They had to paint someone out of every photo.
    situation: answer
    character: lyle
    topic: history
  - id: lyle-history_d_003
    text: My nan says the bus used to speed up going past, and everyone held their breath.
    situation: answer
    character: lyle
    topic: history
  - id: lyle-history_d_004
    text: Rest hour was one till two. No talking, no turning over. Even the gulls still pack it in.
    situation: answer
    character: lyle
    topic: history
    teaches: ward.rest
  - id: lyle-history_d_005
    text: I had my radio on in rest hour once. Came back and the batteries were on a saucer, with a doily.
    situation: answer
    character: lyle
    topic: history
    prerequisite: [ward.rest]
    teaches: ward.radio
  - id: lyle-history_d_006
    text: Rest hour's getting longer. I've been timing it. By the summer it'll meet itself.
    situation: answer
    character: lyle
    topic: history
    prerequisite: [ward.radio]
    teaches: ward.longer
  - id: lyle-layout_d_001
    text: One long corridor, with bits that loop off it. Like a bypass. Here, have the fire plan.
    situation: answer
    character: lyle
    topic: layout
    trust: civil
    teaches: site.plan
  - id: lyle-layout_d_002
    text: Take my patrol map. The dotted line's where I'm meant to go. The biro's where I go.
    situation: answer
    character: lyle
    topic: layout
    trust: civil
    teaches: site.plan
  - id: lyle-layout_d_003
    text: I'll draw it. Dispensary and Boiler House are no through road. The rest you can get round.
    situation: answer
    character: lyle
    topic: layout
    trust: civil
    teaches: site.plan
  - id: lyle-hiding_d_001
    text: Oh, now you're asking. I've ranked them. Give us your map.
    situation: answer
    character: lyle
    topic: hiding
    trust: civil
    teaches: site.hiding
  - id: lyle-hiding_d_002
    text: I've done a full shift in each of these. Phone on silent, and not vibrate. Learned that.
    situation: answer
    character: lyle
    topic: hiding
    trust: civil
    teaches: site.hiding
  - id: lyle-hiding_d_003
    text: These are what I call observation posts. You can't observe much.
    situation: answer
    character: lyle
    topic: hiding
    trust: civil
    teaches: site.hiding
  - id: lyle-haunt_d_001
    text: The {favourite}. I'm meant to scan a tag there every hour. It's always just been scanned.
    situation: answer
    character: lyle
    topic: haunt
    trust: warm
    teaches: ghost.favourite
  - id: lyle-haunt_d_002
    text: You know when someone's in a toilet and not saying? That, but the {favourite}.
    situation: answer
    character: lyle
    topic: haunt
    trust: warm
    teaches: ghost.favourite
  - id: lyle-haunt_d_003
    text: I put a cone out for the {favourite}. It's not much, but I think we both respect it.
    situation: answer
    character: lyle
    topic: haunt
    trust: warm
    teaches: ghost.favourite
  - id: lyle-keepsake_d_001
    text: The {keepsake}. I handed it in to lost property three times. It's back in the {keepsake_room}.
    situation: answer
    character: lyle
    topic: keepsake
    trust: warm
    teaches: ghost.keepsake
  - id: lyle-keepsake_d_002
    text: Look in the {keepsake_room} for the {keepsake}. I nearly sold it. I had the listing typed.
    situation: answer
    character: lyle
    topic: keepsake
    trust: warm
    teaches: ghost.keepsake
  - id: lyle-keepsake_d_003
    text: I picked up the {keepsake} once and missed a house I've never been to. I left it in the {keepsake_room}.
    situation: answer
    character: lyle
    topic: keepsake
    trust: warm
    teaches: ghost.keepsake

  # Morag, at Gannet Quay.
  - id: morag-greeting_d_001
    text: If it's the boat you're for, she's delayed.
    situation: greeting
    character: morag
  - id: morag-greeting_d_002
    text: Three came before you, with a drone. I have the drone.
    situation: greeting
    character: morag
  - id: morag-greeting_d_003
    text: Morag. Ropes. You'll have a name yourself, but I'd not say it in here.
    situation: greeting
    character: morag
  - id: morag-greeting_d_004
    text: You've come on a making tide. Well, you weren't to know.
    situation: greeting
    character: morag
    mood: afraid
  - id: morag-return_d_001
    text: That's you, is it? Come nearer till I see. Aye.
    situation: return
    character: morag
  - id: morag-return_d_002
    text: Back round. It takes everybody that way, this place.
    situation: return
    character: morag
  - id: morag-return_d_003
    text: You've the colour of a boiled fish. What now?
    situation: return
    character: morag
  - id: morag-abandoned_d_001
    text: You cast off without a word. I've seen fingers lost that way.
    situation: abandoned
    character: morag
  - id: morag-abandoned_d_002
    text: I've been left standing by better than you. By a whole island.
    situation: abandoned
    character: morag
  - id: morag-abandoned_d_003
    text: I'd eleven words left for the day, and I spent six on your back.
    situation: abandoned
    character: morag
  - id: morag-farewell_d_001
    text: Away you go. One hand for yourself.
    situation: farewell
    character: morag
  - id: morag-farewell_d_002
    text: Mind the edge. It's nearer than it was.
    situation: farewell
    character: morag
  - id: morag-farewell_d_003
    text: I'll not wave. I've seen what comes of it.
    situation: farewell
    character: morag
  - id: morag-farewell_d_004
    text: That's you, then. Watch your feet, they're the first to go.
    situation: farewell
    character: morag
  - id: morag-deflect_d_001
    text: You don't haul on a rope before it's made fast. Ask after a body first.
    situation: deflect
    character: morag
  - id: morag-deflect_d_002
    text: That's for folk I know. You could know me. It doesn't take long.
    situation: deflect
    character: morag
  - id: morag-deflect_d_003
    text: All questions and no kindness. Were you with the council?
    situation: deflect
    character: morag
  - id: morag-impressed_d_001
    text: Six crates of Bibles. I carried those. You'll be one of Pim's, God help you.
    situation: impressed
    character: morag
    access: insider
  - id: morag-impressed_d_002
    text: I know that hand. That's who kept us in tobacco the bad winter. Sit in.
    situation: impressed
    character: morag
    access: insider
  - id: morag-unimpressed_d_001
    text: The last man to show me one of those gave us a fortnight to pack.
    situation: unimpressed
    character: morag
    access: official
  - id: morag-unimpressed_d_002
    text: Very shiny. Does it float?
    situation: unimpressed
    character: morag
    access: official
  - id: morag-overheard_d_001
    text: Head rope, breast rope, spring. Stern rope. Stern rope. Stay, you brute.
    situation: overheard
    character: morag
  - id: morag-overheard_d_002
    text: South-west five, occasionally six. Moderate, becoming poor. Aren't we all.
    situation: overheard
    character: morag
  - id: morag-overheard_d_003
    text: North End, the Manse, Sandy's, the other Sandy's. The school. Us.
    situation: overheard
    character: morag
  - id: morag-overheard_d_004
    text: She's pulling tonight. Flat calm, and she's pulling.
    situation: overheard
    character: morag
    mood: afraid
  - id: morag-overheard_d_005
    text: In the {favourite} again, are you? And never once a ticket.
    situation: overheard
    character: morag
    teaches: ghost.favourite
  - id: morag-overheard_d_006
    text: Every hole I ever hauled a stowaway from. Let's see if I have them yet. Aye. Aye. And that one.
    situation: overheard
    character: morag
    teaches: site.hiding
  - id: morag-overheard_d_007
    text: High water five past two. Not that it's any business of yours.
    situation: overheard
    character: morag
  - id: morag-overheard_d_008
    text: Over, under, round the back. Who taught you that? That's my father's knot.
    situation: overheard
    character: morag
  - id: morag-overheard_d_009
    text: You can have the {favourite}. I never liked it. But you'll leave me the kettle.
    situation: overheard
    character: morag
    teaches: ghost.favourite
  - id: morag-self_d_001
    text: Fifty years on the ropes. I can't close this hand, and I can't open the other.
    situation: answer
    character: morag
    topic: self
  - id: morag-self_d_002
    text: They made me redundant. I read the letter, and I didn't agree.
    situation: answer
    character: morag
    topic: self
  - id: morag-self_d_003
    text: I was married a while. He was from the mainland. He talked at meals.
    situation: answer
    character: morag
    topic: self
  - id: morag-self_d_004
    text: I'm from the island. I came off on the last boat, tied her up, and that's as far as I got.
    situation: answer
    character: morag
    topic: self
    teaches: morag.island
  - id: morag-self_d_005
    text: I tie her up each night with my own knot. Each morning it's a different one. A good one, mind.
    situation: answer
    character: morag
    topic: self
    prerequisite: [morag.island]
    teaches: morag.knot
  - id: morag-self_d_006
    text: Some mornings there's sea pinks on her deck. White ones. They only grow white behind our house.
    situation: answer
    character: morag
    topic: self
    prerequisite: [morag.knot]
    teaches: morag.thrift
  - id: morag-self_d_007
    text: So she's going over, nights, and coming back. I've bought a ticket. A single. It's in my boot.
    situation: answer
    character: morag
    topic: self
    prerequisite: [morag.thrift]
    teaches: morag.ticket
  - id: morag-self_d_008
    text: I'd have used my ticket by now. But if I'm aboard, who lets go the rope?
    situation: answer
    character: morag
    topic: self
    prerequisite: [morag.ticket]
    teaches: morag.staying
  - id: morag-comfort_d_001
    text: I'm fine. That's twice I've been asked now. The other was in 1988.
    situation: answer
    character: morag
    topic: comfort
  - id: morag-comfort_d_002
    text: Don't fuss. You can fuss a bit more than that.
    situation: answer
    character: morag
    topic: comfort
  - id: morag-comfort_d_003
    text: There's tea in the flask. You take the cup. It's good to see it go down somebody.
    situation: answer
    character: morag
    topic: comfort
  - id: morag-comfort_d_004
    text: I've been out in worse. But there was an out to be in, then.
    situation: answer
    character: morag
    topic: comfort
    mood: afraid
  - id: morag-comfort_d_005
    text: I've a hip that tells the weather and a knee that argues. It's company.
    situation: answer
    character: morag
    topic: comfort
  - id: morag-history_d_001
    text: Two sailings a day, and three for a wedding. You could smell the sheep from the town.
    situation: answer
    character: morag
    topic: history
  - id: morag-history_d_002
    text: They built all this for the tourists. He came in 1979.
    situation: answer
    character: morag
    topic: history
  - id: morag-history_d_003
    text: The government said the island wasn't viable. Nine hundred years, and nobody had noticed.
    situation: answer
    character: morag
    topic: history
  - id: morag-history_d_004
    text: They took ninety of us off in a day. We left the doors on the latch and the fires laid.
    situation: answer
    character: morag
    topic: history
    teaches: quay.clearing
  - id: morag-history_d_005
    text: On a clear day you can see the island from the ramp. Some clear days there's smoke.
    situation: answer
    character: morag
    topic: history
    prerequisite: [quay.clearing]
    teaches: quay.smoke
  - id: morag-history_d_006
    text: One chimney smoking, it was, at first. It's all of them now but mine.
    situation: answer
    character: morag
    topic: history
    prerequisite: [quay.smoke]
    teaches: quay.chimneys
  - id: morag-layout_d_001
    text: It's a ring. Out by the Gangway, through the boat, back by the Linkspan. Give me your pencil.
    situation: answer
    character: morag
    topic: layout
    trust: civil
    teaches: site.plan
  - id: morag-layout_d_002
    text: Here. The Foot Tunnel cuts the ring in half. I'd not call it a saving.
    situation: answer
    character: morag
    topic: layout
    trust: civil
    teaches: site.plan
  - id: morag-layout_d_003
    text: I'll chart it. Wheelhouse and Engine Room have the one door each. Think on that before, not after.
    situation: answer
    character: morag
    topic: layout
    trust: civil
    teaches: site.plan
  - id: morag-hiding_d_001
    text: The bairns used to hide, so as not to go to the big school. I'll mark where. I never told then.
    situation: answer
    character: morag
    topic: hiding
    trust: civil
    teaches: site.hiding
  - id: morag-hiding_d_002
    text: Any port. Here's the ports. Get in and be cargo.
    situation: answer
    character: morag
    topic: hiding
    trust: civil
    teaches: site.hiding
  - id: morag-hiding_d_003
    text: These. Once each. A mouse with one hole is a short story.
    situation: answer
    character: morag
    topic: hiding
    trust: civil
    teaches: site.hiding
  - id: morag-haunt_d_001
    text: The {favourite}. That's its mooring. It swings about, but it comes back to that.
    situation: answer
    character: morag
    topic: haunt
    trust: warm
    teaches: ghost.favourite
  - id: morag-haunt_d_002
    text: I had a dog would go anywhere. He went round the {favourite} like it was a rock.
    situation: answer
    character: morag
    topic: haunt
    trust: warm
    teaches: ghost.favourite
  - id: morag-haunt_d_003
    text: Put a marble down anywhere on this quay. You'll get it back in the {favourite}.
    situation: answer
    character: morag
    topic: haunt
    trust: warm
    teaches: ghost.favourite
  - id: morag-keepsake_d_001
    text: The {keepsake}, in the {keepsake_room}. Everybody has the one thing they'd go back for.
    situation: answer
    character: morag
    topic: keepsake
    trust: warm
    teaches: ghost.keepsake
  - id: morag-keepsake_d_002
    text: It's made fast to the {keepsake}. Try the {keepsake_room}. You'll feel the strain come on.
    situation: answer
    character: morag
    topic: keepsake
    trust: warm
    teaches: ghost.keepsake
  - id: morag-keepsake_d_003
    text: I put the {keepsake} off the end of the pier once. It beat me back to the {keepsake_room}.
    situation: answer
    character: morag
    topic: keepsake
    trust: warm
    teaches: ghost.keepsake

  # Des, at Ludwell Cavern.
  - id: des-greeting_d_001
    text: Good evening, ladies and gentlemen, and welcome to Ludwell. Is this everybody? It'll do.
    situation: greeting
    character: des
  - id: des-greeting_d_002
    text: Come right in, don't be shy, little ones to the front. I'm Des, and I'll be your guide.
    situation: greeting
    character: des
  - id: des-greeting_d_003
    text: Can you hear me at the back? Sorry. Habit. Don't look, there's nobody at the back.
    situation: greeting
    character: des
  - id: des-greeting_d_004
    text: Welcome to Ludwell. We'll be doing the short tour tonight, and we'll be doing it briskly.
    situation: greeting
    character: des
    mood: afraid
  - id: des-return_d_001
    text: And here we see a visitor, returning. Note the colour.
    situation: return
    character: des
  - id: des-return_d_002
    text: There you are, duck. I've never lost one yet, and I don't count the ones who wanted to.
    situation: return
    character: des
  - id: des-return_d_003
    text: Now, where had I got to? Never mind, I'll go from the top of the page.
    situation: return
    character: des
  - id: des-abandoned_d_001
    text: I must ask you not to leave the party. I was the party.
    situation: abandoned
    character: des
  - id: des-abandoned_d_002
    text: You went on ahead of the guide. There's a sign about that. I'm in it.
    situation: abandoned
    character: des
  - id: des-abandoned_d_003
    text: I've been walked out on by the Rotary Club, so don't think you've hurt me.
    situation: abandoned
    character: des
  - id: des-farewell_d_001
    text: That concludes this part of the tour. Mind your head, and then mind it again.
    situation: farewell
    character: des
  - id: des-farewell_d_002
    text: On you go. Keep the rock on your left. And your right.
    situation: farewell
    character: des
  - id: des-farewell_d_003
    text: You've been a lovely group. Gratuities are at your discretion.
    situation: farewell
    character: des
  - id: des-deflect_d_001
    text: Questions at the end, please. Unless it's how I'm keeping. I can take that one now.
    situation: deflect
    character: des
  - id: des-deflect_d_002
    text: That's not on the standard tour. I do a longer one, for people I've got to know.
    situation: deflect
    character: des
  - id: des-deflect_d_003
    text: Two hundred thousand people I've taken down here, and they all ask about the hole.
    situation: deflect
    character: des
  - id: des-impressed_d_001
    text: An inspection! At last. You'll find every bulb numbered. Ask me anything.
    situation: impressed
    character: des
    access: official
  - id: des-impressed_d_002
    text: We had a Chief Constable down in 1984. He said it was very thorough. How can I assist?
    situation: impressed
    character: des
    access: official
  - id: des-unimpressed_d_001
    text: I know that paper. You're the ones who had me say that the crates were a formation.
    situation: unimpressed
    character: des
    access: insider
  - id: des-unimpressed_d_002
    text: That's not a ticket. It's very nicely done, but it's not a ticket.
    situation: unimpressed
    character: des
    access: insider
  - id: des-overheard_d_001
    text: Tites come down, mites go up. Pause. Ask any lady with a ladder in them. Pause. No.
    situation: overheard
    character: des
  - id: des-overheard_d_002
    text: Three hundred and thirty million years. And one, in March.
    situation: overheard
    character: des
  - id: des-overheard_d_003
    text: And if you look to your left. And if you look to your left. Thank you.
    situation: overheard
    character: des
  - id: des-overheard_d_004
    text: Me, me, me. Red lorry, yellow lorry. Carboniferous.
    situation: overheard
    character: des
  - id: des-overheard_d_005
    text: You've heard this bit. You can go on ahead if you like, I'll not be offended.
    situation: overheard
    character: des
  - id: des-overheard_d_006
    text: In the unlikely event. In the unlikely event. How does the rest of it go?
    situation: overheard
    character: des
    mood: afraid
  - id: des-overheard_d_007
    text: And we'll not be stopping in the {favourite} today, ladies and gentlemen, as it's in use.
    situation: overheard
    character: des
    teaches: ghost.favourite
  - id: des-overheard_d_008
    text: Bulb's gone in the {favourite} again. Well, not gone. Been put on the side.
    situation: overheard
    character: des
    teaches: ghost.favourite
  - id: des-overheard_d_009
    text: School party, thirty in, twenty-four out. So that's one there, two behind there, and the rest where they always are.
    situation: overheard
    character: des
    teaches: site.hiding
  - id: des-self_d_001
    text: Thirty-eight years, six tours a day. I've been to the bottom and back more than most marriages.
    situation: answer
    character: des
    topic: self
  - id: des-self_d_002
    text: I'm not a caver. I'd not go down a hole. This is a place of work.
    situation: answer
    character: des
    topic: self
  - id: des-self_d_003
    text: I tried retiring. I took the wife's sister round the bungalow twice, and she asked me to stop.
    situation: answer
    character: des
    topic: self
  - id: des-self_d_004
    text: There's a joke I do at the bacon. It's never had a laugh, not once. Then last winter, on my own, it got one.
    situation: answer
    character: des
    topic: self
    teaches: des.joke
  - id: des-self_d_005
    text: So I've been coming down nights, with new material. It's fair. It doesn't laugh at everything.
    situation: answer
    character: des
    topic: self
    prerequisite: [des.joke]
    teaches: des.material
  - id: des-self_d_006
    text: One night I'd nothing prepared, so I told it about Jean. She did the tickets. I'd not said it out loud.
    situation: answer
    character: des
    topic: self
    prerequisite: [des.material]
    teaches: des.jean
  - id: des-self_d_007
    text: I put a joke in, about the hospital car park. It didn't laugh. It knew that wasn't one.
    situation: answer
    character: des
    topic: self
    prerequisite: [des.jean]
    teaches: des.quiet
  - id: des-self_d_008
    text: I do ten minutes on Jean most nights now. I've started telling our Karen some of it, on the phone.
    situation: answer
    character: des
    topic: self
    prerequisite: [des.quiet]
    teaches: des.talking
  - id: des-comfort_d_001
    text: Never better, ladies and gentlemen. No. Middling. Thanks, duck.
    situation: answer
    character: des
    topic: comfort
  - id: des-comfort_d_002
    text: Do you know, that's not one of the twelve questions? I've no answer worked out.
    situation: answer
    character: des
    topic: comfort
  - id: des-comfort_d_003
    text: Have a bit of fudge. It's stock, but I've been marking it down as erosion.
    situation: answer
    character: des
    topic: comfort
  - id: des-comfort_d_004
    text: Just go in front a minute, would you? I've never seen it from behind somebody.
    situation: answer
    character: des
    topic: comfort
    mood: afraid
  - id: des-history_d_001
    text: Discovered in 1843 by a lead miner, or strictly speaking by his dog, who wasn't consulted.
    situation: answer
    character: des
    topic: history
  - id: des-history_d_002
    text: Queen Victoria came as far as the top step, and was amused by something else.
    situation: answer
    character: des
    topic: history
  - id: des-history_d_003
    text: We did a thousand a day, in the sixties. They breathed so much that the walls went green.
    situation: answer
    character: des
    topic: history
  - id: des-history_d_004
    text: The cave breathes. That's science. In when the glass is rising, and out when it falls.
    situation: answer
    character: des
    topic: history
    teaches: cave.breathing
  - id: des-history_d_005
    text: I keep a ribbon on the gate, to show the visitors. It's been pointing in since they shut the road.
    situation: answer
    character: des
    topic: history
    prerequisite: [cave.breathing]
    teaches: cave.ribbon
  - id: des-history_d_006
    text: Nine years, breathing in. I've written to the university. I'd like to be told before it's finished.
    situation: answer
    character: des
    topic: history
    prerequisite: [cave.ribbon]
    teaches: cave.held
  - id: des-layout_d_001
    text: One way down, and the same way up. Nobody's ever got lost. They've just been further on than they'd like.
    situation: answer
    character: des
    topic: layout
    trust: civil
    teaches: site.plan
  - id: des-layout_d_002
    text: It's all on the tea towel. Have one. If there's something ahead of you, there's no going round it.
    situation: answer
    character: des
    topic: layout
    trust: civil
    teaches: site.plan
  - id: des-layout_d_003
    text: It winds, so your meter will say farther when you're getting nearer. Here's the plan. That's normally forty pence.
    situation: answer
    character: des
    topic: layout
    trust: civil
    teaches: site.plan
  - id: des-hiding_d_001
    text: There's a spot every other chamber or so. Tuck in and let it by, like a coach on a lane.
    situation: answer
    character: des
    topic: hiding
    trust: civil
    teaches: site.hiding
  - id: des-hiding_d_002
    text: I'll mark where the courting couples get to. I always cough first. It won't.
    situation: answer
    character: des
    topic: hiding
    trust: civil
    teaches: site.hiding
  - id: des-hiding_d_003
    text: These are our passing places. Don't try and outrun it downhill, you'll only run out of cave.
    situation: answer
    character: des
    topic: hiding
    trust: civil
    teaches: site.hiding
  - id: des-haunt_d_001
    text: The {favourite}. There's a page on it in the script. I've taken to letting it speak for itself.
    situation: answer
    character: des
    topic: haunt
    trust: warm
    teaches: ghost.favourite
  - id: des-haunt_d_002
    text: Every party bunches up in the {favourite}, and leaves a gap. Same gap, about so wide.
    situation: answer
    character: des
    topic: haunt
    trust: warm
    teaches: ghost.favourite
  - id: des-haunt_d_003
    text: You'll want the {favourite}. I drop my voice there, and I've a voice that doesn't drop.
    situation: answer
    character: des
    topic: haunt
    trust: warm
    teaches: ghost.favourite
  - id: des-keepsake_d_001
    text: The {keepsake}, in the {keepsake_room}. It's not on the tour. Some things aren't for pointing at.
    situation: answer
    character: des
    topic: keepsake
    trust: warm
    teaches: ghost.keepsake
  - id: des-keepsake_d_002
    text: I put the {keepsake} in the shop once, at two pound fifty. It was back in the {keepsake_room} with the sticker off.
    situation: answer
    character: des
    topic: keepsake
    trust: warm
    teaches: ghost.keepsake
  - id: des-keepsake_d_003
    text: If you look in the {keepsake_room}, you'll see the {keepsake}. No flash, please. No, I mean it.
    situation: answer
    character: des
    topic: keepsake
    trust: warm
    teaches: ghost.keepsake

  # Dr Sethna, at the Ormerod Museum.
  - id: sethna-greeting_d_001
    text: We are closed. We have been closed for some time, if you would like the exact figure.
    situation: greeting
    character: dr-sethna
  - id: sethna-greeting_d_002
    text: Sethna. Documentation. Put your finger on this knot, would you? Thank you. You saw nothing.
    situation: greeting
    character: dr-sethna
  - id: sethna-greeting_d_003
    text: Visitors, adult, condition fair. Forgive me. I have been at it since lunch.
    situation: greeting
    character: dr-sethna
  - id: sethna-greeting_d_004
    text: You have come on what I should describe, provisionally, as a bad night.
    situation: greeting
    character: dr-sethna
    mood: afraid
  - id: sethna-return_d_001
    text: You again, or a good early copy.
    situation: return
    character: dr-sethna
  - id: sethna-return_d_002
    text: Some wear to the edges since I saw you last. Nothing structural.
    situation: return
    character: dr-sethna
  - id: sethna-return_d_003
    text: Ah. I had you down as Whereabouts Unknown. I am glad to amend it.
    situation: return
    character: dr-sethna
  - id: sethna-abandoned_d_001
    text: You left during a subordinate clause. The main one was rather good.
    situation: abandoned
    character: dr-sethna
  - id: sethna-abandoned_d_002
    text: I have given papers to emptier rooms, but they did not begin full.
    situation: abandoned
    character: dr-sethna
  - id: sethna-abandoned_d_003
    text: As I was saying. See above.
    situation: abandoned
    character: dr-sethna
  - id: sethna-farewell_d_001
    text: Do go. Lift from the base, never by the handle. That applies to most things.
    situation: farewell
    character: dr-sethna
  - id: sethna-farewell_d_002
    text: If you break anything, keep the pieces and note the time.
    situation: farewell
    character: dr-sethna
  - id: sethna-farewell_d_003
    text: Goodbye. I use the term loosely, and I hope inaccurately.
    situation: farewell
    character: dr-sethna
  - id: sethna-deflect_d_001
    text: That is available to researchers on application. One applies by being nice to me.
    situation: deflect
    character: dr-sethna
  - id: sethna-deflect_d_002
    text: I do not release findings to people who have not asked how it is going.
    situation: deflect
    character: dr-sethna
  - id: sethna-deflect_d_003
    text: You want the information without the context. So did the Alderman. I am the context.
    situation: deflect
    character: dr-sethna
  - id: sethna-impressed_d_001
    text: Is this Marguerite's? She got a ceremonial stool to Kumasi for me in four days. Sit down.
    situation: impressed
    character: dr-sethna
    access: insider
  - id: sethna-impressed_d_002
    text: Oh, thank heaven, a criminal. Do you know anyone with a long van?
    situation: impressed
    character: dr-sethna
    access: insider
  - id: sethna-unimpressed_d_001
    text: Everything is present and correct. I have not been asked, but I should like that noted.
    situation: unimpressed
    character: dr-sethna
    access: official
  - id: sethna-unimpressed_d_002
    text: A badge. Base metal, late, provincial. We have a drawer of them.
    situation: unimpressed
    character: dr-sethna
    access: official
  - id: sethna-overheard_d_001
    text: Bowl, wood. Bowl, wood. Bowl, wood, or possibly hat.
    situation: overheard
    character: dr-sethna
  - id: sethna-overheard_d_002
    text: Acquired. Acquired. Oh, I am sure it was.
    situation: overheard
    character: dr-sethna
  - id: sethna-overheard_d_003
    text: Two kilos, to Fiji. Contents, gift. Value. Well, there's a question.
    situation: overheard
    character: dr-sethna
  - id: sethna-overheard_d_004
    text: Circa. Circa, circa, circa. Nobody in this building has ever known what time it is.
    situation: overheard
    character: dr-sethna
  - id: sethna-overheard_d_005
    text: That was on the left. I do not mind, but I shall have to change the card.
    situation: overheard
    character: dr-sethna
  - id: sethna-overheard_d_006
    text: Stable. Condition stable. Some trembling, consistent with age.
    situation: overheard
    character: dr-sethna
    mood: afraid
  - id: sethna-overheard_d_007
    text: Location, the {favourite}. Permanent display. Description, I would rather not.
    situation: overheard
    character: dr-sethna
    teaches: ghost.favourite
  - id: sethna-overheard_d_008
    text: The {favourite} can wait until it is light. It has waited since 1894.
    situation: overheard
    character: dr-sethna
    teaches: ghost.favourite
  - id: sethna-overheard_d_009
    text: Voids large enough for a trustee. One, two, three, and the ones at the far ends.
    situation: overheard
    character: dr-sethna
    teaches: site.hiding
  - id: sethna-self_d_001
    text: I was engaged to count it. The estimate was nine thousand objects. I am on sixty-one thousand, and the ground floor.
    situation: answer
    character: dr-sethna
    topic: self
  - id: sethna-self_d_002
    text: My doctorate is on labels. Not what they say. The string.
    situation: answer
    character: dr-sethna
    topic: self
  - id: sethna-self_d_003
    text: I came here at seven, with the school, and saw my grandmother's kind of teapot marked Primitive. One bears a grudge.
    situation: answer
    character: dr-sethna
    topic: self
  - id: sethna-self_d_004
    text: The will says that nothing may be moved. It does not mention the post. I have been sending things home.
    situation: answer
    character: dr-sethna
    topic: self
    teaches: sethna.posting
  - id: sethna-self_d_005
    text: Two hundred parcels, so far. I used to worry about the gaps. But I come in, and the shelf has been respaced.
    situation: answer
    character: dr-sethna
    topic: self
    prerequisite: [sethna.posting]
    teaches: sethna.gaps
  - id: sethna-self_d_006
    text: The trustees came round in May. Every empty case had misted over, just until they had passed.
    situation: answer
    character: dr-sethna
    topic: self
    prerequisite: [sethna.gaps]
    teaches: sethna.trustees
  - id: sethna-self_d_007
    text: Last week there was a label on my desk, filled in, with nothing tied to it. Under Origin it had put a question mark.
    situation: answer
    character: dr-sethna
    topic: self
    prerequisite: [sethna.trustees]
    teaches: sethna.label
  - id: sethna-self_d_008
    text: I think it would like to be sent home too. I have the paper and the string. I was hoping you might find the address.
    situation: answer
    character: dr-sethna
    topic: self
    prerequisite: [sethna.label]
    teaches: sethna.address
  - id: sethna-comfort_d_001
    text: Fair, for my age. Some foxing. It is good of you to examine me.
    situation: answer
    character: dr-sethna
    topic: comfort
  - id: sethna-comfort_d_002
    text: I talk to the cards all day, and they are very short with me. Go on, say something else.
    situation: answer
    character: dr-sethna
    topic: comfort
  - id: sethna-comfort_d_003
    text: There is tea. The cup is Ming, but it is the only one with no spider.
    situation: answer
    character: dr-sethna
    topic: comfort
  - id: sethna-comfort_d_004
    text: I am going to take off my gloves and hold your sleeve. It is against all guidance.
    situation: answer
    character: dr-sethna
    topic: comfort
    mood: afraid
  - id: sethna-history_d_001
    text: He made his fortune in bleach, and went round the world to see what else could be removed.
    situation: answer
    character: dr-sethna
    topic: history
  - id: sethna-history_d_002
    text: It was meant to improve the working man. It opened from ten until four, when he was at work.
    situation: answer
    character: dr-sethna
    topic: history
  - id: sethna-history_d_003
    text: If one thing is moved, it all goes to a cousin in Perth. The cousins have been checking since 1911.
    situation: answer
    character: dr-sethna
    topic: history
  - id: sethna-history_d_004
    text: Everything here has a number, in white ink, somewhere discreet. The doors. The mousetraps.
    situation: answer
    character: dr-sethna
    topic: history
    teaches: museum.number
  - id: sethna-history_d_005
    text: The last attendant found one on his heel. He had been here forty years, and was rather moved.
    situation: answer
    character: dr-sethna
    topic: history
    prerequisite: [museum.number]
    teaches: museum.attendant
  - id: sethna-history_d_006
    text: I have not looked at my own heel. I bath with the light off. It is a question of method.
    situation: answer
    character: dr-sethna
    topic: history
    prerequisite: [museum.attendant]
    teaches: museum.collar
  - id: sethna-layout_d_001
    text: Four wings off the Rotunda, and none meets another. He did not think that subjects should mix. Here is the guide.
    situation: answer
    character: dr-sethna
    topic: layout
    trust: civil
    teaches: site.plan
  - id: sethna-layout_d_002
    text: Have the plan. It is a starfish. Whichever arm you are in, you wanted a different one.
    situation: answer
    character: dr-sethna
    topic: layout
    trust: civil
    teaches: site.plan
  - id: sethna-layout_d_003
    text: I shall sketch it, not to scale. Each wing is three rooms deep, and ends in a wall.
    situation: answer
    character: dr-sethna
    topic: layout
    trust: civil
    teaches: site.plan
  - id: sethna-hiding_d_001
    text: All the large hollow things are at the far ends. One has to run away from the door. It takes practice.
    situation: answer
    character: dr-sethna
    topic: hiding
    trust: civil
    teaches: site.hiding
  - id: sethna-hiding_d_002
    text: I shall mark them. Do not be caught in the Rotunda. It was designed to show things off.
    situation: answer
    character: dr-sethna
    topic: hiding
    trust: civil
    teaches: site.hiding
  - id: sethna-hiding_d_003
    text: These will take an adult, folded. I have measured them, for reasons that seemed academic.
    situation: answer
    character: dr-sethna
    topic: hiding
    trust: civil
    teaches: site.hiding
  - id: sethna-haunt_d_001
    text: The {favourite}. The needle on the damp meter draws a little hill there, nightly. I have a run of them.
    situation: answer
    character: dr-sethna
    topic: haunt
    trust: warm
    teaches: ghost.favourite
  - id: sethna-haunt_d_002
    text: I should attribute it to the {favourite}. Not School Of. The thing itself.
    situation: answer
    character: dr-sethna
    topic: haunt
    trust: warm
    teaches: ghost.favourite
  - id: sethna-haunt_d_003
    text: Visitors spend nine seconds in each room, on average. In the {favourite} it is two.
    situation: answer
    character: dr-sethna
    topic: haunt
    trust: warm
    teaches: ghost.favourite
  - id: sethna-keepsake_d_001
    text: The {keepsake}, in the {keepsake_room}. It is the one thing here that was not taken from anybody. Yet.
    situation: answer
    character: dr-sethna
    topic: keepsake
    trust: warm
    teaches: ghost.keepsake
  - id: sethna-keepsake_d_002
    text: I have numbered the {keepsake} four times, and the ink will not stay on. Try the {keepsake_room}.
    situation: answer
    character: dr-sethna
    topic: keepsake
    trust: warm
    teaches: ghost.keepsake
  - id: sethna-keepsake_d_003
    text: There is no card for the {keepsake}. It is in the {keepsake_room}, on what I can only call loan.
    situation: answer
    character: dr-sethna
    topic: keepsake
    trust: warm
    teaches: ghost.keepsake

  # Gethin, at Birk Moss Services.
  - id: gethin-greeting_d_001
    text: Evening. Was it you that rang? No. No, it never is.
    situation: greeting
    character: gethin
  - id: gethin-greeting_d_002
    text: Gethin, roadside assistance. Are you somewhere safe, and away from the vehicle? Well, one out of two.
    situation: greeting
    character: gethin
  - id: gethin-greeting_d_003
    text: That your van by there? Your fan belt's going. Not tonight, mind. You've enough on.
    situation: greeting
    character: gethin
  - id: gethin-greeting_d_004
    text: Right. I'm going to ask you to stand behind the barrier. There isn't one, but stand as if.
    situation: greeting
    character: gethin
    mood: afraid
  - id: gethin-return_d_001
    text: Still running, then. Bit of a rattle, but still running.
    situation: return
    character: gethin
  - id: gethin-return_d_002
    text: Here they are. What's it doing now?
    situation: return
    character: gethin
  - id: gethin-return_d_003
    text: Back again. Same fault, or have you got a new one?
    situation: return
    character: gethin
  - id: gethin-abandoned_d_001
    text: You pulled out without looking, there. I was mid-sentence.
    situation: abandoned
    character: gethin
  - id: gethin-abandoned_d_002
    text: I had you down as Drove Off Before Patrol Finished. It's a code. We've a code for it.
    situation: abandoned
    character: gethin
  - id: gethin-abandoned_d_003
    text: No harm done. I'm used to talking to the underneath of things.
    situation: abandoned
    character: gethin
  - id: gethin-farewell_d_001
    text: Off you go, then. Keep it under fifty, and don't switch off.
    situation: farewell
    character: gethin
  - id: gethin-farewell_d_002
    text: Any trouble, pull over and put your hazards on. In yourself, like.
    situation: farewell
    character: gethin
  - id: gethin-farewell_d_003
    text: Tidy. I'll be by here. I'm always by here.
    situation: farewell
    character: gethin
  - id: gethin-deflect_d_001
    text: I can't go into that with a non-member. It's easy to join. You just ask how I'm doing.
    situation: deflect
    character: gethin
  - id: gethin-deflect_d_002
    text: You don't go straight for the engine, see. You have a chat with the driver first.
    situation: deflect
    character: gethin
  - id: gethin-deflect_d_003
    text: Now in a minute. Let me warm up a bit, I've been stood.
    situation: deflect
    character: gethin
  - id: gethin-impressed_d_001
    text: Traffic, is it? I've coned off for your lot many a time. Whatever you need.
    situation: impressed
    character: gethin
    access: official
  - id: gethin-impressed_d_002
    text: There's lovely, somebody with a number. I've been wanting to report this to a person.
    situation: impressed
    character: gethin
    access: official
  - id: gethin-unimpressed_d_001
    text: I've towed that lot. Forty crates of nothing, and the springs flat. No, thank you.
    situation: unimpressed
    character: gethin
    access: insider
  - id: gethin-unimpressed_d_002
    text: That's got the same handwriting as a tax disc I saw once. Put it away, there's good.
    situation: unimpressed
    character: gethin
    access: insider
  - id: gethin-overheard_d_001
    text: Control, Gethin. On scene. No, same as last night. No, I'll hang on a bit.
    situation: overheard
    character: gethin
  - id: gethin-overheard_d_002
    text: Fuel, air, spark. It's only ever one of three things. So what's the fourth?
    situation: overheard
    character: gethin
  - id: gethin-overheard_d_003
    text: Ten mil. Ten mil. I had it in my hand. Oh, ta.
    situation: overheard
    character: gethin
  - id: gethin-overheard_d_004
    text: Two pound ninety, for a flapjack. I'll leave it on the till, look.
    situation: overheard
    character: gethin
  - id: gethin-overheard_d_005
    text: Calon lân, yn llawn da-da-da. Come on, you know it by now.
    situation: overheard
    character: gethin
  - id: gethin-overheard_d_006
    text: That's not tappets. I'd give a lot for that to be tappets.
    situation: overheard
    character: gethin
    mood: afraid
  - id: gethin-overheard_d_007
    text: Caller's location, the {favourite}. It's always the {favourite}. And never a registration.
    situation: overheard
    character: gethin
    teaches: ghost.favourite
  - id: gethin-overheard_d_008
    text: Control, if I'm not answering, try the {favourite}. No, don't send anyone. Just so you know.
    situation: overheard
    character: gethin
    teaches: ghost.favourite
  - id: gethin-overheard_d_009
    text: Places of safety, as per the manual. Them by the basins, them in the bedrooms, and the odd one.
    situation: overheard
    character: gethin
    teaches: site.hiding
  - id: gethin-self_d_001
    text: Twenty-six years on patrol. I fix eight out of ten at the roadside, and I'm nice to the other two.
    situation: answer
    character: gethin
    topic: self
  - id: gethin-self_d_002
    text: I like people when they've broken down. It's the only time they're not on their way somewhere.
    situation: answer
    character: gethin
    topic: self
  - id: gethin-self_d_003
    text: I've not had a holiday as such. I set off, and then there's somebody on the hard shoulder.
    situation: answer
    character: gethin
    topic: self
  - id: gethin-self_d_004
    text: There's a call from here every night, ten to one. Won't start, no rush. It's a valid membership, so I attend.
    situation: answer
    character: gethin
    topic: self
    teaches: gethin.call
  - id: gethin-self_d_005
    text: There's no car. But there's one bay where the frost doesn't settle. So I stand there and say, try her now.
    situation: answer
    character: gethin
    topic: self
    prerequisite: [gethin.call]
    teaches: gethin.bay
  - id: gethin-self_d_006
    text: I've been at it two years, and I can hear her turning over. It's the points. I knew the first month.
    situation: answer
    character: gethin
    topic: self
    prerequisite: [gethin.bay]
    teaches: gethin.turning
  - id: gethin-self_d_007
    text: I've had the part in my glovebox since Easter. Ten-minute job. Only then they'd be off, wouldn't they?
    situation: answer
    character: gethin
    topic: self
    prerequisite: [gethin.turning]
    teaches: gethin.part
  - id: gethin-self_d_008
    text: I'm fitting it Friday. You can't keep somebody waiting because you like being rung. I'll wave them out.
    situation: answer
    character: gethin
    topic: self
    prerequisite: [gethin.part]
    teaches: gethin.friday
  - id: gethin-comfort_d_001
    text: Me? Ticking over. That's normally my line, that is. It's nice from this side.
    situation: answer
    character: gethin
    topic: comfort
  - id: gethin-comfort_d_002
    text: Go on, then, I'll have the foil blanket. I've given out hundreds and never tried one.
    situation: answer
    character: gethin
    topic: comfort
  - id: gethin-comfort_d_003
    text: Bit low on everything, to be honest. Nothing that'd show on the dash.
    situation: answer
    character: gethin
    topic: comfort
  - id: gethin-comfort_d_004
    text: Hold the torch for me, would you? I don't need it held. I just like somebody holding the torch.
    situation: answer
    character: gethin
    topic: comfort
    mood: afraid
  - id: gethin-history_d_001
    text: A pop group opened it, in 1965. People came for their anniversaries. There was a man to carve.
    situation: answer
    character: gethin
    topic: history
  - id: gethin-history_d_002
    text: Sixty thousand a day went under that bridge. Then one Monday they'd all gone round the other way.
    situation: answer
    character: gethin
    topic: history
  - id: gethin-history_d_003
    text: It was built with no locks, see. Open for ever, that was the idea. Nobody thought to ask for who.
    situation: answer
    character: gethin
    topic: history
  - id: gethin-history_d_004
    text: North side was people setting off, and south side was people going home. You could tell by the litter.
    situation: answer
    character: gethin
    topic: history
    teaches: services.sides
  - id: gethin-history_d_005
    text: They shut the south side first. So for a year you could set off from here, but you couldn't go home.
    situation: answer
    character: gethin
    topic: history
    prerequisite: [services.sides]
    teaches: services.south
  - id: gethin-history_d_006
    text: I think a few are still waiting for it to open. I go over sometimes and say there's a delay. It's the not being told.
    situation: answer
    character: gethin
    topic: history
    prerequisite: [services.south]
    teaches: services.waiting
  - id: gethin-layout_d_001
    text: Two roundabouts and a bridge. You can go round all night on either side, but there's only the one way across.
    situation: answer
    character: gethin
    topic: layout
    trust: civil
    teaches: site.plan
  - id: gethin-layout_d_002
    text: I'll do you a route. This side's lit, that side's not, and don't break down on the Footbridge.
    situation: answer
    character: gethin
    topic: layout
    trust: civil
    teaches: site.plan
  - id: gethin-layout_d_003
    text: Here, on the back of a job sheet. It's a pair of glasses, look. You're in the left eye.
    situation: answer
    character: gethin
    topic: layout
    trust: civil
    teaches: site.plan
  - id: gethin-hiding_d_001
    text: Toilets this side, Motor Lodge that side, plenty in both. It's thin in between. I'll mark them.
    situation: answer
    character: gethin
    topic: hiding
    trust: civil
    teaches: site.hiding
  - id: gethin-hiding_d_002
    text: Think of them as lay-bys. Always know how far it is to the next. There's none on the bridge.
    situation: answer
    character: gethin
    topic: hiding
    trust: civil
    teaches: site.hiding
  - id: gethin-hiding_d_003
    text: I'll put a cross on each. Get right in, engine off, and wait for it to clear.
    situation: answer
    character: gethin
    topic: hiding
    trust: civil
    teaches: site.hiding
  - id: gethin-haunt_d_001
    text: The {favourite}. You get an ear for where a noise is coming from. It's never where the driver thinks.
    situation: answer
    character: gethin
    topic: haunt
    trust: warm
    teaches: ghost.favourite
  - id: gethin-haunt_d_002
    text: It's parked up in the {favourite}. Goes for a run round, like, but that's where it's kept.
    situation: answer
    character: gethin
    topic: haunt
    trust: warm
    teaches: ghost.favourite
  - id: gethin-haunt_d_003
    text: I'd start with the {favourite}. My radio goes very polite in there.
    situation: answer
    character: gethin
    topic: haunt
    trust: warm
    teaches: ghost.favourite
  - id: gethin-keepsake_d_001
    text: The {keepsake}, in the {keepsake_room}. There's always one thing they go back to the car for.
    situation: answer
    character: gethin
    topic: keepsake
    trust: warm
    teaches: ghost.keepsake
  - id: gethin-keepsake_d_002
    text: It won't go without the {keepsake}. I've seen it in the {keepsake_room}. I've known people the same about a dog.
    situation: answer
    character: gethin
    topic: keepsake
    trust: warm
    teaches: ghost.keepsake
  - id: gethin-keepsake_d_003
    text: Try the {keepsake_room} for the {keepsake}. Small part, but nothing'll shift till it's back in.
    situation: answer
    character: gethin
    topic: keepsake
    trust: warm
    teaches: ghost.keepsake

  # Plain lines for any witness who has none of their own.
  - id: witness-greeting_d_001
    text: I wondered when somebody would come.
    situation: greeting
  - id: witness-return_d_001
    text: You're back. Good.
    situation: return
  - id: witness-abandoned_d_001
    text: You left while I was still talking.
    situation: abandoned
  - id: witness-farewell_d_001
    text: Go carefully.
    situation: farewell
  - id: witness-deflect_d_001
    text: I hardly know you. Ask how I am, and we'll see.
    situation: deflect
  - id: witness-impressed_d_001
    text: That seems to be in order. What do you need?
    situation: impressed
  - id: witness-unimpressed_d_001
    text: Put that away. It counts for nothing with me.
    situation: unimpressed
  - id: witness-overheard_d_001
    text: Not long now. It's never long.
    situation: overheard
  - id: witness-self_d_001
    text: Somebody has to look after the place. It turned out to be me.
    situation: answer
    topic: self
  - id: witness-comfort_d_001
    text: Thank you. It helps to have someone here.
    situation: answer
    topic: comfort
  - id: witness-history_d_001
    text: It was busy once. Then people found reasons to be elsewhere.
    situation: answer
    topic: history
  - id: witness-layout_d_001
    text: I'll draw you a plan. Keep it where you can reach it.
    situation: answer
    topic: layout
    trust: civil
    teaches: site.plan
  - id: witness-hiding_d_001
    text: There are a few places. I'll mark them for you.
    situation: answer
    topic: hiding
    trust: civil
    teaches: site.hiding
  - id: witness-haunt_d_001
    text: It always goes back to the {favourite}.
    situation: answer
    topic: haunt
    trust: warm
    teaches: ghost.favourite
  - id: witness-keepsake_d_001
    text: Look for the {keepsake}. I last saw it in the {keepsake_room}.
    situation: answer
    topic: keepsake
    trust: warm
    teaches: ghost.keepsake
