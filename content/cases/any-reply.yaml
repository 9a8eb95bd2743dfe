# Solved by asking who could have known what, and when: in each lead somebody knows a thing too soon, or fails to.
cases:
  - id: any-reply
    title: Any Reply?
    subject:
      name: Sidney Cobb
      summary: Telegraph boy, 14, and a great talker. On 3 May 1917 a wire came to say that Frank Hale was killed. Sid gave it to Frank's mother on the 12th, and was sacked. He died of influenza the next year.
    witness:
      id: sergeant-mensah
      name: Sergeant Mensah
      look: The officer who is sent to tell the family. Fifty-five, on long leave, in her own coat. She has taken her hat off, although she has not got one.
      colour: '#7fc9c9'
      respects: official
    trueName: Tuppence
    look: [child, coat, peaked-cap]
    keepsakes:
      - name: bicycle clip
        look: Just the one. The other leg was left to take its chance.
      - name: cigarette card
        look: A centre forward, soft with handling. Sid has corrected the back.
      - name: harmonica
        look: Two notes are gone, and he played round them.
    answers:
      secret: { wedding: [Shilling], apple-loft: [Ireland], baking: [Housework] }
      age: [Fifteen, Nearly]
      death: [Influenza]
      killer: [Germs]
      when: [Armistice]
      origin: [Village]
      work: [Telegrams, Sacked]
      family: [Mum]
      gender: [Man]
      want: [Bicycle, '{keepsake}', Football]
      fear: [Gates, Gentlemen]
      regret: [Jam]
      food: [Jam, Dripping]
      colour: [Red]
      music: [Whistling]
      feeling: [Champion, Puffed]
      afterlife: [Downhill]
      game: [Football, Conkers]
      greeting: [Wotcher]
      flirt: [Yuck]
      witness: [Decent, Sarge]

    board:
      - id: read
        prompt: When did Sid learn what the wire said?
        options:
          - id: at-once
            text: On the day it came
          - id: later
            text: About a week after
          - id: last
            text: Not until it was delivered
      - id: knew
        prompt: Who else knew that it had come?
        options:
          - id: mother
            text: Mrs Hale
          - id: edie
            text: Edie, Frank's sister
          - id: vicar
            text: The vicar
      - id: frank
        prompt: Where was Frank, those nine days?
        options:
          - id: dead
            text: Dead, as it said
          - id: prisoner
            text: A prisoner in Germany
          - id: hiding
            text: Hiding, close to home

    truths:
      - id: wedding
        title: Something Borrowed
        story: He read it in the lane and had to tell somebody, and the first he met was Edie. She was to marry on the 11th, a man who sailed on the 12th, and she was four months gone. Mourning would have stopped it. She gave Sid a shilling, and danced with her mother. At the inquiry she said that she could not think what had come over the boy. The baby was named Frank. Sid had hoped for Sidney.
        answers: { read: at-once, knew: edie, frank: dead }
      - id: apple-loft
        title: The Apple Loft
        story: He read it, howled, washed his face, and went up next morning to do his duty. Frank opened the door. He had left his coat on another man and come home. Once the wire was delivered the whole parish would be in and out with pies, and Mrs Hale needed nine days to get him to Ireland. It was the best story that anyone in the village ever had, and Sid Cobb had it, and never told a soul.
        answers: { read: at-once, knew: mother, frank: hiding }
      - id: baking
        title: Not Today, Sidney
        story: He took it straight there. She saw him from the step and said, 'Not today, Sidney, I am baking.' Next day it was the sheets. She had two sons away, and until she took it she had lost neither. He came every morning, stood at the gate, and told her the football instead. On the 12th she had run out of housework. He told the inquiry that he had been bird's-nesting and forgot.
        answers: { read: last, knew: mother, frank: dead }

    routes:
      armband: [school-log, statements, constable]
      boat: [draper, from-france, team-sheet]
      wire: [constable, team-sheet, statements, from-france]

    artifacts:
      - id: armband
        name: Messenger's badge
        answers: [Polished]
        text: "Brass, number 1, there being only one boy. It has been polished until the crown is nearly flat. A docket is tied to it: 'Taken from Cobb, 14 May, after four hours' questioning by three gentlemen. Stood to attention throughout. Talked of everything else.'"
        readings:
          detective: Four hours, with no parent and no chair. He would have answered a direct order. It seems that nobody thought to give one.
          smuggler: The silent ones crack. It's the chatterers you can't get near. He'll have given them the whole of the cup final.
        dossier: Was questioned for four hours, and did not stop talking or say anything.
        rereads:
          - "Brass, number 1, polished nearly flat. The docket says four hours, three gentlemen. It goes on overleaf: 'Asked if he had anything to add, said you will never guess who {deed}.'"
          - Number 1, with its docket. It is warm, and smells of fresh polish. 'Stood to attention throughout,' it says, and then, 'Is still. Has not been told that he may stop.'
      - id: boat
        name: Paper boat
        answers: [Dreadnought]
        text: "Found in his pouch when he handed it in. It is folded from a note, with the writing inside, and has been sailed: there is a tidemark. On the bow he has put H.M.S. COBB, and eleven guns. The paper has gone as brittle as a leaf."
        readings:
          detective: A note that he was told to get rid of, I think, by whoever else knew. The inquiry listed it as 'toy'.
          smuggler: "'Burn this,' they say, and you're fourteen, and it's a good stiff bit of paper. I'd have given it a funnel."
        dossier: Did a man's work for five shillings a week, and had a boat in his pouch.
      - id: wire
        name: The telegram
        answers: [Heavy]
        text: "'Regret to inform you Pte F. Hale killed in action Gavrelle 23 April.' It is as soft as a handkerchief from nine days inside a jacket. Pinned to it is the card that the boys were given: 'Knock. Hand it over. Do not run away. Ask, Any reply?'"
        readings:
          detective: It came sealed, from the office in town, so nobody in the village had a right to know a word of it before the 12th.
          smuggler: "There's one rule in carrying: never your own street. He had to take this to a woman who'd given him cake."
        dossier: The wire named Frank, and a place called Gavrelle. It came sealed.
        rereads:
          - "'Regret to inform you Pte F. Hale killed in action Gavrelle 23 April.' There is a second form behind it, with tonight's date. 'Regret to inform you bearer {deed}.'"
          - Frank Hale, Gavrelle, 23 April. The second form is in its envelope now, and addressed to your house. Whoever has to take it is walking very slowly, and going the long way, for your sake.

      - id: school-log
        name: Night-school log
        answers: [Boring]
        settles: read
        text:
          wedding: &school "'3 May. Cobb, for once, quiet. Asked how one would say Gavrelle, and if it is a nice place. Not in the atlas, nor in any newspaper that I have seen. Told him to attend.' Then: '13 May. Poor Mrs Hale has shown me her wire. Frank fell at somewhere called Gavrelle. Where have I heard that?'"
          apple-loft: *school
          baking: "'3 May. Cobb asked if drowning hurts. 7 May. Cobb asked if sailors get a grave. 11 May, evening. Cobb asked if a ship can be sunk and the papers not say.' Then: '13 May. Mrs Hale has had a wire. One thought at once of her George, in the Navy, but it is Frank, in the infantry.'"
        readings:
          detective:
            wedding: &school-detective There was one piece of paper in the parish with that word on it. Look at the date on which he had the word.
            apple-loft: *school-detective
            baking: The envelope would tell him whose mother, and no more. Look at what he is still worrying about on the last night.
          smuggler:
            wedding: &school-smuggler It's never the loot that gives you away. It's asking how to pronounce it.
            apple-loft: *school-smuggler
            baking: You can always tell a carrier who's had a look in the parcel. He isn't frightened of the wrong thing.
        dossier:
          wedding: &school-dossier On 3 May he asked how to say Gavrelle.
          apple-loft: *school-dossier
          baking: On 11 May he was still asking about ships. Frank was a soldier.
      - id: team-sheet
        name: Football team
        answers: [Unbeatable]
        settles: read
        text:
          wedding: &team Sid's village side for After the War, revised and dated nightly. Mrs Hale's two sons are both in it, George in goal and Frank on the wing. '2 May, no change. 3 May, Frank Hale out. Nobody in. We will play with ten.' George stays in goal to the last page.
          apple-loft: *team
          baking: Sid's village side for After the War, revised and dated nightly. Mrs Hale's two sons are both in it, George in goal and Frank on the wing. '3 May, one of the Hales out. 6 May, I think George. 11 May, it is bound to be George. Frank to be captain, to cheer him up.' There is no 12 May.
        readings:
          detective: From outside, the envelope says only that it is one of her two. So when does the selector know which?
          smuggler: Anyone can read a name on a packet. What I'd ask is when he stops having to guess what's in it.
        dossier:
          wedding: &team-dossier On 3 May he dropped Frank from his team, and kept George.
          apple-loft: *team-dossier
          baking: On 11 May he made Frank captain.
      - id: statements
        name: Three statements
        answers: [Grown-ups]
        settles: knew
        text:
          wedding: "'The boy got jam on the envelope, and changed it for a clean one on the 10th. All three swear that they knew nothing until the 12th.' The vicar: 'It looked so very new.' Mrs Hale: 'It was just a plain buff thing.' Edie Hale: 'To bring such news with jam on it!'"
          apple-loft: &sworn "'The boy got jam on the envelope, and changed it for a clean one on the 10th. All three swear that they knew nothing until the 12th.' The vicar: 'It looked so very new.' Edie Hale: 'It was just a plain buff thing.' Mrs Hale: 'He is a good boy, and I never minded the jam.'"
          baking: *sworn
        readings:
          detective: They were heard separately, and before the boy. Each describes an envelope. Ask on what day it last looked like that.
          smuggler: This is why I tell people to say less. One of these three has remembered something that they weren't there for.
        dossier:
          wedding: The jam was gone by the 10th. Edie mentioned it.
          apple-loft: &sworn-dossier The jam was gone by the 10th. Mrs Hale mentioned it.
          baking: *sworn-dossier
      - id: draper
        name: Draper's order book
        answers: [Frocks]
        settles: knew
        text:
          wedding: The week before Edie Hale's wedding. '5 May, the vicar, a collar. Asks if the Hale boys will get leave for it. 7 May, Mrs Hale, wool, for both sons' winter socks. 8 May, Edie, to be fitted. Asks if the going-away dress would take a black dye. Not yet, she says. About the 12th.'
          apple-loft: &draper The week before Edie Hale's wedding. '5 May, the vicar, a collar. Asks if the Hale boys will get leave for it. 7 May, Edie, two cake boxes, to post to her brothers. 8 May, Mrs Hale, to be fitted. Asks if the blue would take a black dye. Not yet, she says. After the wedding.'
          baking: *draper
        readings:
          detective: Three customers, all before the 12th. Two are shopping for the world as they believe it to be.
          smuggler: People can keep their faces straight for ever. Then they go and ask a shop for what they're going to need.
        dossier:
          wedding: On 8 May, Edie asked about black dye.
          apple-loft: &draper-dossier On 8 May, Mrs Hale asked about black dye.
          baking: *draper-dossier
      - id: from-france
        name: Soldier's letter
        answers: [Private]
        settles: frank
        text:
          wedding: &stranger "From a stranger in a British labour company, dated 26 April, and weeks in the post. 'I never met your son to speak to. We did it decently, and I saw to his boots. He had two toes joined, the same as me.' Under it, in her pencil: 'He would not even paddle. Nobody knew that but me.'"
          apple-loft: "Frank's last, dated 20 April, which Mrs Hale was showing round by 7 May. It has no envelope, and post from abroad took a week. 'Dear Mother, am in the pink. Do not fret about the pear tree, you will get more light in the scullery.' It is pinned to a bill: 'To clearing pear tree, blown down night of 5 May, two shillings.'"
          baking: *stranger
        readings:
          detective:
            wedding: &stranger-detective Papers can be swapped, and coats. But ask how this man came by that fact, on our side of the line, without a word spoken.
            apple-loft: It is his writing. Never mind the date at the top. He knew about the tree, and she had his remarks on it within two days.
            baking: *stranger-detective
          smuggler:
            wedding: &stranger-smuggler I've helped a few men to be dead on paper, and I looked for the join. You can't lend somebody your feet.
            apple-loft: Backdating's easy. The hard part is remembering what you hadn't seen yet, out of the window.
            baking: *stranger-smuggler
        dossier:
          wedding: &stranger-dossier By 26 April a stranger with a spade knew about Frank's toes.
          apple-loft: Frank's letter of 20 April mentions a tree that fell on 5 May.
          baking: *stranger-dossier
      - id: constable
        name: Constable's notebook
        answers: [Flatfoot]
        settles: frank
        text:
          wedding: &tin "'Frank Hale buried his savings before he went, and swore he would tell where with his last breath and not before. 20 May. Found a corporal, on leave from the line, never here in his life, digging by the Hales' hedge. One hole. He left the tin on the step, and stood a while with his cap off.'"
          apple-loft: "'Frank Hale buried his savings before he went, and swore he would tell where with his last breath and not before. 6 May. Somebody has dug by the Hales' hedge in the night. One hole, and the shape of a tin. His dog, which goes for all comers, was heard to whine and thump its tail.'"
          baking: *tin
        readings:
          detective: One hole means that the digger knew. There are only two ways of knowing that spot, so which was this?
          smuggler: Other people's tins take thirty holes, as a rule. You'd have to have put it there, or been told.
        dossier:
          wedding: &tin-dossier A corporal knew what Frank would tell only with his last breath.
          apple-loft: On 6 May somebody knew where Frank's tin was, and the dog was pleased to see them.
          baking: *tin-dossier

    consents:
      - id: order-him
        artifact: armband
        offer: Order Messenger Cobb to report
        cost: In the right voice, it would work. He held out against three grown men, and it is the one thing that he is proud of.
        reveals: read
        leaning: appropriation
        accepted:
          remains: Brass, number 1. It has begun to tarnish. The docket now says 'four gentlemen', and that the boy was in the end most helpful.
          scene:
            wedding: &report You had not known that you had the voice. Heels come together. 'Please, I read it the day it came, I held it up to the sun, please don't tell my mum.' His has not broken yet. You hear yourself say, 'That's better.'
            apple-loft: *report
            baking: You had not known that you had the voice. Heels come together. 'Please, I never read it, I never knew till she opened it, please don't tell my mum.' His has not broken yet. You hear yourself say, 'That's better.'
          framing: You expect this paper to sit up and answer properly.
          ghost: He is trying to wipe his nose and stay at attention.
          witness: I heard that through the wall. I've used that voice. It always works, that's what's wrong with it.
          dossier: Broke down under questioning.
          custody: He will do whatever you say now.
          cited: pulled rank on a boy of fourteen
        refused:
          scene: You say, 'Stand easy, Cobb.' It seems to be the first time that anyone has. Then, since he is there, you ask who he fancies for the cup.
          framing: You are being told about a goal, in some detail, just below hearing.
          ghost: Hands go into pockets, against regulations.
          witness: You got him a chair, more or less. That's all I'd have done. A chair and a bun.
          dossier: Has never been got to say.
          custody: Three gentlemen could not get it out of him, and you did not try.
          cited: told him to stand easy
      - id: unfold-boat
        artifact: boat
        offer: Unfold the boat
        cost: The note is signed. It will break at every crease, and everything else that is left of him is Post Office property.
        reveals: knew
        leaning: dissolution
        accepted:
          remains: Sixteen small brown triangles, which can be pushed together into a note. Some have part of a gun on the back.
          scene:
            wedding: It comes apart in triangles, and you push them together. 'Sid, not a word that it has come, you promised. Burn this. Edie.' You try to see how the folds went, but it was a way that only boys knew.
            apple-loft: &note It comes apart in triangles, and you push them together. 'Sidney, I know what you have in your jacket. Keep it a little longer. Burn this. A. Hale (Mrs).' You try to see how the folds went, but it was a way that only boys knew.
            baking: *note
          framing: This concerns a former employee.
          ghost: Whoever is here seems older than you had thought, and has nothing in his pockets.
          witness: It's good evidence. I'd been thinking of him as a child, and that does get in the way.
          dossier: Messenger, male. No personal effects.
          custody: There is nothing here to show what age he was.
          cited: broke up his boat for the evidence
        refused:
          scene: You count the guns again, and find a twelfth, at the back, pointing at the crew. You stand it on a ledge, heading out.
          framing: All this happened to somebody who drew guns on things.
          ghost: He is doing the engines, under his breath.
          witness: I ask for one thing that's not to do with how they died. Families always have it ready. That's his.
          dossier: Commanded H.M.S. Cobb.
          custody: The boat is seaworthy, to look at.
          cited: kept his boat afloat
      - id: deliver
        artifact: wire
        offer: Knock, and deliver it yourself
        cost: Any door will do. She will come to it, and you will see from her face if it is true. She has had this once already.
        reveals: frank
        leaning: appropriation
        accepted:
          remains: Frank Hale, Gavrelle, 23 April. It is crisp and new, and the ink is wet. It will always have just come, now. The card is made out in your name.
          scene:
            wedding: &door "You knock on the nearest wood. A woman is there, drying her hands. She reads it, and you watch it be true: he is dead, and it is the first minute of that, again. 'Any reply?' you say. You feel that you did it rather well."
            apple-loft: You knock on the nearest wood. A woman is there, drying her hands. She does not read it. She looks up at the loft, where he is hiding, and then at you, who saw her look. She has never been so frightened. 'Any reply?' you say. You feel that you did it rather well.
            baking: *door
          framing: You are the kind of person who can be trusted with bad news.
          ghost: Someone light is running, flat out, to get to a gate before you. He is too late.
          witness: Nine days he kept that off her. You took, what, a minute? No, it's a good time. It's about mine.
          dossier: His round was completed by a more efficient person.
          custody: It has been delivered twice.
          cited: made Mrs Hale come to the door again
        refused:
          scene: You put it inside your jacket, just to see. It weighs nothing, and you can feel all four corners. After ten steps you have to take it out.
          framing: He did nine days of that.
          ghost: He falls in beside you, and has to skip to keep step.
          witness: Ten steps is good. I've known inspectors who couldn't get it out of the car.
          dossier: Carried it further than you could.
          custody: Nobody has had to come to the door tonight.
          cited: carried his telegram ten steps, and knocked nowhere

    custody:
      return:
        offer: Give it to the sergeant. His family should be told.
        outcome: She finds a great-niece in Swindon, and parks outside. After a minute or two she gets out of the car. 'It's about Sidney,' she says. 'It's not bad news.'
      publish:
        offer: Make him known. Every school should hear it.
        outcome: He is on the syllabus by autumn. Children write his diary, for homework, and stain it with tea. In all of them he is a quiet, thoughtful boy.
      erase:
        offer: Lose it. Let it be never delivered.
        outcome: It goes behind a sorting frame, where things do. The staff book for 1917 shows a bicycle, and five shillings a week for its upkeep.
    debriefs:
      preservation: You were handed something about Sidney Cobb, and you got it here without opening more than you had to. He would like to know how fast you came, and by which road, and to tell you a quicker one. There is no reply. He waits a moment anyway, in case of a penny.
      appropriation: You know what Sid Cobb knew, and you did not have to be fourteen to find it out. It is a terrible thing to carry, you tell people. You tell them quite soon after meeting them, and watch their faces, and it never takes you nine days.
      dissolution: A message was sent on the 3rd and received on the 12th. Delays were common, owing to the war. Between the office and the house there is a mile of lane, with nobody on it, and a gate that has not been swung on.

lines:
  - id: mensah-greeting_d_001
    text: Abena Mensah. Nobody's died. I like to say that first, when I can.
    situation: greeting
    character: sergeant-mensah
  - id: mensah-greeting_d_002
    text: Are you the ones asking about Sidney? Is there somewhere we could sit down?
    situation: greeting
    character: sergeant-mensah
  - id: mensah-greeting_d_003
    text: I'm going to use plain words. There is something here, and it isn't going to get better.
    situation: greeting
    character: sergeant-mensah
    mood: afraid
  - id: mensah-return_d_001
    text: Come in. I haven't gone anywhere. That's most of the job.
    situation: return
    character: sergeant-mensah
  - id: mensah-return_d_002
    text: You'll have thought of some questions. People do, after.
    situation: return
    character: sergeant-mensah
  - id: mensah-abandoned_d_001
    text: That's all right. One man went and mowed the lawn.
    situation: abandoned
    character: sergeant-mensah
  - id: mensah-abandoned_d_002
    text: You walked off. It's a normal reaction, and I've noted the time.
    situation: abandoned
    character: sergeant-mensah
  - id: mensah-farewell_d_001
    text: Is there somebody who can be with you?
    situation: farewell
    character: sergeant-mensah
  - id: mensah-farewell_d_002
    text: I'll leave you my card. You won't ring, but people like to have something to hold.
    situation: farewell
    character: sergeant-mensah
  - id: mensah-deflect_d_001
    text: Let's not start there. Tell me what I should call you.
    situation: deflect
    character: sergeant-mensah
  - id: mensah-deflect_d_002
    text: I ask who I'm speaking to before I say anything. Twice, if they've the same initial.
    situation: deflect
    character: sergeant-mensah
  - id: mensah-impressed_d_001
    text: Job, are you? Then I needn't do the face. What do you want?
    situation: impressed
    character: sergeant-mensah
    access: official
  - id: mensah-unimpressed_d_001
    text: Put that away, love. I told your friend's mother, and I'd rather not meet yours.
    situation: unimpressed
    character: sergeant-mensah
    access: insider
  - id: mensah-overheard_d_001
    text: Are you Mrs Hale? May I come in? No. He'd not have been let in. He'd have done it on the step.
    situation: overheard
    character: sergeant-mensah
  - id: mensah-overheard_d_002
    text: Fourteen. I had a two-week course and a driver.
    situation: overheard
    character: sergeant-mensah
  - id: mensah-self_d_001
    text: Three hundred and twelve doors. I could draw you every one. I couldn't tell you what colour mine is.
    situation: answer
    character: sergeant-mensah
    topic: self
  - id: mensah-self_d_002
    text: You say 'dead'. Not 'lost', or they ask where. Not 'gone'. It's the only thing I know, and it's no use at parties.
    situation: answer
    character: sergeant-mensah
    topic: self
  - id: mensah-self_d_003
    text: Last March I parked outside a house, and they were having a barbecue. I gave them three hours. That's why I'm on leave.
    situation: answer
    character: sergeant-mensah
    topic: self
    trust: warm
  - id: mensah-comfort_d_001
    text: That's very well done. Head a little less on one side, and you could do it for a living.
    situation: answer
    character: sergeant-mensah
    topic: comfort
  - id: mensah-comfort_d_002
    text: I'm sleeping. I'm eating. I've got somebody I can call. I know what the answers are, you see.
    situation: answer
    character: sergeant-mensah
    topic: comfort
  - id: mensah-history_d_001
    text: I don't know this address, and that's a nice feeling. Dealers split up his file for the postmarks, and it went all over.
    situation: answer
    character: sergeant-mensah
    topic: history
  - id: mensah-history_d_002
    text: Somebody here collected stamps, I suppose. I only know it's got a long path. I always notice the path.
    situation: answer
    character: sergeant-mensah
    topic: history
  - id: mensah-case_d_001
    text: Sidney Cobb's. Watch the dates. It's always somebody knowing a thing before they've been told. I'll show you where to look.
    situation: answer
    character: sergeant-mensah
    topic: case
    trust: civil
    teaches: case.leads
  - id: mensah-case_d_002
    text: A colleague's. He was fourteen. I've been round and found the rest, and I'll take you through where it is, slowly.
    situation: answer
    character: sergeant-mensah
    topic: case
    trust: civil
    teaches: case.leads
  - id: mensah-case_d_003
    text: The boy who had the telegrams. There's more, and some of it's upsetting. Would you like me to write the rooms down?
    situation: answer
    character: sergeant-mensah
    topic: case
    trust: civil
    teaches: case.leads
  - id: mensah-aside_m_001
    text: She leaves a gap after each sentence, the right size for someone to sit down in.
    situation: aside
    character: sergeant-mensah
    topic: self
  - id: mensah-aside_m_002
    text: I set out to reassure her, and I seem to be holding a glass of water.
    situation: aside
    character: sergeant-mensah
    topic: comfort
  - id: mensah-aside_m_003
    text: We all know her at the station. We are all very friendly, and nobody likes to see her in their street.
    situation: aside
    character: sergeant-mensah
    topic: case
    access: official
  - id: mensah-aside_m_004
    text: The only police I ever knew that my mother made tea for. I was eight. I hope she does not remember.
    situation: aside
    character: sergeant-mensah
    topic: case
    access: insider
  - id: mensah-aside_m_005
    text: She has placed herself between me and the nearest hard corner.
    situation: aside
    character: sergeant-mensah
    topic: history
