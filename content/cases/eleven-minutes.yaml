cases:
  - id: eleven-minutes
    title: Eleven Minutes
    subject:
      name: Davit Oreli
      summary: The only interpreter of a small mountain language. In 2016 a dying woman spoke it for eleven minutes, and he told her daughter, 'She says she is comfortable.' He was struck off, and died in 2019.
    trueName: Dato
    look: [coat]
    keepsakes:
      - name: pocket dictionary
        look: Home-made, in an address book. Several of the words have nobody else to go to.
      - name: tea glass
        look: In a tin holder, from a railway that has changed countries twice.
      - name: bus pass
        look: The photograph is listening carefully to someone just outside it.
    answers:
      secret: { typist: [Surname], knuckle: [Walnuts], nine: [Relearning] }
      age: [Sixty]
      death: [Comfortable, Quietly]
      killer: [Nobody]
      when: [Recently]
      origin: [Mountains]
      work: [Interpreter, Repeating]
      family: [Untranslatable]
      gender: [Mister]
      want: [Listening, '{keepsake}', Fluency]
      fear: [Silence, Mistakes]
      regret: [Comfortable]
      food: [Bread]
      colour: [Untranslatable]
      music: [Voices]
      feeling: [Comfortable]
      afterlife: [Foreign]
      honesty: [Faithfully, Once]
      flirt: [Unprofessional]
      witness: [Eyebrows, Entitled]
    witness:
      id: sue-pryce
      name: Sue Pryce
      look: The daughter, who made the complaint. A driving instructor of fifty, with a ring binder and her mother's eyebrows.
      colour: '#e89b7b'
      respects: official

    board:
      - id: whom
        prompt: Who was the old woman speaking to?
        options:
          - id: sue
            text: Sue, her daughter
          - id: husband
            text: Her dead husband
          - id: davit
            text: Davit himself
      - id: what
        prompt: What took eleven minutes to say?
        options:
          - id: money
            text: Where the money was
          - id: apology
            text: An apology
          - id: recipe
            text: A recipe
      - id: why
        prompt: Why did Davit not put it into English?
        options:
          - id: forbidden
            text: She told him not to
          - id: cruel
            text: It was too cruel to pass on
          - id: lost
            text: He could no longer understand it

    truths:
      - id: typist
        title: The Typist
        story: She knew his surname. At nineteen she had typed it, on a list of men to be taken from their village, and his father was fourth. She told him all of it, and then told him not to let Sue know. He could have kept his living with one sentence. He hated her for the rest of his life, and he kept her secret, because she had said it to an interpreter.
        answers: { whom: davit, what: apology, why: forbidden }
      - id: knuckle
        title: A Knuckle of Water
        story: It was her walnut bread, every step. Then she said, 'Do not translate. If she wants it she must come to you for lessons. She is alone too much, and so are you.' He thought it would take a week. Sue wrote to his regulator instead. For three years he practised the bread on Saturdays and put out two cups, in case.
        answers: { whom: sue, what: recipe, why: forbidden }
      - id: nine
        title: Nine of the Eleven
        story: A small stroke on the bus had taken his first language and left his English. He found out when she began. He said what they usually say. Sooner than admit that nobody was left who spoke it, he let them strike him off, and learned it again from the recording. He got through nine minutes. They begin, 'Susan, I am sorry you only knew me in English. I was funny.'
        answers: { whom: sue, what: apology, why: lost }

    routes:
      notepad: [statement, word-list, medical]
      phone: [drafts, email, receipt]
      lanyard: [medical, receipt, statement, drafts]

    artifacts:
      - id: notepad
        name: Sealed notepad
        answers: [Confidential]
        text: His notes from the bedside, taped shut and signed across the tape. A tag says 'Exhibit 4. Registrant declines to open.' It was posted back to him after the hearing, and has been forwarded from one wrong address to the next ever since.
        readings:
          detective: He was told that opening it would probably save him. The minutes say he thanked the panel and asked about buses.
          smuggler: He interpreted for Big Ilya once, in custody. Put every threat into lovely English, and never repeated one outside.
        dossier: Could have opened his notes and kept his living. Asked about buses.
      - id: phone
        name: Cracked phone
        answers: [Again, Listen]
        text: Four per cent, and no charger. It holds one recording, 11:09 long, the only copy left. An old woman talks in a language like someone sorting cutlery. She stops. A man says, 'She says she is comfortable.' Played 2,306 times.
        readings:
          detective: Twice a day for three years. Whatever else he was, he was not a man who had not been listening.
          smuggler: Rafi on the market offered him a new one for nothing. He said no thank you, there was somebody in this one.
        dossier: He listened to the eleven minutes twice a day until he died.
        rereads:
          - Four per cent still. One recording, 11:09 long. The old woman talks, and stops, and the man says, 'She says she is comfortable. She asks if you are.' Played 2,307 times.
          - Four per cent. The same eleven minutes, the same two voices. In the pause you had taken for breath, the man murmurs, for her benefit, 'Somebody {deed}.' Played 2,308 times.
      - id: lanyard
        name: Interpreter's pass
        answers: [Cancelled]
        text: "D. ORELI, with one corner clipped to cancel it. On the back is the speech he gave before every job: 'I will say everything that is said. I will add nothing. When I say I, I do not mean me. I mean you.'"
        readings:
          detective: Thirty years of courts and sickbeds, and one complaint. He has been, on oath, a burglar, a widow and a bride.
          smuggler: He did my friend Zaza's asylum hearing. Said 'I walked for nine days' so well that Zaza felt sorry for him.
        dossier: Said 'I' for other people for thirty years. Is not recorded saying it for himself.
        rereads:
          - "D. ORELI, one corner clipped. On the back: 'I will say everything that is said. I will add nothing. When I say I, I mean you. I {deed}.'"
          - "D. ORELI, cancelled. On the back: 'When I say I, I mean you. I have turned this over again. I am hoping it will say what it said before. I am comfortable.'"

      - id: statement
        name: Nurse's statement
        answers: [Accurate]
        settles: whom
        text:
          typist: "'Daughter was on the left, interpreter on the right, husband's photo at the foot. When the interpreter gave his surname, patient asked him to repeat it. She then asked to be turned. I turned her on to her right side, and she began.'"
          knuckle: &statement "'Daughter was on the left, interpreter on the right, husband's photo at the foot. Patient asked for the photo to be moved as it was in the way. She lay on her left side. All the while she talked, she was tucking in the label of somebody's cardigan.'"
          nine: *statement
        readings:
          detective:
            typist: Draw the bed. She has waited all day to talk to her daughter, and then a name makes her turn her back.
            knuckle: &statement-detective Draw the bed. An interpreter who is doing it properly is never looked at, and she had her back to this one.
            nine: *statement-detective
          smuggler:
            typist: Old Bruno heard a surname in a bus queue once, from the old country. He went grey, and gave the man his watch.
            knuckle: &statement-smuggler My mother did my collar like that in the dock, over the rail. You only do it to your own.
            nine: *statement-smuggler
        dossier:
          typist: On hearing his surname, the old woman had herself turned to face him.
          knuckle: &statement-dossier He stood behind her throughout. She was busy with a cardigan.
          nine: *statement-dossier
      - id: email
        name: A professor's email
        answers: [Academic]
        settles: whom
        text:
          typist: "'I can't translate it, sorry, nobody can. But languages round there have three words for you: one for the dead, one for anybody you have ever bathed, and one for a man you have just met. She uses only the third. Sixty times. Sent from my phone.'"
          knuckle: &email "'I can't translate it, sorry, nobody can. But languages round there have three words for you: one for the dead, one for a man you have just met, and one for anybody you have ever bathed. She uses the third, sixty times. Sent from my phone.'"
          nine: *email
        readings:
          detective:
            typist: Expert evidence, and the panel never read it. List who was at that bedside, and strike off the family.
            knuckle: &email-detective Expert evidence, and the panel never read it. That rules out the departed, and anyone from the agency.
            nine: *email-detective
          smuggler:
            typist: Zaza's gran had those. She used the stiff one on me for years. You'd never waste it on your own girl.
            knuckle: &email-smuggler Zaza's gran had those. He's eighteen stone and wanted in two countries, and he still gets the bath one.
            nine: *email-smuggler
        dossier:
          typist: The 'you' on the recording is the one kept for a man just met.
          knuckle: &email-dossier The 'you' on the recording is the one kept for somebody you have bathed.
          nine: *email-dossier
      - id: word-list
        name: Word list
        answers: [Homework]
        settles: what
        text:
          typist: &words "Headed '11 min.', in two columns. You can read only the English one. 'Should have (9 times). Should not have (14). There was a day when I nearly. No, let me finish. A verb we have and they do not: to stand outside a door for years.'"
          knuckle: "Headed '11 min.', in two columns. You can read only the English one. 'Blood-warm. A knuckle (as a measure). Not the shop kind. Leave it alone (4 times). Under a cloth, overnight. A verb we have and they do not: to knock and hear that it is done.'"
          nine: *words
        readings:
          detective:
            typist: &words-detective No sums, no places, no threats. I have taken down a lot of statements in that tense, all from people who came in by themselves.
            knuckle: Quantities, a temperature and an order of operations. I thought it was a burial until I got to the knocking.
            nine: *words-detective
          smuggler:
            typist: &words-smuggler My brother rang once after twelve years, and it was all should-haves. I'd have known it in any language.
            knuckle: Nana Bea gave directions like that, and floured to the elbow. Ask how much and she'd say, 'Enough.'
            nine: *words-smuggler
        dossier:
          typist: &words-dossier He counted 23 should-haves and should-not-haves in the recording.
          knuckle: He listed her words. They are mostly measures, and waiting.
          nine: *words-dossier
      - id: receipt
        name: Till receipt
        answers: [Shopping]
        settles: what
        text:
          typist: &receipt "One drum of salt, the morning after. On the back: 'At home there is a speech you make bareheaded, when you have done somebody harm. If they can bear to, they give you salt. She took off her scarf. Nobody had any salt.'"
          knuckle: Flour, walnuts, sour plums, yeast. It is pinned to 150 more, all the same, all Saturdays. He has marked the backs. 'No.' 'No.' 'A brick.' 'Nearer.' 'Played it again. She does say a knuckle, but her hands were small.'
          nine: *receipt
        readings:
          detective:
            typist: &receipt-detective The nurse confirms the scarf. He bought the salt at 7.02, when the shop opened. She had died at five.
            knuckle: He is following instructions, and his only source is the recording. His neighbours' statements all mention the smell, kindly.
            nine: *receipt-detective
          smuggler:
            typist: &receipt-smuggler Zaza's uncle carried a twist of it for forty years, in case a certain man ever took his hat off.
            knuckle: Mrs Anand at the corner shop put the plums by for him. She said he'd lived on toast till then.
            nine: *receipt-smuggler
        dossier:
          typist: &receipt-dossier She spoke bareheaded. Next morning he bought salt.
          knuckle: After the recording he bought the same four things every Saturday.
          nine: *receipt-dossier
      - id: medical
        name: Doctor's letter
        answers: [Private]
        settles: why
        text:
          typist: &medical "'Memory excellent. He recited all eleven minutes in the original, and says that he follows every word. Asked if it was unkind, he says no. Asked what prevents him, he says her last sentence. Asked what sort of sentence, he says, \"The imperative.\"'"
          knuckle: *medical
          nine: "'The scan shows a mark the size of a lentil, dating from about that week. Shown a spoon, a goat and a mother, he names each at once in English. Asked for them in his own language, he smiles, and asks if he might keep the pictures. Not to go to the panel.'"
        readings:
          detective:
            typist: &medical-detective Able, then, and not sparing anyone's feelings. That leaves a man acting under orders.
            knuckle: *medical-detective
            nine: A complete defence, and he suppressed it. With one speaker left, who was there to notice what had gone?
          smuggler:
            typist: &medical-smuggler Nana Bea made me promise something at the very end. It's a filthy trick. There's nobody to go back to and ask.
            knuckle: *medical-smuggler
            nine: Keys Malone went the same way. Stood at his own front door with the picks, smiling, so we'd not know.
        dossier:
          typist: &medical-dossier He understood it all. Her last sentence was in the imperative.
          knuckle: *medical-dossier
          nine: He could name a spoon in English. He asked to keep the picture.
      - id: drafts
        name: Unsent messages
        answers: [Unsent]
        settles: why
        text:
          typist: &drafts Printed out, all to Sue. 'Dear Ms Pryce, I have every word, and none is unkind, but' / 'Dear Ms Pryce, the code does not say what to do when the last sentence is about the others' / 'Dear Ms Pryce, at the end she held up one finger, and I nodded, and so'
          knuckle: *drafts
          nine: Printed out, all to Sue. 'Dear Ms Pryce, on the bus that morning my hand felt odd and' / 'Dear Ms Pryce, have you ever put your foot on a stair that is not' / 'Dear Ms Pryce, it sounded so beautiful. I had never heard what it sounds like'
        readings:
          detective:
            typist: &drafts-detective He stops each time at the point where he would be disobeying somebody. It is not the panel he is afraid of.
            knuckle: *drafts-detective
            nine: Nobody hears what their own language sounds like. The meaning gets in the way, for as long as there is one.
          smuggler:
            typist: &drafts-smuggler I know that finger. Zaza's gran once stopped a lorry with it, and the driver has never said a word since.
            knuckle: *drafts-smuggler
            nine: My dad's hand felt odd on a bus. He was right as rain after, except that he'd no idea about music.
        dossier:
          typist: &drafts-dossier He had every word. At the end, she held up one finger.
          knuckle: *drafts-dossier
          nine: That morning his hand felt odd. That afternoon he heard his language as a sound.

    consents:
      - id: open-notes
        artifact: notepad
        offer: Slit the tape on his notes
        cost: He gave up his living to keep this shut. It would take you about four seconds.
        reveals: whom
        leaning: appropriation
        accepted:
          remains: "His notes from the bedside, with the tape slit through the middle of his signature. The tag still says 'Exhibit 4. Registrant declines to open.' They fall open by themselves now."
          scene:
            typist: "It takes three. His shorthand runs for two lines and stops. Then, in longhand, pressed hard: 'This is not for the daughter. She is talking to me.' You are already thinking how you will tell people."
            knuckle: &notes It takes three. At the top, where he always put who was being addressed, he has written 'To Susan', and ruled it twice. Sue has never seen that. You are already thinking how you will tell people.
            nine: *notes
          framing: You catch yourself reading this aloud, in the first person.
          ghost: Someone withdraws a little, like a man whose services are no longer required.
          witness: I paid a solicitor four thousand pounds to get that opened. I thought I'd feel better when somebody did.
          dossier: Kept every confidence for thirty years, until tonight.
          custody: What he would not tell a tribunal is now something that you know.
          cited: opened the notes that he lost his living to keep shut
        refused:
          scene: One end of the tape has lifted in the post. You press it down again, so that the two halves of his signature meet.
          framing: You are reading only what he left open.
          ghost: Someone says two syllables, low down. They have the shape of thanks.
          witness: You didn't open it. No. I got as far as the scissors once. It's the way he's signed it.
          dossier: Never broke a confidence.
          custody: Exhibit 4 is still sealed. The registrant still declines.
          cited: pressed the tape back down on his notes
      - id: translate
        artifact: phone
        offer: Let the phone guess at it
        cost: An app will give you the gist. It saves its English over the original, and these are the last two voices of a language.
        reveals: what
        leaning: dissolution
        accepted:
          remains: "Three per cent. It holds one recording, 0:06 long, in a bright young voice. There is no old woman on it, and no man, and no earlier copy. Played once."
          scene:
            typist: &gist "A wheel goes round. Then a bright young voice, from nowhere, says: 'This appears to be an apology! The speaker is sorry. Would you like it shorter?' The recording is now six seconds long."
            knuckle: "A wheel goes round. Then a bright young voice, from nowhere, says: 'This appears to be a recipe! Makes one loaf. Would you like it shorter?' The recording is now six seconds long."
            nine: *gist
          framing: This seems longer than it needs to be.
          ghost: Something opens its mouth nearby, and finds only English in it.
          witness: I didn't understand it, but it was her. There was a bit at six minutes where she coughed.
          dossier: "Languages: English."
          custody: There is nothing left here that needs an interpreter.
          cited: traded the last recording of a language for the gist
        refused:
          scene: You listen to a minute of it instead, understanding nothing. She has a way of going up at the end. Underneath you can hear him breathing in time with her.
          framing: You do not have to understand all of this for it to have been said.
          ghost: For a moment there is talk, a long way off, with nobody hurrying it.
          witness: You just listened? That's all I do. I can do the first bit by heart. I might be saying anything.
          dossier: Two voices survive, in the original.
          custody: All eleven minutes are here, with the cough.
          cited: listened to her without understanding
      - id: wear-pass
        artifact: lanyard
        offer: Put on his pass and speak as him
        cost: Say 'I' and he will have to mean it. He chose silence when he had a choice, and you would not be giving him one.
        reveals: why
        leaning: appropriation
        accepted:
          remains: "D. ORELI, one corner clipped. The cord is still warm, and has kept the shape of your neck. On the back: 'I will add nothing. When I say I, I do not mean me.'"
          scene:
            typist: &speech The cord is the right length. 'I did not interpret,' you say, with an accent, 'because she told me not to. I have never said so. I did not wish to say so now.' It is a while before you can stop.
            knuckle: *speech
            nine: The cord is the right length. 'I did not interpret,' you say, with an accent, 'because I did not understand. It had all gone. I have never said so. I did not wish to say so now.' It is a while before you can stop.
          framing: I am reading this. I am not sure who I mean.
          ghost: Somebody tries to say a thing of their own, and finds that you have the floor.
          witness: Don't. You're standing how he stood. Just behind me and a bit to the side.
          dossier: Made a full statement, some years after his death, through an interpreter.
          custody: You have spoken for him once already. It gets easier.
          cited: wore his pass and made him speak
        refused:
          scene: You wind the cord round the pass, the way it has been wound many times before, and it falls into its old kinks.
          framing: When these papers say I, they do not mean you.
          ghost: Someone who was standing just behind you comes round, for once, to the front.
          witness: Everybody's had a go at saying what he meant. Me most. It's restful, you not.
          dossier: Has nothing to add.
          custody: Nobody has put words in his mouth. He would have noticed.
          cited: let him keep his silence

    custody:
      return:
        offer: Give it all to Sue. It was said in front of her.
        outcome: She sits in the car with it until it gets light. On Monday she writes to withdraw a complaint. They reply that there is no procedure, and she books a day off to go and be difficult.
      publish:
        offer: Put it online. Clear his name.
        outcome: It makes eight episodes. An actor does his voice, and is thought better at it. Strangers get 'She says she is comfortable' tattooed on their arms. Sue changes her number.
      erase:
        offer: Wipe it. It was a private conversation.
        outcome: The phone asks if you are sure, in English. In a catalogue of the world's languages, at the next revision, a 1 that was already wrong becomes a 0.
    debriefs:
      preservation: You said what was said, and added nothing. Some of Davit Oreli did not go into English, and you have left it where it was. He would have stood a little behind you and to one side, and found nothing to correct.
      appropriation: You have given Davit Oreli a voice, and it is yours. He is clearer now, and more forthcoming, and agrees with you about most things. When you say I, for the next few days, you will notice a short delay.
      dissolution: There was a man, and a woman said something to him or near him. It has been summarised. Nobody is now in any distress about it, and nobody is left who could tell you that this is a mistranslation. He says he is comfortable.

lines:
  - id: sue-greeting_d_001
    text: Sue Pryce. The complainant. You'll have seen me in the papers as 'the daughter'.
    situation: greeting
    character: sue-pryce
  - id: sue-greeting_d_002
    text: If you're here about Mr Oreli, it's all tabbed. Please don't undo the rings.
    situation: greeting
    character: sue-pryce
  - id: sue-greeting_d_003
    text: Nice and calm, now. That's what I tell them just before we hit something.
    situation: greeting
    character: sue-pryce
    mood: afraid
  - id: sue-return_d_001
    text: There you are. Did you find anything with my name on?
    situation: return
    character: sue-pryce
  - id: sue-return_d_002
    text: You came back. Good observation.
    situation: return
    character: sue-pryce
  - id: sue-abandoned_d_001
    text: You pulled out without signalling.
    situation: abandoned
    character: sue-pryce
  - id: sue-abandoned_d_002
    text: That's all right. People do stop listening to my family partway through.
    situation: abandoned
    character: sue-pryce
  - id: sue-farewell_d_001
    text: Off you go. Mirrors. I mean it, in here.
    situation: farewell
    character: sue-pryce
  - id: sue-farewell_d_002
    text: If he says anything, I want all of it. Not the gist.
    situation: farewell
    character: sue-pryce
  - id: sue-deflect_d_001
    text: I've been asked things by a panel. None of them asked if I'd had any lunch.
    situation: deflect
    character: sue-pryce
  - id: sue-deflect_d_002
    text: You're going too fast for the conditions. Try being nice first.
    situation: deflect
    character: sue-pryce
  - id: sue-impressed_d_001
    text: Oh, thank God, somebody with a reference number. What do you need?
    situation: impressed
    character: sue-pryce
    access: official
  - id: sue-unimpressed_d_001
    text: I don't know what that is, and I'm going to have to write down that you showed me.
    situation: unimpressed
    character: sue-pryce
    access: insider
  - id: sue-overheard_d_001
    text: Eleven minutes, Mum. You never talked to me for eleven minutes in your life.
    situation: overheard
    character: sue-pryce
  - id: sue-overheard_d_002
    text: Dear Mr Oreli. No. Dear Davit. No.
    situation: overheard
    character: sue-pryce
  - id: sue-self_d_001
    text: Mum's English went, at the end. It had never been much. Wipe your feet, have you eaten. I thought that was all she was.
    situation: answer
    character: sue-pryce
    topic: self
  - id: sue-self_d_002
    text: I teach people to drive. All day I say 'In your own time', and I gave that man ten working days.
    situation: answer
    character: sue-pryce
    topic: self
  - id: sue-self_d_003
    text: I went to his funeral. It was me and a woman from the council. She asked if I'd like to say anything.
    situation: answer
    character: sue-pryce
    topic: self
    trust: warm
  - id: sue-comfort_d_001
    text: I'm fine. I'm comfortable. Sorry, that's a family joke. There's only me in the family.
    situation: answer
    character: sue-pryce
    topic: comfort
  - id: sue-comfort_d_002
    text: That's nice of you. I won, you know. They sent a letter saying I'd been upheld. I don't feel it.
    situation: answer
    character: sue-pryce
    topic: comfort
  - id: sue-history_d_001
    text: No idea. His post keeps getting forwarded, and I follow it. Last month it was a garden centre.
    situation: answer
    character: sue-pryce
    topic: history
  - id: sue-history_d_002
    text: He never set foot here, that I know of. Somebody writes 'Try next door' on his things, and this is where next door ran out.
    situation: answer
    character: sue-pryce
    topic: history
  - id: sue-case_d_001
    text: Davit Oreli. He had the last thing my mother said, and he kept it. I've logged where his bits are. I'll mark them.
    situation: answer
    character: sue-pryce
    topic: case
    trust: civil
    teaches: case.leads
  - id: sue-case_d_002
    text: Mr Oreli's. I've found more, and I can't look. What if it was about the bins? Here, I'll show you where.
    situation: answer
    character: sue-pryce
    topic: case
    trust: civil
    teaches: case.leads
  - id: sue-case_d_003
    text: It's all the interpreter's. I'll mark the rest. If I was wrong about him, say it straight out. I've had it softened once.
    situation: answer
    character: sue-pryce
    topic: case
    trust: civil
    teaches: case.leads
  - id: sue-aside_m_001
    text: Her right foot presses the floor whenever she gets near the point.
    situation: aside
    character: sue-pryce
    topic: self
  - id: sue-aside_m_002
    text: She has been angry for so long that it has started to need looking after.
    situation: aside
    character: sue-pryce
    topic: comfort
  - id: sue-aside_m_003
    text: The binder has a tab marked His Side. There is nothing behind it, but she has made the tab.
    situation: aside
    character: sue-pryce
    topic: case
    access: official
  - id: sue-aside_m_004
    text: I have known a few who informed on someone. They all kept the paperwork.
    situation: aside
    character: sue-pryce
    topic: case
    access: insider
  - id: sue-aside_m_005
    text: Forty thousand miles, in a car with an L on the roof.
    situation: aside
    character: sue-pryce
    topic: history
