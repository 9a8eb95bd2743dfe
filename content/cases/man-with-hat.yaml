cases:
  - id: man-with-hat
    title: Man with Hat
    subject:
      name: Lennox Baptiste
      summary: Came from Grenada in 1959 and was an extra in 212 films, without a line. In every one he lifts his hat to nobody. His things were sold as props, and got left wherever a crew had been.
    trueName: { stand-in: Sonny, same-mistake: Lennie, top-billing: Sonny }
    look: [coat, bowler]
    keepsakes:
      - name: collar stud
        look: Mother-of-pearl. It has never been in shot, and it has never been left off.
      - name: union card
        look: Paid up to the week. Under Speciality he has put Walking Past.
      - name: nutmeg
        look: Carried from Grenada in 1959, and never grated. It is as smooth as a conker.
    answers:
      secret: { stand-in: [Sleeves], same-mistake: [Stopwatch], top-billing: [Neighbours] }
      age: { stand-in: [Thirty-four], same-mistake: [Seventy], top-billing: [Seventy] }
      death: [Offscreen]
      killer: [Nobody]
      when: [Reruns]
      origin: [Grenada]
      work: [Background, Crowds]
      family: [Overseas]
      gender: [Gentleman]
      want: [Noticing, '{keepsake}', Retake]
      fear: [Close-ups, Lines]
      regret: [Speaking]
      food: [Egg, Saltfish]
      colour: [Technicolor]
      music: [Calypso]
      feeling: [Blurred, Obliged]
      afterlife: [Crowded]
      sign: [Action]
      greeting: [Evening, Charmed]
      witness: [Exact, Marvellous]
    witness:
      id: miss-tarrant
      name: Miss Tarrant
      look: Did the continuity on every one of his pictures. Nearly ninety, on her own folding stool, with a stopwatch round her neck.
      colour: '#d9c77a'
      respects: official

    board:
      - id: who
        prompt: Who is the man in the later films?
        options:
          - id: lennox
            text: Lennox, grown older
          - id: footage
            text: Nobody. They reused old footage
          - id: other
            text: Another man, under his name
      - id: whom
        prompt: Who was the hat lifted for?
        options:
          - id: himself
            text: Himself, so as to be noticed and get a part
          - id: mother
            text: His mother, at home in Grenada
          - id: tarrant
            text: Miss Tarrant, whose job was to spot mistakes
      - id: seen
        prompt: Did that person ever see it?
        options:
          - id: always
            text: Every time
          - id: once
            text: Only once
          - id: never
            text: Never

    truths:
      - id: stand-in
        title: The Stand-In
        story: Lennox died in 1968, of a bad chest. His friend Cuthbert Noel could not think how to write to the mother, so he put on the hat and went in to work, meaning to do it once. Miss Tarrant passed it. Mrs Baptiste saw the first one and went home and lay down. Then she went to all the rest, because somebody's son was taking such trouble. That Christmas she knitted the sleeves longer.
        answers: { who: other, whom: mother, seen: always }
      - id: same-mistake
        title: The Same Mistake
        story: On his first day he lifted his hat by accident, and a girl with a stopwatch crossed the whole set to tell him so. In 1959 it would have cost her the job to be seen having tea with him. So he made the mistake again, for 32 years, and each time she came over. She could have had it cut from any of those pictures. She always told the editor that it was the only good take.
        answers: { who: lennox, whom: tarrant, seen: always }
      - id: top-billing
        title: Top Billing
        story: He promised his mother he would greet her from the screen. Her sight had gone before the first film reached the island, and she forbade anyone to tell him. The neighbours took her every time and described it, and over the years they gave him better parts. He knew all along. He went on lifting the hat so that there would be one thing they told her that was true.
        answers: { who: lennox, whom: mother, seen: never }

    routes:
      film-strip: [wardrobe-card, diary, optician]
      hat: [letter, list, rent-book]
      tape: [optician, rent-book, diary, list]

    artifacts:
      - id: film-strip
        name: Strip of film
        answers: [Background]
        text: Nine frames from 1983, the nearest he ever came to the camera. Two stars are kissing on a platform. Behind them, no bigger than a match head, a man in a grey hat looks straight out at you and begins to raise it.
        readings:
          detective: Looking at the lens is a sacking offence. He did it 212 times, and somebody kept booking him.
          smuggler: Half my uncles did crowd work, for the alibi. They said he'd hold your place in a mob while you went for a smoke.
        dossier: "Total time on screen: 41 minutes, nearly all of it out of focus."
        rereads:
          - Nine frames from 1983. Two stars kissing, and the man in the grey hat behind them. Behind him is someone you missed before, holding something small up to a torch.
          - "Nine frames, the kiss, the hat. Along the edge, where the editor writes, it says in grease pencil: 'Background {deed}. Did not match. Go again.'"
      - id: hat
        name: Grey felt hat
        answers: [Own, Manners]
        text: "It has been to two wars, a coronation and the moon. The brim is worn bald in one place, the size of a finger and thumb. Inside, a hire firm's label is stuck over an older one: 'L. Baptiste. OWN HAT. Not wardrobe.'"
        readings:
          detective: Personal property, clearly marked, and hired out eleven times since his death. The wear is all from the one gesture.
          smuggler: Reg at the prop house let me have a suit of armour once, no questions. He wouldn't lend this. He said it came back by itself.
        dossier: Wore whatever he was given, apart from the hat.
      - id: tape
        name: Reel of tape
        answers: [Unheard]
        text: "From his leaving do in 1991, when the sound man finally got him to say something. The brown coating is coming off like pastry. On the box: 'Mr Baptiste speaks! 40 secs.' Under that, in another pen: 'I would rather not, on reflection. L.B.'"
        readings:
          detective: The only record of his voice, and consent withdrawn in writing. It would stand one playing, at most.
          smuggler: Dot from the canteen was there. She said he'd a lovely voice, and everyone was sorry, like seeing a teacher cry.
        dossier: Spoke once, for 40 seconds, and thought better of it.
        rereads:
          - "The same box, from 1991. 'Mr Baptiste speaks! 40 secs.' Under that, in the other pen: 'I would rather not, on reflection. I did say. L.B.'"
          - "'Mr Baptiste speaks! 40 secs.' He would still rather not. A cast list has been started on the lid. It has one entry: 'Person with Torch (non-speaking), who {deed}.'"

      - id: wardrobe-card
        name: Wardrobe card
        answers: [Measured]
        settles: who
        text:
          stand-in: "'Baptiste, L.', measured every spring. Five foot seven, shoe 7, for nine years running. From 1969: five foot eleven, shoe 10. 'Own hat, now worn rather high.' Somebody has queried this in red. The reply is, 'No change that I can see. J. Tarrant.'"
          same-mistake: &wardrobe "'Baptiste, L.', measured every spring until 1991. Shoe 7 throughout. Waist 30, 32, 35, 38. Five foot seven, and towards the end five foot six. Every year, the same note: 'Ticklish. Old fish-hook scar on left thumb, keep from camera.'"
          top-billing: *wardrobe
        readings:
          detective:
            stand-in: Three shoe sizes, at the age of 35. And it is passed by a woman who once stopped a battle over a wristwatch.
            same-mistake: &wardrobe-detective One scar, 32 fittings in person, and the usual damage done by dinners. You cannot take the waist of a piece of film.
            top-billing: *wardrobe-detective
          smuggler:
            stand-in: Three Haddow brothers drove on one licence for years. It works if the people in charge never really look at you.
            same-mistake: &wardrobe-smuggler I've helped a few people be somebody else. You can do the scar. Nobody ever remembers to be ticklish.
            top-billing: *wardrobe-smuggler
        dossier:
          stand-in: Grew four inches in the winter of 1968.
          same-mistake: &wardrobe-dossier Thickened, shrank an inch, and stayed ticklish.
          top-billing: *wardrobe-dossier
      - id: rent-book
        name: Landlady's rent book
        answers: [Paid]
        settles: who
        text:
          stand-in: "Mr Baptiste and Mr Noel, sharing. 'Nov. 1968, Mr B. poorly. Doctor. Doctor.' A week is blank, but for 'Ham, for twelve.' Then: 'Mr Noel has left us, he tells me. He says Mr Baptiste will be staying on. I have said I will try to remember.'"
          same-mistake: &rent "Mr Baptiste and Mr Noel, sharing. 'Nov. 1968, Mr B. poorly. Mr Noel offers to go in for him, in the hat. Mr B. got straight up and went, in pyjamas under the toga.' Mr Noel marries and goes. 1991: 'Mr B. to work as usual. Same egg.'"
          top-billing: *rent
        readings:
          detective:
            stand-in: Ham for twelve is a funeral. Two lodgers go into that week and one comes out, and he announces his own departure.
            same-mistake: &rent-detective A substitute was proposed once and refused. After that she has him under daily observation for 23 years.
            top-billing: *rent-detective
          smuggler:
            stand-in: Ma Gilchrist put up plenty of ours. She'd call you whatever you asked. She only ever did ham for the one reason.
            same-mistake: &rent-smuggler Ma Gilchrist put up plenty of ours. You could fool the Home Office, but she knew every man by how he took his egg.
            top-billing: *rent-smuggler
        dossier:
          stand-in: Was very ill in 1968. There was ham. He stayed on.
          same-mistake: &rent-dossier Was very ill in 1968, and went to work anyway. Never missed a day.
          top-billing: *rent-dossier
      - id: letter
        name: Draft of a letter
        answers: [Personal]
        settles: whom
        text:
          stand-in: &letter 1959, on the back of a call sheet. 'You said at the boat I would go to England and forget how you raised me. Well, the pictures reach you in about two years. Sit near the front and look behind the people talking. You will see who has forgotten.'
          same-mistake: 1959, on the back of a call sheet, never sent. 'You came across a whole ballroom to tell me it was on in the wide shot and off in the close. Nobody had looked at me so carefully since I landed. I am afraid I am going to be a trouble to you.'
          top-billing: *letter
        readings:
          detective:
            stand-in: &letter-detective No name, but the addressee lives overseas, saw him off, and considers herself responsible for his manners.
            same-mistake: No name, but only one person on a set is paid to compare the wide shot with the close. It is a statement of intent.
            top-billing: *letter-detective
          smuggler:
            stand-in: &letter-smuggler Every man I knew off those boats had been told the same thing, by the same sort of woman, in her church hat.
            same-mistake: Lucky Osei went through the red channel every week with nothing to declare. He married her in the end.
            top-billing: *letter-smuggler
        dossier:
          stand-in: &letter-dossier Was told at the boat that he would forget his manners.
          same-mistake: Was corrected on his first day, and never got over it.
          top-billing: *letter-dossier
      - id: diary
        name: Pocket diary
        answers: [Dates]
        settles: whom
        text:
          stand-in: &diary "Beside each day's filming is a second date, a Saturday about two years on, marked 'gets there'. On those Saturdays he has written the same thing: 'Eight o'clock their time, midnight ours. She will have walked down by now. Clean collar.'"
          same-mistake: "Beside each day's filming are a few words, in quotation marks. 'Hat, Mr Baptiste.' 'Mr Baptiste, the hat.' 'Oh, really.' 'That is the ninth time, I have it written down.' And in 1974, with a box ruled round it: 'Lennox, please.'"
          top-billing: *diary
        readings:
          detective:
            stand-in: &diary-detective Four hours behind London, and at the far end of the film circuit. He dresses for a showing that he cannot attend.
            same-mistake: No fees, no titles, no agents. He records one thing about each job, and it is what was said by whoever writes things down.
            top-billing: *diary-detective
          smuggler:
            stand-in: &diary-smuggler Winston on the docks kept his watch on island time, so he'd know when his old lady was putting the rice on.
            same-mistake: My uncle kept every parking ticket from one particular warden. We found them after, in a ribbon.
            top-billing: *diary-smuggler
        dossier:
          stand-in: &diary-dossier Put on a clean collar whenever a film of his opened four hours behind London.
          same-mistake: Wrote down every telling-off that he got for the hat.
          top-billing: *diary-dossier
      - id: list
        name: List of films
        answers: [Credits]
        settles: seen
        text:
          stand-in: &list All 212 titles, sent to him without a note by the person it was meant for. After each is a tick, and a remark in the same upright writing. 'By the pillar.' 'Behind the horse.' 'Too thin.' 'Very quick, but I was ready.'
          same-mistake: *list
          top-billing: All 212 titles, sent to him by people who sat next to the person it was meant for. The remarks are in many hands. 'Told her when the hat came.' 'Told her you had a line.' 'Said you were the doctor.' 'You got the girl in this one, hope you don't mind.'
        readings:
          detective:
            stand-in: &list-detective I look for a gap, as one does with an alibi. There is no gap. These are the notes of an eyewitness.
            same-mistake: *list-detective
            top-billing: Hearsay, from the first title to the last. She is in the seat, facing the screen, and can be told anything.
          smuggler:
            stand-in: &list-smuggler Our best lookout, Nan Tibble, had eyes like that. It isn't training. You have to mind what happens to the person.
            same-mistake: *list-smuggler
            top-billing: We did the racing like that for old Gussie, after his eyes went. He never had another loser.
        dossier:
          stand-in: &list-dossier Somebody ticked off all 212, and said where he was standing.
          same-mistake: *list-dossier
          top-billing: All 212 had to be described to somebody who was there.
      - id: optician
        name: Optician's account
        answers: [Distance]
        settles: seen
        text:
          stand-in: &optician Spectacles for a lady, renewed every few years and quietly charged to L. Baptiste. 'She does not want them for the people in front, she says, but for the people at the back. Reports that she has not missed one yet, and does not intend to.'
          same-mistake: *optician
          top-billing: Spectacles for a lady, ordered by L. Baptiste in 1960, in time for his first picture. Refunded. 'I am sorry, sir. No lens will help now, nor will again. She does not know that I am writing. She is going to tell you they are wonderful.'
        readings:
          detective:
            stand-in: &optician-detective Nine pairs, each stronger than the last, all for distance. The final one is dated the year that he retired.
            same-mistake: *optician-detective
            top-billing: "Check the date: she had not yet had the chance to see one frame. He read this, and carried on for thirty years."
          smuggler:
            stand-in: &optician-smuggler Lenses Mulgrew ground these. He said most people want to see everything, and it was a treat to be asked for one thing.
            same-mistake: *optician-smuggler
            top-billing: Lenses Mulgrew once had to write a letter like that. He shut the shop for the afternoon.
        dossier:
          stand-in: &optician-dossier Kept a lady in spectacles for thirty years. She did not miss one.
          same-mistake: *optician-dossier
          top-billing: Bought a lady spectacles for his first film. The money was returned.

    consents:
      - id: burn-frame
        artifact: film-strip
        offer: Hold his face to the hot torch
        cost: Right against the glass, you would see who he is. The film will not survive it, and there is no closer picture of him.
        reveals: who
        leaning: dissolution
        accepted:
          remains: "Nine frames from 1983. Two stars are kissing on a platform. Behind them is a small brown hole, about the size of a match head, with the torchlight coming through."
          scene:
            stand-in: For a second he is on the wall, life size. It is a kind, worried face, and it is not the one on Lennox's union card. Then it browns from the middle and opens. The stars go on kissing.
            same-mistake: &face For a second he is on the wall, life size. It is the face on Lennox's union card, 24 years on and enjoying itself. Then it browns from the middle and opens. The stars go on kissing.
            top-billing: *face
          framing: There is a small bright hole in the middle of whatever you look at.
          ghost: Someone keeps stepping to one side, as if told that they are in the way.
          witness: I had his face a moment ago. I had it exactly. It was rather... no. It's gone.
          dossier: "Distinguishing features: none."
          custody: You have a hat, and a gap of about the right size to go under it.
          cited: burned through his only close shot to get a better look
        refused:
          scene: "You hold it at arm's length, which is the distance that he worked at. From here he is perfectly clear: a man being polite."
          framing: You have begun to look at the backs of things first.
          ghost: Somebody crosses behind you, left to right, not too fast. It is beautifully done.
          witness: Quite right. He wasn't made for close-ups. One had to go to him.
          dossier: Can still be seen, by anyone who looks behind the kiss.
          custody: All nine frames are here, and he is in every one.
          cited: left him in the background, where he worked
      - id: wear-hat
        artifact: hat
        offer: Put it on, and lift it
        cost: Your hand will know who it is for. It is the one thing he had that was not wardrobe, and it was not meant for you.
        reveals: whom
        leaning: appropriation
        accepted:
          remains: "The brim is worn bald in one place, and marked now by a second finger and thumb. The label says 'L. Baptiste. OWN HAT.' It sits a little wider than it did."
          scene:
            stand-in: &lift Finger and thumb find the bald place. Up it goes, and you are facing south-west, across four thousand miles. 'Good evening, Mother,' you think. You feel how much she is loved, and you enjoy it, as if you had done the work.
            same-mistake: Finger and thumb find the bald place. Up it goes, and you are listening for quick shoes and a stopwatch. 'Here comes Miss Tarrant,' you think. You feel how much she is loved, and you enjoy it, as if you had done the work.
            top-billing: *lift
          framing: You read this from under a brim.
          ghost: A hand goes up, somewhere near, and closes on nothing at about the height of a hat.
          witness: You did it very nicely. It matched. I shall never forgive you.
          dossier: Lennox Baptiste was played by a member of the crew.
          custody: The hat has begun to take the shape of your head.
          cited: wore his hat and gave his greeting
        refused:
          scene: You brush it with your sleeve, the way the felt runs, and peel off the hire firm's label. You put it down crown first, as people did who meant to come back for it.
          framing: These are his own things. Not wardrobe.
          ghost: There is a slight movement of air, at about the height of a hat.
          witness: You put it down on its crown. Who told you to do that? Nobody has done that since 1991.
          dossier: Own hat.
          custody: The hat is brushed, and nobody else has been under it tonight.
          cited: brushed his hat and did not try it on
      - id: play-tape
        artifact: tape
        offer: Play his forty seconds
        cost: He asked that nobody should. The tape will shed as it runs, so you would be the last to hear him as well.
        reveals: seen
        leaning: dissolution
        accepted:
          remains: "A reel of clear plastic, and brown dust in the box. On the lid: 'Mr Baptiste speaks! 40 secs.' Under that, in another pen: 'I would rather not, on reflection. L.B.'"
          scene:
            stand-in: &voice You wind it past the head of your recorder. 'They ask me, did the lady ever see it. Every time. She never missed. I don't think a star could say that.' It is a lovely voice. It comes off on your fingers.
            same-mistake: *voice
            top-billing: You wind it past the head of your recorder. 'They ask me, did the lady ever see it. No. Never once. But you don't greet a person so as to be seen.' It is a lovely voice. It comes off on your fingers.
          framing: There is brown dust on this, from your hands. It was a voice.
          ghost: Someone is mouthing words, the way a crowd is told to, with no sound in them.
          witness: Forty seconds. I'd been saving that. I never meant to play it, but I had been saving it.
          dossier: Non-speaking.
          custody: The reel is clear now. You can see straight through it.
          cited: played away the only recording of his voice
        refused:
          scene: You tuck in the loose end and close the box. Whatever he said, he is still in the middle of saying it.
          framing: He has forty seconds in hand.
          ghost: A throat is cleared, comfortably, by someone with no plans to speak.
          witness: He would rather not, and you didn't. Do you know, I don't think that ever happened to him before.
          dossier: Had something to say, and has kept it.
          custody: His voice is still on the reel, unheard.
          cited: took him at his word and left the tape unplayed

    custody:
      return:
        offer: Give it all to Miss Tarrant, to see it home.
        outcome: She checks it against her list, twice. Then she goes through 212 continuity reports, and wherever she once typed 'Error' she puts a row of dots underneath, which means let it stand.
      publish:
        offer: Cut all 212 together, and show the world.
        outcome: It is set to piano, and seen nine million times. A bank buys it. Now he lifts his hat to everybody, all day, about mortgages.
      erase:
        offer: Let him go back into the crowd.
        outcome: The films are restored, one by one, and the software takes him for a flicker. The crowds close up neatly. The kiss on the platform is thought much improved.
    debriefs:
      preservation: You looked behind the people talking, and there he was, and you did not ask him to come forward. Lennox Baptiste remains a small figure with good manners, greeting somebody who is not you. You will never watch the front of a film again.
      appropriation: It is a wonderful part, and you were very good in it. Lennox Baptiste has been discovered, by you, and will be mentioned whenever you are. On the way home you will pass a dark window, and your hand will start upwards by itself.
      dissolution: It all matches now. The wide shot agrees with the close, and nobody looks at the camera. If you feel, in some old film on a wet afternoon, that a crowd has left room for someone, that is only how crowds stand.

lines:
  - id: tarrant-greeting_d_001
    text: Tarrant, continuity. You came in with the torch in your other hand.
    situation: greeting
    character: miss-tarrant
  - id: tarrant-greeting_d_002
    text: Stop there, that's your mark. You'll be about Mr Baptiste. Nobody ever was before.
    situation: greeting
    character: miss-tarrant
  - id: tarrant-greeting_d_003
    text: Quiet, please. Something is going for a take.
    situation: greeting
    character: miss-tarrant
    mood: afraid
  - id: tarrant-return_d_001
    text: Your hair was different. Never mind, we'll cut round it.
    situation: return
    character: miss-tarrant
  - id: tarrant-return_d_002
    text: Take two. From 'Hello', please.
    situation: return
    character: miss-tarrant
  - id: tarrant-abandoned_d_001
    text: You walked out of shot on my line.
    situation: abandoned
    character: miss-tarrant
  - id: tarrant-abandoned_d_002
    text: I have been left in mid-sentence by two knights and a dame. They were better at it.
    situation: abandoned
    character: miss-tarrant
  - id: tarrant-farewell_d_001
    text: That's a cut. Go out the way you came in, or it won't match.
    situation: farewell
    character: miss-tarrant
  - id: tarrant-farewell_d_002
    text: Off you go. Do look at the backs of things.
    situation: farewell
    character: miss-tarrant
  - id: tarrant-deflect_d_001
    text: One says good evening to the crew, dear. Even Sir Ralph said good evening.
    situation: deflect
    character: miss-tarrant
  - id: tarrant-deflect_d_002
    text: You've jumped a page. There's a bit first where you take an interest.
    situation: deflect
    character: miss-tarrant
  - id: tarrant-impressed_d_001
    text: A real one! We always had them too shiny. Very well, I'll answer.
    situation: impressed
    character: miss-tarrant
    access: official
  - id: tarrant-unimpressed_d_001
    text: That's the wrong typeface for the period. Who does your props?
    situation: unimpressed
    character: miss-tarrant
    access: insider
  - id: tarrant-overheard_d_001
    text: Hat, Mr Baptiste. There. I only wanted to say it.
    situation: overheard
    character: miss-tarrant
  - id: tarrant-overheard_d_002
    text: That door was shut in the last shot. No, leave it. Leave it.
    situation: overheard
    character: miss-tarrant
  - id: tarrant-self_d_001
    text: I was paid to notice when things were different. It isn't a gift one can leave at work. I never married.
    situation: answer
    character: miss-tarrant
    topic: self
  - id: tarrant-self_d_002
    text: Thirty-two years, and no cigarette ever grew longer in a picture of mine. I let one thing through. I shan't say what.
    situation: answer
    character: miss-tarrant
    topic: self
  - id: tarrant-self_d_003
    text: I have his films on in the afternoons. The carer thinks I'm fond of submarines.
    situation: answer
    character: miss-tarrant
    topic: self
    trust: warm
  - id: tarrant-comfort_d_001
    text: How kind. I'm quite well. Everyone I knew has gone and I'm still in the same cardigan, which is an error.
    situation: answer
    character: miss-tarrant
    topic: comfort
  - id: tarrant-comfort_d_002
    text: I am a little tired. Don't write that down. It's I who write things down.
    situation: answer
    character: miss-tarrant
    topic: comfort
  - id: tarrant-history_d_001
    text: Somebody shot half a day here once, for a thriller, and dressed it out of a hamper. His hamper. They never clear up.
    situation: answer
    character: miss-tarrant
    topic: history
  - id: tarrant-history_d_002
    text: "It's a location, dear. They are all the same: a long way from the lavatory. I only come for his things."
    situation: answer
    character: miss-tarrant
    topic: history
  - id: tarrant-case_d_001
    text: Lennox Baptiste. Background, and the best I ever saw. I have noted where each of his things is. I'll mark your copy.
    situation: answer
    character: miss-tarrant
    topic: case
    trust: civil
    teaches: case.leads
  - id: tarrant-case_d_002
    text: Mr Baptiste's, all of it. They've been using his letters as 'letters'. Here is where. Put them back as you found them.
    situation: answer
    character: miss-tarrant
    topic: case
    trust: civil
    teaches: case.leads
  - id: tarrant-case_d_003
    text: The man with the hat. I could tell you a good deal, but I only ever say whether things match. I'll mark the rest.
    situation: answer
    character: miss-tarrant
    topic: case
    trust: civil
    teaches: case.leads
  - id: tarrant-aside_m_001
    text: The stopwatch is running. I don't think it was started tonight.
    situation: aside
    character: miss-tarrant
    topic: self
  - id: tarrant-aside_m_002
    text: She straightens my collar to how it was when I came in.
    situation: aside
    character: miss-tarrant
    topic: comfort
  - id: tarrant-aside_m_003
    text: A perfect witness, and she has chosen exactly which questions to be perfect about.
    situation: aside
    character: miss-tarrant
    topic: case
    access: official
  - id: tarrant-aside_m_004
    text: I've met people who never talked. She is the first who took minutes of it.
    situation: aside
    character: miss-tarrant
    topic: case
    access: insider
  - id: tarrant-aside_m_005
    text: She has set her stool a little to one side, leaving room for someone to cross behind.
    situation: aside
    character: miss-tarrant
    topic: history
