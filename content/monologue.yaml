lines:
  # Asides, shown above a witness's answer.
  - id: aside-self_m_001
    text: That has been rehearsed, and not on people.
    situation: aside
    topic: self
  - id: aside-self_m_002
    text: All true, I think. It is what a statement sounds like with a page taken out.
    situation: aside
    topic: self
    access: official
  - id: aside-self_m_003
    text: I've known a few who could leave any time they liked.
    situation: aside
    topic: self
    access: insider
  - id: aside-self_m_004
    text: I asked to be polite, and now I shall be thinking about it on the way home.
    situation: aside
    topic: self
  - id: aside-self_m_005
    text: It comes out in one piece, like something kept in a drawer.
    situation: aside
    topic: self
  - id: aside-self_m_006
    text: I nod. It seems to be more than they usually get.
    situation: aside
    topic: self
  - id: aside-self_m_007
    text: There is a shorter version of that, and it is sadder.
    situation: aside
    topic: self
  - id: aside-self_m_008
    text: That is not the whole of it, but it is the part with a handle.
    situation: aside
    topic: self
  - id: aside-self_m_009
    text: I had taken them for part of the building. I am sorry about that now.
    situation: aside
    topic: self
  - id: aside-self_m_010
    text: We all have a reason for being here at this hour. Mine is money.
    situation: aside
    topic: self
  - id: aside-self_m_011
    text: I try to think what I would have answered.
    situation: aside
    topic: self
  - id: aside-comfort_m_001
    text: I meant it as a technique. Annoyingly, I also meant it.
    situation: aside
    topic: comfort
  - id: aside-comfort_m_002
    text: I am in no position to be reassuring anybody.
    situation: aside
    topic: comfort
  - id: aside-comfort_m_003
    text: It took so little. I feel I have been overpaid.
    situation: aside
    topic: comfort
  - id: aside-comfort_m_004
    text: For a moment there are just two people, up late.
    situation: aside
    topic: comfort
  - id: aside-comfort_m_005
    text: I shall want somebody to ask me that, in about ten minutes.
    situation: aside
    topic: comfort
  - id: aside-comfort_m_006
    text: Their shoulders come down an inch. So do mine.
    situation: aside
    topic: comfort
  - id: aside-history_m_001
    text: I notice we have both lowered our voices.
    situation: aside
    topic: history
  - id: aside-history_m_002
    text: Hearsay. I write it down and underline it.
    situation: aside
    topic: history
    access: official
  - id: aside-history_m_003
    text: Everywhere was somewhere, once.
    situation: aside
    topic: history
  - id: aside-history_m_004
    text: It is told in the past tense, with a glance at the door.
    situation: aside
    topic: history
  - id: aside-history_m_005
    text: I had been hoping for something duller.
    situation: aside
    topic: history
  - id: aside-history_m_006
    text: I look round, and for a second it has people in it.
    situation: aside
    topic: history
  - id: aside-history_m_007
    text: Nobody ever decides that a place is over. They just stop ordering milk.
    situation: aside
    topic: history
  - id: aside-layout_m_001
    text: I am mostly looking at how far it all is from the van.
    situation: aside
    topic: layout
    prerequisite: [site.plan]
  - id: aside-layout_m_002
    text: One way in. I was brought up never to enter a place like that.
    situation: aside
    topic: layout
    prerequisite: [site.plan]
    access: insider
  - id: aside-layout_m_003
    text: It looks so manageable, on paper.
    situation: aside
    topic: layout
    prerequisite: [site.plan]
  - id: aside-layout_m_004
    text: I find the way out, and keep my thumb on it.
    situation: aside
    topic: layout
    prerequisite: [site.plan]
  - id: aside-hiding_m_001
    text: Nobody should have that answer so ready.
    situation: aside
    topic: hiding
    prerequisite: [site.hiding]
  - id: aside-hiding_m_002
    text: I have pulled people out of places like these. It never took long.
    situation: aside
    topic: hiding
    prerequisite: [site.hiding]
    access: official
  - id: aside-hiding_m_003
    text: I am a grown adult, and I am memorising these.
    situation: aside
    topic: hiding
    prerequisite: [site.hiding]
  - id: aside-hiding_m_004
    text: Each of those was found out the hard way.
    situation: aside
    topic: hiding
    prerequisite: [site.hiding]
  - id: aside-haunt_m_001
    text: I had hoped to be told there was no such room.
    situation: aside
    topic: haunt
    prerequisite: [ghost.favourite]
  - id: aside-haunt_m_002
    text: That was said for two listeners.
    situation: aside
    topic: haunt
    prerequisite: [ghost.favourite]
  - id: aside-haunt_m_003
    text: Now I know where not to go, and that I shall be going.
    situation: aside
    topic: haunt
    prerequisite: [ghost.favourite]
  - id: aside-haunt_m_004
    text: The name of the room is said quickly, like a price.
    situation: aside
    topic: haunt
    prerequisite: [ghost.favourite]
  - id: aside-haunt_m_005
    text: I had walked towards that quite cheerfully.
    situation: aside
    topic: haunt
    prerequisite: [ghost.favourite]
  - id: aside-haunt_m_006
    text: So it has somewhere that it likes. I wish that made it worse.
    situation: aside
    topic: haunt
    prerequisite: [ghost.favourite]
  - id: aside-keepsake_m_001
    text: So I am to find the one thing it loves, and pick it up.
    situation: aside
    topic: keepsake
    prerequisite: [ghost.keepsake]
  - id: aside-keepsake_m_002
    text: Small, portable, and the owner is about. My least favourite kind of job.
    situation: aside
    topic: keepsake
    prerequisite: [ghost.keepsake]
    access: insider
  - id: aside-keepsake_m_003
    text: Such a small thing to stay for. I try to think what mine would be.
    situation: aside
    topic: keepsake
    prerequisite: [ghost.keepsake]
  - id: aside-keepsake_m_004
    text: I repeat it to myself, like an errand.
    situation: aside
    topic: keepsake
    prerequisite: [ghost.keepsake]
  - id: aside-keepsake_m_005
    text: Nobody ever stays for the silver.
    situation: aside
    topic: keepsake
    prerequisite: [ghost.keepsake]
  - id: aside-keepsake_m_006
    text: I had imagined something with more of a curse on it.
    situation: aside
    topic: keepsake
    prerequisite: [ghost.keepsake]
  - id: aside-keepsake_m_007
    text: I shall know it when I see it. That is what worries me.
    situation: aside
    topic: keepsake
    prerequisite: [ghost.keepsake]
  - id: aside-keepsake_m_008
    text: It is always something that nobody else would pick up.
    situation: aside
    topic: keepsake
    prerequisite: [ghost.keepsake]
  - id: pell-aside_m_001
    text: She has polished the same spoon since I came in.
    situation: aside
    character: mrs-pell
    topic: self
  - id: pell-aside_m_002
    text: Her back stays straight. Something behind it sits down.
    situation: aside
    character: mrs-pell
    topic: comfort
  - id: pell-aside_m_003
    text: She says it to a point just above my shoulder, and waits to be contradicted.
    situation: aside
    character: mrs-pell
    topic: history
  - id: pell-aside_m_004
    text: She is not afraid of it, she would say. She has bent the spoon.
    situation: aside
    character: mrs-pell
    topic: haunt
    prerequisite: [ghost.favourite]
  - id: lyle-aside_m_001
    text: He thinks this is a funny story. I arrange my face.
    situation: aside
    character: lyle
    topic: self
  - id: lyle-aside_m_002
    text: He is about twenty. Somebody signed a form to put him here.
    situation: aside
    character: lyle
    topic: comfort
  - id: lyle-aside_m_003
    text: He laughs, then checks the door to see how it went down.
    situation: aside
    character: lyle
    topic: history
  - id: lyle-aside_m_004
    text: I had him down as a coward. He has come back every night for a year.
    situation: aside
    character: lyle
    topic: hiding
    prerequisite: [site.hiding]
  - id: morag-aside_m_001
    text: She says it like a tide table. Her thumb is going round and round a knot.
    situation: aside
    character: morag
    topic: self
  - id: morag-aside_m_002
    text: She looks at me as if I had handed her a kitten in a gale.
    situation: aside
    character: morag
    topic: comfort
  - id: morag-aside_m_003
    text: She has not once looked towards the water. It must take some doing.
    situation: aside
    character: morag
    topic: history
  - id: morag-aside_m_004
    text: She has one of her own. Her hand went to her pocket.
    situation: aside
    character: morag
    topic: keepsake
    prerequisite: [ghost.keepsake]
  - id: des-aside_m_001
    text: He leaves a gap after it, the length of a laugh.
    situation: aside
    character: des
    topic: self
  - id: des-aside_m_002
    text: Without the voice he is a much smaller man.
    situation: aside
    character: des
    topic: comfort
  - id: des-aside_m_003
    text: His arm goes out to indicate it. The arm would do that in his sleep.
    situation: aside
    character: des
    topic: history
  - id: des-aside_m_004
    text: It is the first thing that he has said to me alone, and not to forty.
    situation: aside
    character: des
    topic: haunt
    prerequisite: [ghost.favourite]
  - id: sethna-aside_m_001
    text: She changes her glasses to say it, and changes them back.
    situation: aside
    character: dr-sethna
    topic: self
  - id: sethna-aside_m_002
    text: She looks for somewhere to file that, and has to keep it.
    situation: aside
    character: dr-sethna
    topic: comfort
  - id: sethna-aside_m_003
    text: I can hear the footnotes. Some of them are swearing.
    situation: aside
    character: dr-sethna
    topic: history
  - id: sethna-aside_m_004
    text: She has already cut a piece of brown paper to the size.
    situation: aside
    character: dr-sethna
    topic: keepsake
    prerequisite: [ghost.keepsake]
  - id: gethin-aside_m_001
    text: He wipes his hands on the rag. They were clean before.
    situation: aside
    character: gethin
    topic: self
  - id: gethin-aside_m_002
    text: He has the most calming voice I ever heard. I wonder who does it for him.
    situation: aside
    character: gethin
    topic: comfort
  - id: gethin-aside_m_003
    text: He says it with a suck of the teeth, as if it might still be got going.
    situation: aside
    character: gethin
    topic: history
  - id: gethin-aside_m_004
    text: He does not call it a ghost. I think that he thinks of it as a member.
    situation: aside
    character: gethin
    topic: haunt
    prerequisite: [ghost.favourite]

  # Thoughts, by trigger.
  - id: arrive_m_001
    text: In, name it, out. It sounded shorter on the phone.
    situation: thought
    trigger: arrive
  - id: arrive_m_002
    text: I lock the van, think about it, and unlock the van.
    situation: thought
    trigger: arrive
  - id: arrive_m_003
    text: Fresh batteries, dry socks. That is everything I can control.
    situation: thought
    trigger: arrive
  - id: arrive_m_004
    text: Time of arrival noted. I leave the next box blank, and dislike the look of it.
    situation: thought
    trigger: arrive
    access: official
  - id: arrive_m_005
    text: Eleven complaints on file, and every one withdrawn in the same handwriting.
    situation: thought
    trigger: arrive
    access: official
  - id: arrive_m_006
    text: First time I've gone in anywhere by the front.
    situation: thought
    trigger: arrive
    access: insider
  - id: arrive_m_007
    text: Pim turned this job down. Pim once moved a bear.
    situation: thought
    trigger: arrive
    access: insider
  - id: arrive_m_008
    text: I wipe my feet. I have never wiped my feet for an empty house before.
    situation: thought
    trigger: arrive
    character: harrow-house
  - id: arrive_m_009
    text: Sea air. I catch myself taking it in the prescribed amounts.
    situation: thought
    trigger: arrive
    character: marram-sanatorium
  - id: arrive_m_010
    text: I know there is no boat to catch. I am hurrying anyway.
    situation: thought
    trigger: arrive
    character: gannet-quay
  - id: arrive_m_011
    text: I have told somebody where I am. It was the answering machine, but I have told it.
    situation: thought
    trigger: arrive
  - id: arrive_m_012
    text: I finish my tea. It was not a thing that I had meant to make last.
    situation: thought
    trigger: arrive
  - id: arrive_m_013
    text: It looked smaller in the email.
    situation: thought
    trigger: arrive
  - id: arrive_m_014
    text: I leave the radio on in the van, so that it will sound as if someone is in.
    situation: thought
    trigger: arrive
  - id: arrive_m_015
    text: I have a warrant for the premises. It does not say what to do if they object.
    situation: thought
    trigger: arrive
    access: official
  - id: arrive_m_016
    text: No dog, no alarm, no watchman. I have never liked being trusted.
    situation: thought
    trigger: arrive
    access: insider
  - id: dark-room_m_001
    text: My eyes will adjust. I am not sure I want them to.
    situation: thought
    trigger: dark-room
  - id: dark-room_m_002
    text: I put a hand out for the wall, and hope for wall.
    situation: thought
    trigger: dark-room
  - id: dark-room_m_003
    text: It is the same room as it would be at noon. I go on telling myself so.
    situation: thought
    trigger: dark-room
  - id: dark-room_m_004
    text: Nothing seen. I have written that before and meant it as good news.
    situation: thought
    trigger: dark-room
    access: official
  - id: dark-room_m_005
    text: I proceed. It is a good word. It sounds as if I can see.
    situation: thought
    trigger: dark-room
    access: official
  - id: dark-room_m_006
    text: The dark has always been on my side. It seems to have had a better offer.
    situation: thought
    trigger: dark-room
    access: insider
  - id: dark-room_m_007
    text: 'Dessa''s rule: shut your eyes and count five. She never said what to do at six.'
    situation: thought
    trigger: dark-room
    access: insider
  - id: dark-room_m_008
    text: I slide my feet, like someone learning to skate.
    situation: thought
    trigger: dark-room
  - id: dark-room_m_009
    text: The torch makes a small room inside the large one. I stay in that.
    situation: thought
    trigger: dark-room
  - id: dark-room_m_010
    text: I say “only me”. I cannot think who taught me that it helps.
    situation: thought
    trigger: dark-room
  - id: dark-room_m_011
    text: There is a shape, which is a coat. There is a shape, which I decide is also a coat.
    situation: thought
    trigger: dark-room
  - id: dark-room_m_012
    text: I open my eyes wider. It lets in more dark.
    situation: thought
    trigger: dark-room
  - id: dark-room_m_013
    text: I have left the door open behind me. I keep the thought of it about my person.
    situation: thought
    trigger: dark-room
  - id: dark-room_m_014
    text: It smells larger than the last room.
    situation: thought
    trigger: dark-room
  - id: dark-room_m_015
    text: My hand finds something at head height, and we both keep still.
    situation: thought
    trigger: dark-room
  - id: dark-room_m_016
    text: I was never afraid of the dark as a child. I had less to go on.
    situation: thought
    trigger: dark-room
  - id: dark-room_m_017
    text: I wait for the shapes to turn into things. Most of them do.
    situation: thought
    trigger: dark-room
  - id: dark-room_m_018
    text: I hold one arm out in front, and feel that I am offering it.
    situation: thought
    trigger: dark-room
  - id: dark-room_m_019
    text: My shin will find out what is in here.
    situation: thought
    trigger: dark-room
  - id: dark-room_m_020
    text: It is dark in the way that a pocket is.
    situation: thought
    trigger: dark-room
  - id: dark-room_m_021
    text: The torch shows me one thing at a time, like a bad liar.
    situation: thought
    trigger: dark-room
  - id: ghost-near_m_001
    text: I have moved over to make room. I did not decide to.
    situation: thought
    trigger: ghost-near
  - id: ghost-near_m_002
    text: My fillings have started to hum.
    situation: thought
    trigger: ghost-near
  - id: ghost-near_m_003
    text: It is the feeling of someone reading over my shoulder, and reading faster.
    situation: thought
    trigger: ghost-near
  - id: ghost-near_m_004
    text: Twenty years of knocking on doors. I know when somebody is in.
    situation: thought
    trigger: ghost-near
    access: official
  - id: ghost-near_m_005
    text: Reasonable grounds. I have never had grounds so reasonable.
    situation: thought
    trigger: ghost-near
    access: official
  - id: ghost-near_m_006
    text: I know when I'm being followed. This is more like being accompanied.
    situation: thought
    trigger: ghost-near
    access: insider
  - id: ghost-near_m_007
    text: This is where Fen would say he'd left something in the car.
    situation: thought
    trigger: ghost-near
    access: insider
  - id: ghost-near_m_008
    text: I have started walking as if someone were asleep.
    situation: thought
    trigger: ghost-near
  - id: ghost-near_m_009
    text: The back of my neck has turned round.
    situation: thought
    trigger: ghost-near
  - id: ghost-near_m_010
    text: It is like the moment before somebody says your name.
    situation: thought
    trigger: ghost-near
  - id: ghost-near_m_011
    text: I hold the door a second longer than I need to.
    situation: thought
    trigger: ghost-near
  - id: ghost-near_m_012
    text: The room is the same size, and there is less of it.
    situation: thought
    trigger: ghost-near
  - id: ghost-near_m_013
    text: I find I have stopped swinging one arm.
    situation: thought
    trigger: ghost-near
  - id: ghost-near_m_014
    text: I know this from lifts. We are both looking at the numbers.
    situation: thought
    trigger: ghost-near
  - id: ghost-near_m_015
    text: Something is being very quiet, at about my height.
    situation: thought
    trigger: ghost-near
  - id: ghost-near_m_016
    text: I nearly say “after you”.
    situation: thought
    trigger: ghost-near
  - id: ghost-near_m_017
    text: My stomach has gone down a step that is not there.
    situation: thought
    trigger: ghost-near
  - id: ghost-near_m_018
    text: I am being stood next to.
    situation: thought
    trigger: ghost-near
  - id: ghost-near_m_019
    text: I have lowered my voice, and I was not speaking.
    situation: thought
    trigger: ghost-near
  - id: ghost-near_m_020
    text: It is like a bus seat that is still warm, but standing up.
    situation: thought
    trigger: ghost-near
  - id: ghost-near_m_021
    text: I get the urge to turn round, and sit on it.
    situation: thought
    trigger: ghost-near
  - id: ghost-near_m_022
    text: Somebody is waiting for me to finish what I am doing.
    situation: thought
    trigger: ghost-near
  - id: ghost-near_m_023
    text: I tuck my elbows in.
    situation: thought
    trigger: ghost-near
  - id: ghost-near_m_024
    text: One of my ears has gone shy.
    situation: thought
    trigger: ghost-near
  - id: ghost-near_m_025
    text: There is a politeness in the air that was not there a room ago.
    situation: thought
    trigger: ghost-near
  - id: ghost-near_m_026
    text: I know that I am in the way. I do not know of what.
    situation: thought
    trigger: ghost-near
  - id: locked_m_001
    text: The static parts, like a room when someone walks in.
    situation: thought
    trigger: locked
  - id: locked_m_002
    text: There. That hiss has a shape, and the shape is waiting.
    situation: thought
    trigger: locked
  - id: locked_m_003
    text: I hold the knobs as I would a full cup.
    situation: thought
    trigger: locked
  - id: locked_m_004
    text: 'Interview commenced. Present: myself.'
    situation: thought
    trigger: locked
    access: official
  - id: locked_m_005
    text: I nearly caution it.
    situation: thought
    trigger: locked
    access: official
  - id: locked_m_006
    text: The last tumbler drops. I always did hate the bit where it opens.
    situation: thought
    trigger: locked
    access: insider
  - id: locked_m_007
    text: An open channel. Short questions, no names, same as ever.
    situation: thought
    trigger: locked
    access: insider
  - id: locked_m_008
    text: The hiss draws itself up, like someone about to be introduced.
    situation: thought
    trigger: locked
  - id: locked_m_009
    text: Somebody has picked up. Neither of us wants to go first.
    situation: thought
    trigger: locked
  - id: locked_m_010
    text: There is a room on the other end of this. I can hear the size of it.
    situation: thought
    trigger: locked
  - id: locked_m_011
    text: I take my fingers off the knobs one at a time.
    situation: thought
    trigger: locked
  - id: locked_m_012
    text: It is like finding the step in the dark. Now I have to put my weight on it.
    situation: thought
    trigger: locked
  - id: locked_m_013
    text: I clear my throat. So, very nearly, does the box.
    situation: thought
    trigger: locked
  - id: locked_m_014
    text: All that noise, and a hole in the middle just big enough to ask through.
    situation: thought
    trigger: locked
  - id: locked_m_015
    text: I had a list of questions. I hope it was not a long one.
    situation: thought
    trigger: locked
  - id: locked_m_016
    text: The box feels heavier, as a phone does when there is bad news in it.
    situation: thought
    trigger: locked
  - id: locked_m_017
    text: I have put on my telephone voice.
    situation: thought
    trigger: locked
  - id: locked_m_018
    text: Got you, I think, and then wonder which of us thought it.
    situation: thought
    trigger: locked
  - id: locked_m_019
    text: The noise has turned into a pause.
    situation: thought
    trigger: locked
  - id: locked_m_020
    text: It is like hearing someone not hang up.
    situation: thought
    trigger: locked
  - id: locked_m_021
    text: Both knobs go light in my fingers, like a fish coming in.
    situation: thought
    trigger: locked
  - id: locked_m_022
    text: I am through. I had half hoped for the engaged tone.
    situation: thought
    trigger: locked
  - id: locked_m_023
    text: Something has pulled up a chair on the other side.
    situation: thought
    trigger: locked
  - id: locked_m_024
    text: I hold the box a little further from my face.
    situation: thought
    trigger: locked
  - id: locked_m_025
    text: There is breathing room in it, though no breathing.
    situation: thought
    trigger: locked
  - id: signal-lost_m_001
    text: Only static. I had not noticed how much the other thing was not static.
    situation: thought
    trigger: signal-lost
  - id: signal-lost_m_002
    text: Gone. I preferred knowing where it was.
    situation: thought
    trigger: signal-lost
  - id: signal-lost_m_003
    text: I say hello twice, like anyone cut off.
    situation: thought
    trigger: signal-lost
  - id: signal-lost_m_004
    text: Interview suspended. The subject did not ask permission.
    situation: thought
    trigger: signal-lost
    access: official
  - id: signal-lost_m_005
    text: Lost contact. It looks so mild, written down.
    situation: thought
    trigger: signal-lost
    access: official
  - id: signal-lost_m_006
    text: Changed frequency. It's what I would do.
    situation: thought
    trigger: signal-lost
    access: insider
  - id: signal-lost_m_007
    text: When Tolley went off the air like that, it meant he was already ashore.
    situation: thought
    trigger: signal-lost
    access: insider
  - id: signal-lost_m_008
    text: It has put the receiver down on the table and walked off.
    situation: thought
    trigger: signal-lost
  - id: signal-lost_m_009
    text: I shake the box. I know that it is not that sort of box.
    situation: thought
    trigger: signal-lost
  - id: signal-lost_m_010
    text: Was it something I said? It was almost certainly something I said.
    situation: thought
    trigger: signal-lost
  - id: signal-lost_m_011
    text: The hiss closes over, like a pond.
    situation: thought
    trigger: signal-lost
  - id: signal-lost_m_012
    text: I was in the middle of being brave.
    situation: thought
    trigger: signal-lost
  - id: signal-lost_m_013
    text: It has remembered that it is not speaking to me.
    situation: thought
    trigger: signal-lost
  - id: signal-lost_m_014
    text: I am holding a box that hisses. That is all it ever looks like.
    situation: thought
    trigger: signal-lost
  - id: word_m_001
    text: One word, and no breath taken before it.
    situation: thought
    trigger: word
  - id: word_m_002
    text: I wanted an answer. I remember wanting one.
    situation: thought
    trigger: word
  - id: word_m_003
    text: It came out of the box. I keep my eyes on the box, to encourage that idea.
    situation: thought
    trigger: word
  - id: word_m_004
    text: Taken down verbatim. My handwriting is not what it was a minute ago.
    situation: thought
    trigger: word
    access: official
  - id: word_m_005
    text: One word is not a statement. Get more, and see if they agree.
    situation: thought
    trigger: word
    access: official
  - id: word_m_006
    text: Never trust the first price. Ask again.
    situation: thought
    trigger: word
    access: insider
  - id: word_m_007
    text: I've had whole friendships with less said.
    situation: thought
    trigger: word
    access: insider
  - id: word_m_008
    text: It had to go a long way down for that.
    situation: thought
    trigger: word
  - id: word_m_009
    text: I have heard that word all my life, and never from there.
    situation: thought
    trigger: word
  - id: word_m_010
    text: I say thank you. I was properly brought up.
    situation: thought
    trigger: word
  - id: word_m_011
    text: It pronounces it carefully, like something borrowed.
    situation: thought
    trigger: word
  - id: word_m_012
    text: That was meant for me. I would have liked to have overheard it.
    situation: thought
    trigger: word
  - id: word_m_013
    text: One word, and I shall be hearing it in the bath.
    situation: thought
    trigger: word
  - id: word_m_014
    text: It came in under the static, like a note under a door.
    situation: thought
    trigger: word
  - id: word_m_015
    text: I spell it to myself, to make it smaller.
    situation: thought
    trigger: word
  - id: silence_m_001
    text: Nothing. But it is a nothing with my question in it.
    situation: thought
    trigger: silence
  - id: silence_m_002
    text: I give it the time I would give a person, and then a bit more.
    situation: thought
    trigger: silence
  - id: silence_m_003
    text: I hear how the question sounded.
    situation: thought
    trigger: silence
  - id: silence_m_004
    text: No comment. I count those too.
    situation: thought
    trigger: silence
    access: official
  - id: silence_m_005
    text: Let the pause do the work, they taught us. It is working on me.
    situation: thought
    trigger: silence
    access: official
  - id: silence_m_006
    text: Says nothing, admits nothing. Somebody brought it up properly.
    situation: thought
    trigger: silence
    access: insider
  - id: silence_m_007
    text: Marguerite could keep this up for a weekend.
    situation: thought
    trigger: silence
    access: insider
  - id: silence_m_008
    text: It heard. There is a way that people do not answer when they have heard.
    situation: thought
    trigger: silence
  - id: silence_m_009
    text: I count to ten, and then do the halves.
    situation: thought
    trigger: silence
  - id: silence_m_010
    text: I have had this from teenagers.
    situation: thought
    trigger: silence
  - id: silence_m_011
    text: Perhaps it is nodding.
    situation: thought
    trigger: silence
  - id: silence_m_012
    text: The static goes on, tactfully.
    situation: thought
    trigger: silence
  - id: photo_m_001
    text: I was looking straight at that spot.
    situation: thought
    trigger: photo
  - id: photo_m_002
    text: I check the picture, the room, the picture. One of them is lying.
    situation: thought
    trigger: photo
  - id: photo_m_003
    text: Closer than I would have stood, had I known.
    situation: thought
    trigger: photo
  - id: photo_m_004
    text: Exhibit A. I would not care to pass it along a jury.
    situation: thought
    trigger: photo
    access: official
  - id: photo_m_005
    text: No ruler for scale. I am not going to ask it to hold one.
    situation: thought
    trigger: photo
    access: official
  - id: photo_m_006
    text: All my life I've kept out of photographs. I feel I have grassed.
    situation: thought
    trigger: photo
    access: insider
  - id: photo_m_007
    text: Tolley would say it was faked, and ask how, and go quiet.
    situation: thought
    trigger: photo
    access: insider
  - id: photo_m_008
    text: I have taken worse of the living.
    situation: thought
    trigger: photo
  - id: photo_m_009
    text: It has not been asked to keep still in a long time.
    situation: thought
    trigger: photo
  - id: photo_m_010
    text: I hold it by the edges, and further away than I need to.
    situation: thought
    trigger: photo
  - id: photo_m_011
    text: That is not going on the fridge.
    situation: thought
    trigger: photo
  - id: cold_m_001
    text: I tap the screen. The number stays where it is.
    situation: thought
    trigger: cold
  - id: cold_m_002
    text: There is a draught, I think. It would be nice if it were moving.
    situation: thought
    trigger: cold
  - id: cold_m_003
    text: My knuckles knew before the instrument did.
    situation: thought
    trigger: cold
  - id: cold_m_004
    text: A figure, with a unit. I could kiss it.
    situation: thought
    trigger: cold
    access: official
  - id: cold_m_005
    text: I have stood in one other room that felt like this. It had drawers.
    situation: thought
    trigger: cold
    access: official
  - id: cold_m_006
    text: I did six hours in a fish lorry once. The fish were better company.
    situation: thought
    trigger: cold
    access: insider
  - id: cold_m_007
    text: You could keep butter here. Pim would already be working out the rent.
    situation: thought
    trigger: cold
    access: insider
  - id: cold_m_008
    text: I put my hands in my armpits, and feel less professional.
    situation: thought
    trigger: cold
  - id: cold_m_009
    text: It is the cold of a spare room.
    situation: thought
    trigger: cold
  - id: cold_m_010
    text: So that is where the warm goes. Somebody is using it.
    situation: thought
    trigger: cold
  - id: cold_m_011
    text: I breathe out, to see. I see.
    situation: thought
    trigger: cold
  - id: contradiction_m_001
    text: These statements cannot all be true. Either I misread one, or the witness is lying.
    situation: thought
    trigger: contradiction
    access: official
  - id: contradiction_m_002
    text: No suspect fits. Go back through the file, starting with what it told me itself.
    situation: thought
    trigger: contradiction
    access: official
  - id: contradiction_m_003
    text: Instruments do not commit perjury. Voices do. Check the marks again.
    situation: thought
    trigger: contradiction
    access: official
  - id: contradiction_m_004
    text: The cargo doesn't match the manifest. I've written enough of those to know why.
    situation: thought
    trigger: contradiction
    access: insider
  - id: contradiction_m_005
    text: Nobody I know fits all that. Either I marked it wrong or I'm being sold something.
    situation: thought
    trigger: contradiction
    access: insider
  - id: contradiction_m_006
    text: Dessa had four accents and one pair of ears. Go by what it can't put on.
    situation: thought
    trigger: contradiction
    access: insider
  - id: hear-someone_m_001
    text: That was not me. I stand still, to be certain of it.
    situation: thought
    trigger: hear-someone
  - id: hear-someone_m_002
    text: Something in another room. I go through who it could be, and hurry the end of the list.
    situation: thought
    trigger: hear-someone
  - id: hear-someone_m_003
    text: A sound, about the size of a person.
    situation: thought
    trigger: hear-someone
  - id: hear-someone_m_004
    text: Person or persons unknown. I am hoping for person.
    situation: thought
    trigger: hear-someone
    access: official
  - id: hear-someone_m_005
    text: Movement, off to one side. Wait for the identification.
    situation: thought
    trigger: hear-someone
    access: official
  - id: hear-someone_m_006
    text: I know all my friends by how they creep. Give me a second.
    situation: thought
    trigger: hear-someone
    access: insider
  - id: hear-someone_m_007
    text: Whoever that is was never taught to do it for a living.
    situation: thought
    trigger: hear-someone
    access: insider
  - id: hear-someone_m_008
    text: Footsteps have a face, if you wait. I wait.
    situation: thought
    trigger: hear-someone
  - id: hear-someone_m_009
    text: I stop with one foot off the ground, like a heron.
    situation: thought
    trigger: hear-someone
  - id: hear-someone_m_010
    text: Buildings make noises. They do not usually make them in order.
    situation: thought
    trigger: hear-someone
  - id: hear-someone_m_011
    text: I hope that is somebody I came with.
    situation: thought
    trigger: hear-someone
  - id: hear-someone_m_012
    text: There. And I had just got used to there not being.
    situation: thought
    trigger: hear-someone
  - id: hear-someone_m_013
    text: I turn my good ear to it, and then wish that I had a bad one.
    situation: thought
    trigger: hear-someone
  - id: hear-someone_m_014
    text: Somebody else is trying to be quiet. It is oddly companionable.
    situation: thought
    trigger: hear-someone
  - id: hear-someone_m_015
    text: I nearly call out. I have seen how that goes.
    situation: thought
    trigger: hear-someone
  - id: hear-someone_m_016
    text: That had a heel and a toe.
    situation: thought
    trigger: hear-someone
  - id: hear-someone_m_017
    text: I do a quick sum of who is where. I do it again.
    situation: thought
    trigger: hear-someone
  - id: hear-someone_m_018
    text: Whoever it is has stopped too.
    situation: thought
    trigger: hear-someone
  - id: warning_m_001
    text: Everything has stopped pretending. Run or hide, but now.
    situation: thought
    trigger: warning
  - id: warning_m_002
    text: My legs have come to a decision and are waiting for me.
    situation: thought
    trigger: warning
  - id: warning_m_003
    text: Where was that hiding place? I was so pleased with it at the time.
    situation: thought
    trigger: warning
  - id: warning_m_004
    text: This is when I would call for assistance. Find cover.
    situation: thought
    trigger: warning
    access: official
  - id: warning_m_005
    text: I have given people this long to open a door. It is not long.
    situation: thought
    trigger: warning
    access: official
  - id: warning_m_006
    text: That's a raid. I'd know one anywhere. Scatter.
    situation: thought
    trigger: warning
    access: insider
  - id: warning_m_007
    text: Drop the goods, Pim used to say, and be furniture.
    situation: thought
    trigger: warning
    access: insider
  - id: warning_m_008
    text: That is the sound of being asked to leave.
    situation: thought
    trigger: warning
  - id: warning_m_009
    text: It has put down whatever it was doing.
    situation: thought
    trigger: warning
  - id: warning_m_010
    text: I have had my turn. Now it is having its.
    situation: thought
    trigger: warning
  - id: warning_m_011
    text: Somewhere to be. Anywhere with a lid.
    situation: thought
    trigger: warning
  - id: warning_m_012
    text: One question too many. I even know which.
    situation: thought
    trigger: warning
  - id: warning_m_013
    text: I had a plan for this. It was in my other head.
    situation: thought
    trigger: warning
  - id: warning_m_014
    text: No time to be frightened. I shall have to do it as I go.
    situation: thought
    trigger: warning
  - id: warning_m_015
    text: The whole place has breathed in.
    situation: thought
    trigger: warning
  - id: warning_m_016
    text: Coming, ready or not. I am not.
    situation: thought
    trigger: warning
  - id: warning_m_017
    text: I look round for cover, and everything has got thinner.
    situation: thought
    trigger: warning
  - id: warning_m_018
    text: Whatever I pick, I pick it now.
    situation: thought
    trigger: warning
  - id: warning_m_019
    text: It has stopped being shy.
    situation: thought
    trigger: warning
  - id: warning_m_020
    text: My knees have heard, and are passing it up.
    situation: thought
    trigger: warning
  - id: warning_m_021
    text: This is the part that I leave out when I tell people what I do.
    situation: thought
    trigger: warning
  - id: warning_m_022
    text: Small. Think small. Be small.
    situation: thought
    trigger: warning
  - id: warning_m_023
    text: Somebody has pushed back a chair, in every room at once.
    situation: thought
    trigger: warning
  - id: warning_m_024
    text: There goes the bell for the end of play.
    situation: thought
    trigger: warning
  - id: warning_m_025
    text: I could have been a dentist. Later. Hide.
    situation: thought
    trigger: warning
  - id: warning_m_026
    text: That is not a noise that anything makes sitting down.
    situation: thought
    trigger: warning
  - id: warning_m_027
    text: I have about as long as it takes to find my keys.
    situation: thought
    trigger: warning
  - id: warning_m_028
    text: It has had a think, and it has decided against me.
    situation: thought
    trigger: warning
  - id: warning_m_029
    text: Behind something. Under something. Any preposition.
    situation: thought
    trigger: warning
  - id: warning_m_030
    text: All my hair has got the message.
    situation: thought
    trigger: warning
  - id: warning_m_031
    text: I was so nearly finished. Everybody says that.
    situation: thought
    trigger: warning
  - id: found_m_001
    text: It has stopped looking. Move.
    situation: thought
    trigger: found
  - id: found_m_002
    text: Oh. It is in here. Go, go.
    situation: thought
    trigger: found
  - id: found_m_003
    text: Any door. Any door at all.
    situation: thought
    trigger: found
  - id: found_m_004
    text: It has identified me. Run.
    situation: thought
    trigger: found
    access: official
  - id: found_m_005
    text: So this is the hand on the shoulder. Out, now.
    situation: thought
    trigger: found
    access: official
  - id: found_m_006
    text: Spotted. No story will do. Run.
    situation: thought
    trigger: found
    access: insider
  - id: found_m_007
    text: Never been caught. Not starting. Go.
    situation: thought
    trigger: found
    access: insider
  - id: found_m_008
    text: It is looking at me. It has been for a moment.
    situation: thought
    trigger: found
  - id: found_m_009
    text: No good. Legs.
    situation: thought
    trigger: found
  - id: found_m_010
    text: That was my name it nearly said. Go.
    situation: thought
    trigger: found
  - id: found_m_011
    text: Up. Up, and out.
    situation: thought
    trigger: found
  - id: found_m_012
    text: It has all the time in the world. I have a door.
    situation: thought
    trigger: found
  - id: found_m_013
    text: So much for that. Door.
    situation: thought
    trigger: found
  - id: found_m_014
    text: It has stopped just where I would have. Run.
    situation: thought
    trigger: found
  - id: escaped_m_001
    text: Still here. I check again. Still here.
    situation: thought
    trigger: escaped
  - id: escaped_m_002
    text: I am going to be sick, later, when there is time to enjoy it.
    situation: thought
    trigger: escaped
  - id: escaped_m_003
    text: My heart is making far too much noise for a thing in hiding.
    situation: thought
    trigger: escaped
  - id: escaped_m_004
    text: I withdrew to reassess. At some speed.
    situation: thought
    trigger: escaped
    access: official
  - id: escaped_m_005
    text: The report will say that I was not detained. It will leave out the noise I made.
    situation: thought
    trigger: escaped
    access: official
  - id: escaped_m_006
    text: That's one to tell Fen. I'll make the door narrower.
    situation: thought
    trigger: escaped
    access: insider
  - id: escaped_m_007
    text: Clean away. In my experience, that means they know where you live.
    situation: thought
    trigger: escaped
    access: insider
  - id: escaped_m_008
    text: I have left some skin on a door frame. It can keep it.
    situation: thought
    trigger: escaped
  - id: escaped_m_009
    text: I did not know that I could still do that. I shall pay on Thursday.
    situation: thought
    trigger: escaped
  - id: escaped_m_010
    text: Something had hold of my coat, and now I have a shorter coat.
    situation: thought
    trigger: escaped
  - id: escaped_m_011
    text: I am laughing. I wish I would stop.
    situation: thought
    trigger: escaped
  - id: stalk-over_m_001
    text: The place goes back to being a place. I am not fooled, but I am grateful.
    situation: thought
    trigger: stalk-over
  - id: stalk-over_m_002
    text: I unclench things, one at a time.
    situation: thought
    trigger: stalk-over
  - id: stalk-over_m_003
    text: Over. It has the feel of an interval.
    situation: thought
    trigger: stalk-over
  - id: stalk-over_m_004
    text: Incident closed. I note the time, on the third attempt.
    situation: thought
    trigger: stalk-over
    access: official
  - id: stalk-over_m_005
    text: It called off the search. So would I, if I knew they had to come to me.
    situation: thought
    trigger: stalk-over
    access: official
  - id: stalk-over_m_006
    text: Patrol's gone by. Now is when you shift the goods.
    situation: thought
    trigger: stalk-over
    access: insider
  - id: stalk-over_m_007
    text: This is where Marguerite would pass round the mints.
    situation: thought
    trigger: stalk-over
    access: insider
  - id: stalk-over_m_008
    text: I come out backwards, and dust my knees for longer than they need.
    situation: thought
    trigger: stalk-over
  - id: stalk-over_m_009
    text: The small noises come back one by one, like staff.
    situation: thought
    trigger: stalk-over
  - id: stalk-over_m_010
    text: I have been holding my own hand.
    situation: thought
    trigger: stalk-over
  - id: stalk-over_m_011
    text: I promised several things just now. I hope nobody was taking them down.
    situation: thought
    trigger: stalk-over
  - id: stalk-over_m_012
    text: It has gone off to lie down. I know how it feels.
    situation: thought
    trigger: stalk-over
  - id: stalk-over_m_013
    text: My foot has gone to sleep. I envy it.
    situation: thought
    trigger: stalk-over
  - id: stalk-over_m_014
    text: I have the pattern of something printed on my cheek.
    situation: thought
    trigger: stalk-over
  - id: stalk-over_m_015
    text: There is a taste of pennies. Otherwise I seem to be all here.
    situation: thought
    trigger: stalk-over
  - id: stalk-over_m_016
    text: Well, I say, to nobody. Well, well.
    situation: thought
    trigger: stalk-over
  - id: stalk-over_m_017
    text: I would like a biscuit more than I have ever wanted anything.
    situation: thought
    trigger: stalk-over
  - id: stalk-over_m_018
    text: I stand up in stages.
    situation: thought
    trigger: stalk-over
  - id: stalk-over_m_019
    text: The air is let back in.
    situation: thought
    trigger: stalk-over
  - id: stalk-over_m_020
    text: I shall give it a moment, in case it has only gone to look as if it has gone.
    situation: thought
    trigger: stalk-over
  - id: stalk-over_m_021
    text: I find that I have been smiling, in the hope that it would help.
    situation: thought
    trigger: stalk-over
  - id: stalk-over_m_022
    text: Nothing has ever looked as nice as that bit of floor.
    situation: thought
    trigger: stalk-over
  - id: stalk-over_m_023
    text: That is one. I do not ask out of how many.
    situation: thought
    trigger: stalk-over
  - id: taken_m_001
    text: Oh. It's quite roomy.
    situation: thought
    trigger: taken
  - id: taken_m_002
    text: I can see it clearly now. It does not help as much as I had hoped.
    situation: thought
    trigger: taken
  - id: taken_m_003
    text: Nothing hurts. Even my knee has stopped. I had been meaning to get that seen to.
    situation: thought
    trigger: taken
  - id: taken_m_004
    text: I appear to have become evidence.
    situation: thought
    trigger: taken
    access: official
  - id: taken_m_005
    text: Still on the case. I can knock, and I was always good at knocking.
    situation: thought
    trigger: taken
    access: official
  - id: taken_m_006
    text: Over the border at last, and nothing to declare.
    situation: thought
    trigger: taken
    access: insider
  - id: taken_m_007
    text: One knock for yes. Dessa and I worked that out years ago, as a joke.
    situation: thought
    trigger: taken
    access: insider
  - id: taken_m_008
    text: So that is what it was trying to say.
    situation: thought
    trigger: taken
  - id: taken_m_009
    text: I put out a hand to steady myself, and it goes on going.
    situation: thought
    trigger: taken
  - id: taken_m_010
    text: I have left the van unlocked. It seems to matter less.
    situation: thought
    trigger: taken
  - id: keepsake_m_001
    text: It weighs nothing. Somewhere, something has looked up.
    situation: thought
    trigger: keepsake
  - id: keepsake_m_002
    text: It fits my hand as if the last one had just let go.
    situation: thought
    trigger: keepsake
  - id: keepsake_m_003
    text: I say sorry. It seems the least I can do, and I do it quietly.
    situation: thought
    trigger: keepsake
  - id: keepsake_m_004
    text: One item, personal. I shall be returning it to the owner by hand.
    situation: thought
    trigger: keepsake
    access: official
  - id: keepsake_m_005
    text: I ought to bag it. It would be like bagging someone's sleeve.
    situation: thought
    trigger: keepsake
    access: official
  - id: keepsake_m_006
    text: Worth nothing. Those are the ones people come after.
    situation: thought
    trigger: keepsake
    access: insider
  - id: keepsake_m_007
    text: One small parcel, one address, no signature. I can do that.
    situation: thought
    trigger: keepsake
    access: insider
  - id: keepsake_m_008
    text: All this, for something that would go in a pocket.
    situation: thought
    trigger: keepsake
  - id: keepsake_m_009
    text: It has been put down and picked up ten thousand times. I make it one more.
    situation: thought
    trigger: keepsake
  - id: keepsake_m_010
    text: I carry it level, as if it were full.
    situation: thought
    trigger: keepsake
  - id: keepsake_m_011
    text: Somebody knew just where this was, once, without looking.
    situation: thought
    trigger: keepsake

  # Signs of the ghost's temper: far off when calm, attentive when uneasy, close when afraid.
  - id: sign-calm_e_001
    text: Somewhere a long way off, something settles.
    situation: sign
    mood: calm
  - id: sign-calm_e_002
    text: Dust drifts past, in no hurry.
    situation: sign
    mood: calm
  - id: sign-calm_e_003
    text: A faint creak, far away, about its own business.
    situation: sign
    mood: calm
  - id: sign-calm_e_004
    text: The quiet is the ordinary kind, for now.
    situation: sign
    mood: calm
  - id: sign-calm_e_005
    text: A cobweb lifts, and lies down again.
    situation: sign
    mood: calm
  - id: sign-calm_e_006
    text: The wind is a long way off, and has other calls to make.
    situation: sign
    mood: calm
  - id: sign-calm_e_007
    text: Far off in the house, a clock is ticking comfortably.
    situation: sign
    mood: calm
    character: harrow-house
  - id: sign-calm_e_008
    text: A little soot sifts down a distant chimney. The house dozes.
    situation: sign
    mood: calm
    character: harrow-house
  - id: sign-calm_e_009
    text: In some far ward, a bedspring eases.
    situation: sign
    mood: calm
    character: marram-sanatorium
  - id: sign-calm_e_010
    text: The sea breathes in and out, slowly, as instructed.
    situation: sign
    mood: calm
    character: marram-sanatorium
  - id: sign-calm_e_011
    text: The ferry leans on her fenders, half asleep.
    situation: sign
    mood: calm
    character: gannet-quay
  - id: sign-calm_e_012
    text: Out in the channel, a bell buoy turns over.
    situation: sign
    mood: calm
    character: gannet-quay
  - id: sign-calm_e_013
    text: Something ticks as it cools, and takes its time about it.
    situation: sign
    mood: calm
  - id: sign-calm_e_014
    text: A moth goes by, on its way to somewhere else.
    situation: sign
    mood: calm
  - id: sign-calm_e_015
    text: The place has its back to you.
    situation: sign
    mood: calm
  - id: sign-calm_e_016
    text: Far off, a door is not quite bothering to bang.
    situation: sign
    mood: calm
  - id: sign-calm_e_017
    text: A flake of paint lets go, and has a long, easy fall.
    situation: sign
    mood: calm
  - id: sign-calm_e_018
    text: Nothing is listening. You could almost whistle.
    situation: sign
    mood: calm
  - id: sign-calm_e_019
    text: Somewhere above all this, people are asleep with the radio on.
    situation: sign
    mood: calm
  - id: sign-calm_e_020
    text: Your footsteps come back to you unopened.
    situation: sign
    mood: calm
  - id: sign-calm_e_021
    text: There is a smell of old dust, lying where it was left.
    situation: sign
    mood: calm
  - id: sign-calm_e_022
    text: Whatever is here is thinking about something else.
    situation: sign
    mood: calm
  - id: sign-calm_e_023
    text: A spider lets itself down, has a look, and goes back up.
    situation: sign
    mood: calm
  - id: sign-calm_e_024
    text: Somewhere a pipe swallows, and goes back to sleep.
    situation: sign
    mood: calm
  - id: sign-calm_e_025
    text: Your stomach rumbles. Nothing takes it up.
    situation: sign
    mood: calm
  - id: sign-calm_e_026
    text: The shadows are all where you would expect.
    situation: sign
    mood: calm
  - id: sign-calm_e_027
    text: A scrap of paper turns over, and finds that side no better.
    situation: sign
    mood: calm
  - id: sign-calm_e_028
    text: It is as quiet as a Sunday, and about as interested in you.
    situation: sign
    mood: calm
  - id: sign-calm_e_029
    text: A woodlouse crosses the floor, without a care.
    situation: sign
    mood: calm
  - id: sign-calm_e_030
    text: Something a long way off sighs, as one does over a crossword.
    situation: sign
    mood: calm
  - id: sign-calm_e_031
    text: You notice that your shoulders have come down.
    situation: sign
    mood: calm
  - id: sign-calm_e_032
    text: The air lies about in heaps.
    situation: sign
    mood: calm
  - id: sign-calm_e_033
    text: A mouse goes along behind the panelling, like one of the family.
    situation: sign
    character: harrow-house
    mood: calm
  - id: sign-calm_e_034
    text: The ivy taps at a window, not expecting an answer.
    situation: sign
    character: harrow-house
    mood: calm
  - id: sign-calm_e_035
    text: A blind cord swings a little, taking its exercise.
    situation: sign
    character: marram-sanatorium
    mood: calm
  - id: sign-calm_e_036
    text: Sand whispers along a sill. It is nobody's turn for anything.
    situation: sign
    character: marram-sanatorium
    mood: calm
  - id: sign-calm_e_037
    text: The tide is at the stand. Even the weed has stopped pointing.
    situation: sign
    character: gannet-quay
    mood: calm
  - id: sign-calm_e_038
    text: A halyard tinks against a mast, slower and slower.
    situation: sign
    character: gannet-quay
    mood: calm
  - id: sign-calm_e_039
    text: A draught wanders in, finds nothing that it wants, and leaves.
    situation: sign
    mood: calm
  - id: sign-calm_e_040
    text: Whatever that noise was, it has not bothered to do it again.
    situation: sign
    mood: calm
  - id: sign-calm_e_041
    text: The walls have nothing to add.
    situation: sign
    mood: calm
  - id: sign-calm_e_042
    text: Nothing has happened for so long that it has got good at it.
    situation: sign
    mood: calm
  - id: sign-calm_e_043
    text: A dead leaf shifts an inch, and calls it a night.
    situation: sign
    mood: calm
  - id: sign-calm_e_044
    text: You could hear a pin drop, and nobody would mind.
    situation: sign
    mood: calm
  - id: sign-calm_e_045
    text: Whatever lives here has its feet up.
    situation: sign
    mood: calm
  - id: sign-calm_e_046
    text: A thread hangs straight down.
    situation: sign
    mood: calm
  - id: sign-calm_e_047
    text: The far end of the place creaks once, like someone turning a page.
    situation: sign
    mood: calm
  - id: sign-calm_e_048
    text: You are being ignored, and it is lovely.
    situation: sign
    mood: calm
  - id: sign-calm_e_049
    text: A beetle has got on to its back, and is in no hurry about it.
    situation: sign
    mood: calm
  - id: sign-calm_e_050
    text: The dark is just keeping things until morning.
    situation: sign
    mood: calm
  - id: sign-uneasy_e_001
    text: The small noises have stopped, the better to hear yours.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_002
    text: Something that was busy elsewhere is no longer busy.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_003
    text: A creak, nearer than the last. Then a careful lack of another.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_004
    text: The hair on your arms has begun to point one way.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_005
    text: Your ears need to pop, and will not.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_006
    text: A door handle, not far off, is being tried.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_007
    text: A servants' bell rings once. There is a wait, with an edge to it.
    situation: sign
    mood: uneasy
    character: harrow-house
  - id: sign-uneasy_e_008
    text: The clocks have started to tick in step.
    situation: sign
    mood: uneasy
    character: harrow-house
  - id: sign-uneasy_e_009
    text: Curtain rings slide, one bed at a time. Someone is doing rounds.
    situation: sign
    mood: uneasy
    character: marram-sanatorium
  - id: sign-uneasy_e_010
    text: The smell of ether has sharpened. Something is being got ready.
    situation: sign
    mood: uneasy
    character: marram-sanatorium
  - id: sign-uneasy_e_011
    text: The tannoy clicks on. Nothing is announced. It stays on.
    situation: sign
    mood: uneasy
    character: gannet-quay
  - id: sign-uneasy_e_012
    text: The gulls have all left the roof, and the ropes are taking up their slack.
    situation: sign
    mood: uneasy
    character: gannet-quay
  - id: sign-uneasy_e_013
    text: The quiet has turned round to face you.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_014
    text: Your last footstep is repeated, a little late, for checking.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_015
    text: The dust has stopped falling, and is waiting where it is.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_016
    text: Something has lost its place, and knows whose fault that is.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_017
    text: You have begun to feel that you are talking in a library.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_018
    text: A long way off, something is put down harder than it needed to be.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_019
    text: The corners have come in a little.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_020
    text: There is a drumming, very light, as of fingers.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_021
    text: The spiders have all gone indoors.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_022
    text: Somebody draws breath to say something, and keeps it.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_023
    text: Your name has come up somewhere. You can feel it in your ears.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_024
    text: The echo has started leaving out the ends of your words.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_025
    text: It is like a kitchen just after the row, or just before.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_026
    text: A hinge takes up its slack.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_027
    text: The shadows have shuffled along one, to be nearer.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_028
    text: Something tuts.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_029
    text: You catch yourself rehearsing an excuse.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_030
    text: Whatever was pacing has stopped at your end.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_031
    text: The air has been pulled straight, like a tablecloth.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_032
    text: You are being given one more chance. It has that feel.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_033
    text: Upstairs, where nobody goes, a newspaper is lowered.
    situation: sign
    character: harrow-house
    mood: uneasy
  - id: sign-uneasy_e_034
    text: Somebody runs a finger along a shelf, and looks at it.
    situation: sign
    character: harrow-house
    mood: uneasy
  - id: sign-uneasy_e_035
    text: A thermometer is being shaken down, a few rooms off.
    situation: sign
    character: marram-sanatorium
    mood: uneasy
  - id: sign-uneasy_e_036
    text: Rubber soles have stopped outside a door. A chart is unhooked.
    situation: sign
    character: marram-sanatorium
    mood: uneasy
  - id: sign-uneasy_e_037
    text: The departures board has begun to flutter, without settling on anything.
    situation: sign
    character: gannet-quay
    mood: uneasy
  - id: sign-uneasy_e_038
    text: A chain comes up out of the water, one link at a time.
    situation: sign
    character: gannet-quay
    mood: uneasy
  - id: sign-uneasy_e_039
    text: The page has stopped turning.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_040
    text: Something has taken off its glasses.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_041
    text: Every noise you make is being written down.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_042
    text: A thread that was hanging straight is leaning towards you.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_043
    text: You have the sense of a door held open, for you to leave by.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_044
    text: The floor has started to report you.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_045
    text: Somewhere a foot has begun to tap.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_046
    text: It has looked at the clock, and then at you.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_047
    text: The silence has an edge on it that you could cut string with.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_048
    text: A long breath is let out through a nose.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_049
    text: Things are being straightened that were already straight.
    situation: sign
    mood: uneasy
  - id: sign-uneasy_e_050
    text: You are no longer being ignored.
    situation: sign
    mood: uneasy
  - id: sign-afraid_e_001
    text: Every door is straining at its hinges. It is very nearly time.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_002
    text: The air is so tight that your teeth ache. Know where you will run.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_003
    text: The floor is shuddering under you, faster and faster.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_004
    text: It knows exactly how many of you there are. It is getting up.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_005
    text: A note too low to hear is climbing through your ribs. It has almost reached the top.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_006
    text: Your breath will not go all the way in. Any moment now.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_007
    text: Every bell in the house is ringing. You are what is being sent for.
    situation: sign
    mood: afraid
    character: harrow-house
  - id: sign-afraid_e_008
    text: The dinner gong begins, and builds, and does not stop.
    situation: sign
    mood: afraid
    character: harrow-house
  - id: sign-afraid_e_009
    text: The bell goes for the end of visiting. It goes on and on. You are still here.
    situation: sign
    mood: afraid
    character: marram-sanatorium
  - id: sign-afraid_e_010
    text: Every bed in the wing is rattling on its castors. Your turn is next.
    situation: sign
    mood: afraid
    character: marram-sanatorium
  - id: sign-afraid_e_011
    text: The ship's horn, so close that it shakes your knees. Last call.
    situation: sign
    mood: afraid
    character: gannet-quay
  - id: sign-afraid_e_012
    text: The engines have started. The ropes are cracking, strand by strand.
    situation: sign
    mood: afraid
    character: gannet-quay
  - id: sign-afraid_e_013
    text: Everything loose has begun to chatter. Find your door.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_014
    text: It has counted to nine.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_015
    text: The walls are leaning in to watch. Not long now.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_016
    text: Dust is jumping off the floor. One more noise will do it.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_017
    text: Something is coming to the boil, and the lid has started to lift.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_018
    text: Every nail in the place is working its way out.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_019
    text: Your teeth are buzzing. You have used up all its patience.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_020
    text: It has stopped pacing. It is rolling up its sleeves.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_021
    text: The dark is bulging in the doorways. Be near somewhere to hide.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_022
    text: There is a scream somewhere that has not been let out yet.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_023
    text: The air is being wound up like a spring, and there is one turn left.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_024
    text: Your shadow is trying to get behind you.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_025
    text: It is on its feet, with its hand on the door.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_026
    text: Your heart has gone on ahead. You should think about following.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_027
    text: Everything is holding on to something. So should you.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_028
    text: The quiet is cracking from side to side.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_029
    text: Something very large has finished being reasonable.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_030
    text: Grit is pouring from the ceiling in strings. It will be any second.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_031
    text: All the doors have unlatched themselves, ready.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_032
    text: It is saying something over and over, faster. You think it is “right”.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_033
    text: Dust sheets are being torn off, room by room, towards this one.
    situation: sign
    character: harrow-house
    mood: afraid
  - id: sign-afraid_e_034
    text: The boards across the stairs are bending. The family is coming down.
    situation: sign
    character: harrow-house
    mood: afraid
  - id: sign-afraid_e_035
    text: Every call lamp is lit, and something is running to answer.
    situation: sign
    character: marram-sanatorium
    mood: afraid
  - id: sign-afraid_e_036
    text: A trolley is coming, fast, through one pair of doors after another.
    situation: sign
    character: marram-sanatorium
    mood: afraid
  - id: sign-afraid_e_037
    text: The whole quay is shuddering. She is going, tied up or not.
    situation: sign
    character: gannet-quay
    mood: afraid
  - id: sign-afraid_e_038
    text: The tannoy is shouting a name. It is getting closer to yours.
    situation: sign
    character: gannet-quay
    mood: afraid
  - id: sign-afraid_e_039
    text: The last straw is on its way down.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_040
    text: Something is walking up and down very fast, in a very small space.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_041
    text: The place is clenching. Know where you are going.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_042
    text: Your fillings, your keys and your zip are all ringing.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_043
    text: It has stopped counting.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_044
    text: A crack is running along the ceiling, keeping pace with you.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_045
    text: The air has gone white at the knuckles.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_046
    text: It is holding itself back, and its grip is going.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_047
    text: Everything that can tremble is. You have one move left, perhaps.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_048
    text: There is a roar, so far only in the soles of your feet.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_049
    text: It has taken a run-up.
    situation: sign
    mood: afraid
  - id: sign-afraid_e_050
    text: The next sound that you make will be answered.
    situation: sign
    mood: afraid

  # What marks the ghost's favourite room.
  - id: lair_e_001
    text: One patch of floor is worn pale, as by years of standing. This is where it comes back to.
    situation: lair
  - id: lair_e_002
    text: There is no dust here. This room is lived in, for want of a better word.
    situation: lair
  - id: lair_e_003
    text: Everything here has been turned a little, to face the same corner. This is its room.
    situation: lair
  - id: lair_e_004
    text: You feel you should have knocked. Of all the rooms, this one is somebody's.
    situation: lair
  - id: lair_e_005
    text: The spiders have built right up to the threshold, and no further. It lives here.
    situation: lair
  - id: lair_e_006
    text: The wall is rubbed smooth at shoulder height. It spends its time here, and has had plenty.
    situation: lair
  - id: lair_e_007
    text: The rest of the place is empty. This room is kept.
    situation: lair
  - id: lair_e_008
    text: The air has a dent in it, like a favourite chair. You are standing in its spot.
    situation: lair
  - id: lair_e_009
    text: Everything in here is within reach of one spot. This is where it lives.
    situation: lair
  - id: lair_e_010
    text: It has the smell of somebody else's house. You have found its room.
    situation: lair
  - id: lair_e_011
    text: A path is worn from the door to the corner, and none back. This is its place.
    situation: lair
  - id: lair_e_012
    text: You lower your voice and wipe your feet. This room is its own.
    situation: lair

  # Only at Ludwell Cavern.
  - id: cavern-thought_m_001
    text: I duck, going in. The door is a perfectly ordinary height.
    situation: thought
    character: ludwell-cavern
    trigger: arrive
  - id: cavern-thought_m_002
    text: This is not the kind of dark that has had a day in it.
    situation: thought
    character: ludwell-cavern
    trigger: dark-room
  - id: cavern-sign_e_001
    text: Somewhere a stalactite gets on with it.
    situation: sign
    character: ludwell-cavern
    mood: calm
  - id: cavern-sign_e_002
    text: A bat shifts its grip, and goes back to sleep.
    situation: sign
    character: ludwell-cavern
    mood: calm
  - id: cavern-sign_e_003
    text: Far below, the river is talking to itself.
    situation: sign
    character: ludwell-cavern
    mood: calm
  - id: cavern-sign_e_004
    text: The hill lies on top of you, quite comfortably.
    situation: sign
    character: ludwell-cavern
    mood: calm
  - id: cavern-sign_e_005
    text: The drips have all stopped, with the next one ready.
    situation: sign
    character: ludwell-cavern
    mood: uneasy
  - id: cavern-sign_e_006
    text: A pebble comes rolling up the path.
    situation: sign
    character: ludwell-cavern
    mood: uneasy
  - id: cavern-sign_e_007
    text: Further in, a party has gone quiet, and is waiting for you to catch up.
    situation: sign
    character: ludwell-cavern
    mood: uneasy
  - id: cavern-sign_e_008
    text: One stone pipe sounds, softly, as if someone had brushed past.
    situation: sign
    character: ludwell-cavern
    mood: uneasy
  - id: cavern-sign_e_009
    text: The hill is shifting its weight. All of it.
    situation: sign
    character: ludwell-cavern
    mood: afraid
  - id: cavern-sign_e_010
    text: Every stone pipe is sounding at once. The tour is coming through.
    situation: sign
    character: ludwell-cavern
    mood: afraid
  - id: cavern-sign_e_011
    text: The bats are leaving, all together, past your face.
    situation: sign
    character: ludwell-cavern
    mood: afraid
  - id: cavern-sign_e_012
    text: The air is rushing inwards, hard. It is about to shout.
    situation: sign
    character: ludwell-cavern
    mood: afraid

  # Only at the Ormerod Museum.
  - id: museum-thought_m_001
    text: I put my hands behind my back. It is thirty years since the school trip, and it has held.
    situation: thought
    character: ormerod-museum
    trigger: arrive
  - id: museum-thought_m_002
    text: All those glass eyes, and mine are the ones that do not work.
    situation: thought
    character: ormerod-museum
    trigger: dark-room
  - id: museum-sign_e_001
    text: The parquet ticks, a long way off, like a slow visitor.
    situation: sign
    character: ormerod-museum
    mood: calm
  - id: museum-sign_e_002
    text: Everything is where it was in 1911, and content.
    situation: sign
    character: ormerod-museum
    mood: calm
  - id: museum-sign_e_003
    text: A pigeon walks across the dome, and back.
    situation: sign
    character: ormerod-museum
    mood: calm
  - id: museum-sign_e_004
    text: In some far case, a label curls a little more.
    situation: sign
    character: ormerod-museum
    mood: calm
  - id: museum-sign_e_005
    text: The glass eyes have all caught the light at once.
    situation: sign
    character: ormerod-museum
    mood: uneasy
  - id: museum-sign_e_006
    text: Someone has got up from the attendant's chair.
    situation: sign
    character: ormerod-museum
    mood: uneasy
  - id: museum-sign_e_007
    text: A key is going along the cases, trying each.
    situation: sign
    character: ormerod-museum
    mood: uneasy
  - id: museum-sign_e_008
    text: There is a cough. It is the kind that means Do Not Touch.
    situation: sign
    character: ormerod-museum
    mood: uneasy
  - id: museum-sign_e_009
    text: Every case is rattling in its frame. It is closing time.
    situation: sign
    character: ormerod-museum
    mood: afraid
  - id: museum-sign_e_010
    text: The piano wire is singing. Something enormous has begun to swing.
    situation: sign
    character: ormerod-museum
    mood: afraid
  - id: museum-sign_e_011
    text: Nine hundred birds have opened their beaks.
    situation: sign
    character: ormerod-museum
    mood: afraid
  - id: museum-sign_e_012
    text: A handbell is coming through the galleries, clearing them one by one.
    situation: sign
    character: ormerod-museum
    mood: afraid

  # Only at Birk Moss Services.
  - id: services-thought_m_001
    text: I do not need anything. I have never once needed anything, and I have always gone in.
    situation: thought
    character: birk-moss-services
    trigger: arrive
  - id: services-thought_m_002
    text: I have only ever seen these places lit. I had assumed that they came like that.
    situation: thought
    character: birk-moss-services
    trigger: dark-room
  - id: services-sign_e_001
    text: Two miles off, the new road goes by like a long breath.
    situation: sign
    character: birk-moss-services
    mood: calm
  - id: services-sign_e_002
    text: The pan pipes have moved on to something from a film.
    situation: sign
    character: birk-moss-services
    mood: calm
  - id: services-sign_e_003
    text: A fridge shudders, and settles down for the night.
    situation: sign
    character: birk-moss-services
    mood: calm
  - id: services-sign_e_004
    text: Somewhere a fruit machine plays its little tune, and nobody wins.
    situation: sign
    character: birk-moss-services
    mood: calm
  - id: services-sign_e_005
    text: The music has stopped between one note and the next.
    situation: sign
    character: birk-moss-services
    mood: uneasy
  - id: services-sign_e_006
    text: Headlights cross the ceiling, slowly, looking for a space.
    situation: sign
    character: birk-moss-services
    mood: uneasy
  - id: services-sign_e_007
    text: The tannoy asks the owner of a van to return to it.
    situation: sign
    character: birk-moss-services
    mood: uneasy
  - id: services-sign_e_008
    text: A tray is being slid along a rail, nearer and nearer the till.
    situation: sign
    character: birk-moss-services
    mood: uneasy
  - id: services-sign_e_009
    text: Six lanes of traffic are coming, and there is no road.
    situation: sign
    character: birk-moss-services
    mood: afraid
  - id: services-sign_e_010
    text: Every alarm in the car park is going. There is only your van.
    situation: sign
    character: birk-moss-services
    mood: afraid
  - id: services-sign_e_011
    text: The whole building is shaking, as it did for the big lorries. This one is not slowing.
    situation: sign
    character: birk-moss-services
    mood: afraid
  - id: services-sign_e_012
    text: Someone is leaning on a horn, and getting closer. Get out of the lane.
    situation: sign
    character: birk-moss-services
    mood: afraid
