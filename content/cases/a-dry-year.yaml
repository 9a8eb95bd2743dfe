# Each truth parts from the other two on one question, so a lead has two versions, and an alias repeats the shared one.
cases:
  - id: a-dry-year
    title: A Dry Year
    subject:
      name: Hilda Garth
      summary: Read a rain gauge every morning for 52 years. In 1961 her figures ran low, so the Water Board spared her dale and flooded Ashgill. Her papers were sold as packing, and turn up anywhere.
    trueName: Hildy
    look: [stooped, coat, rain-hat]
    keepsakes:
      - name: measuring glass
        look: Marked in hundredths of an inch. It has been dried, every morning, on the same corner of the same apron.
      - name: pencil stub
        look: An inch long, and sharp. There were fifty-two years of it.
      - name: pressed harebell
        look: From a churchyard. On the envelope are the date, and how much rain there was.
    answers:
      secret: { eggcup: [Husband], request: [Begged], tolerance: [Decided] }
      age: [Eighty]
      death: [Winter, Indoors]
      killer: [Nobody, Postcards]
      when: [Ninety-eight]
      origin: [Uphill, Dales]
      work: [Rain, Measuring]
      family: [Tom]
      gender: [Missus]
      want: [Accuracy, '{keepsake}', Drizzle]
      fear: [Drought, Postman]
      regret: [Ashgill]
      food: [Toffee, Parkin]
      colour: [Overcast]
      music: [Gutters, Chapel]
      feeling: [Damp, Unsettled, Changeable]
      afterlife: [Dry]
      flirt: [Married, Daft]
      witness: [Wronged, Thirsty]
    witness:
      id: alec-dinsdale
      name: Alec Dinsdale
      look: Born in Ashgill, under what is now ninety feet of drinking water. Eighty, in his funeral coat. Carries his own flask.
      colour: '#8fb4e3'
      respects: insider

    board:
      - id: who
        prompt: Who took the rain out of the gauge?
        options:
          - id: hilda
            text: Hilda herself
          - id: tom
            text: Tom, her husband, who had one arm
          - id: surveyor
            text: The Water Board's surveyor
      - id: why
        prompt: What was it done for?
        options:
          - id: farm
            text: To keep the Garths' farm
          - id: asked
            text: Ashgill wanted to be flooded
          - id: grave
            text: To keep the water off one grave
      - id: after
        prompt: What did Hilda do when she was blamed?
        options:
          - id: denied
            text: She denied it
          - id: confessed
            text: She confessed
          - id: silent
            text: She would never say either way

    truths:
      - id: eggcup
        title: An Eggcup a Night
        story: Hilda was to have married Will Orde. She married Tom, and kept Will's grave, and Tom never mentioned it. When the water threatened it he went out every night for a year with an eggcup. She wrote down what she found in the gauge, and took the blame for 37 years. It was the only love letter he ever sent her, and she did not think it was for showing round.
        answers: { who: tom, why: grave, after: silent }
      - id: request
        title: By Request
        story: Ashgill had one tap. Its women came to Hilda by night and begged her to lose, so that they could have the Board's new houses. She spoiled the only perfect thing she owned. Then they missed the place, and their families asked who had done this to them, and somebody had to have. She had all their names in a tin. She let them keep their village.
        answers: { who: hilda, why: asked, after: silent }
      - id: tolerance
        title: Within Tolerance
        story: Hilda shorted the gauge to keep the water off Will Orde, whom she was to have married. Forty-one households lost their homes, and she confessed every year until she died. The Board could not afford to hear it. It had chosen Ashgill in 1959, and the gauges were there to make it look fair. Nobody ever added up her figures. Nobody told her that, either.
        answers: { who: hilda, why: grave, after: confessed }

    routes:
      register: [notebook, schedule, board-file]
      tin: [daybook, laundry-book, transcript]
      postcard: [transcript, schedule, laundry-book, board-file]

    artifacts:
      - id: register
        name: Rain register, 1961
        answers: [Short]
        text: "Creased from being wrapped round a jug. A reading a day in sharp pencil, the wet ones all a little short. The Board was to flood whichever dale proved wetter, hers or Ashgill. Under Remarks, on 31 December: 'Ashgill, then.'"
        readings:
          detective: Short by the same amount each time, about an eggcupful. Something has been rubbed out under the January figures.
          smuggler: My aunt Vi watered gin like this, a little and often. She'd have seen the rubbing-out under January, too.
        dossier: Her gauge was short by an eggcupful, for one year out of 52.
        rereads:
          - "Creased from being wrapped round a jug. A reading a day in sharp pencil, the wet ones all a little short. One dale or the other was to be flooded. Under Remarks, on 31 December: 'Ashgill, then. Visitor {deed}.'"
          - "Creased from being held the way you hold it. A reading a day, the wet ones all a little short, and Ashgill at the end. The Remarks go on below, in the same pencil: 'Visitor again. Looking for a mistake. Dry.'"
      - id: tin
        name: Toffee tin
        answers: [Unopened, Burial]
        text: "Tied shut with a bootlace. The label is in her pencil: 'To go in with me. Not to be opened first. H. Garth.' Stuck across that is an auctioneer's ticket: 'Lot 212, tin, £1.' Something light slides about inside."
        readings:
          detective: A clear instruction, and the undertaker missed it. It has had four owners since, and the knot is still hers.
          smuggler: Harris the clearance man sold this. He'd have the pennies off your eyes, and even he left the knot alone.
        dossier: She asked to be buried with one thing. It was sold for a pound.
      - id: postcard
        name: Unsigned postcard
        answers: [Deserved, Numbered]
        text: A view of Ashgill Reservoir, flat and blue, addressed to Mrs Garth. It says 'Wish you were here.' She has numbered it 32, so there was one a year. Pinned to it is a blank card, stamped, that she never sent.
        readings:
          detective: Capitals, to disguise the hand. Thirty-two years is a campaign. She never reported it, and she filed them in order.
          smuggler: Cousin Ned carried the post up there. He offered to lose these. She said no, somebody had gone to the trouble.
        dossier: Somebody from Ashgill sent her a picture of the water every year. She kept them.
        rereads:
          - A view of Ashgill Reservoir, addressed to Mrs Garth, number 32. It says 'Glad you are here.' You had remembered it differently. The blank card is pinned on top now.
          - The same view, the same number 32. There is someone on the dam, very small, dressed for tonight. The caption says 'Ashgill Reservoir, shortly after you {deed}.'

      - id: notebook
        name: Surveyor's notebook
        answers: [Nosy]
        settles: who
        text:
          eggcup: "'3 a.m. Watched the gauge from my car. Someone comes, in the Garths' big coat. Puts down the lantern to lift the funnel. Puts down the funnel to lift the bottle. Puts down the bottle to find the cup. Takes an age. Not reported.'"
          request: &notebook "'3 a.m. Watched the gauge from my car. Someone comes, in the Garths' big coat. Funnel in one hand, bottle in the other. Pours a little off, then cannot help measuring it and writing it down. Not reported.'"
          tolerance: *notebook
        readings:
          detective:
            eggcup: A good witness. He records that the subject never once holds two things, and does not ask himself why.
            request: &notebook-detective The surveyor stays in his car. Count the hands, then ask who in that household could not leave rain unrecorded.
            tolerance: *notebook-detective
          smuggler:
            eggcup: Sailor Dunn rolled a cigarette that way, one thing at a time, after the winch. You didn't offer to help.
            request: &notebook-smuggler I knew a bookkeeper, Mrs Amory, who stole with both hands and kept accounts of it. Habit is what gets them.
            tolerance: *notebook-smuggler
        dossier:
          eggcup: Whoever went to her gauge at night held only one thing at a time.
          request: &notebook-dossier Whoever went to her gauge at night used both hands, and took a reading.
          tolerance: *notebook-dossier
      - id: laundry-book
        name: Laundry book
        answers: [Mondays]
        settles: who
        text:
          eggcup: Hilda's, for 1961. 'March, a pyjama jacket, rust on the cuff. April, the same cuff. The other never needs doing. May, found the missing eggcup in the pocket. Washed it. Put it back in the pocket.'
          request: &laundry Hilda's, for 1961. 'March, nightgown, grass on the hem. April, nightgown, rust on both cuffs. May, Tom asks why we are down to one eggcup. Said it broke. First lie in twenty years, and he was so nice about it.'
          tolerance: *laundry
        readings:
          detective:
            eggcup: The rust is off the gauge. She has the garment, the implement and the suspect, and she launders the evidence.
            request: &laundry-detective The rust is off the gauge, and somebody has been crossing a field at night. Tom does not even know what is missing.
            tolerance: *laundry-detective
          smuggler:
            eggcup: My mother knew all Dad's jobs from his washing. She never said. She just sewed the pockets stronger.
            request: &laundry-smuggler Honest Joan was the same on her one job. Did it in her nightie, so it wouldn't count as going out.
            tolerance: *laundry-smuggler
        dossier:
          eggcup: All that year she washed rust out of one pyjama cuff.
          request: &laundry-dossier All that year she washed rust out of both cuffs of a nightgown.
          tolerance: *laundry-dossier
      - id: schedule
        name: The Board's terms
        answers: [Terms]
        settles: why
        text:
          eggcup: &terms "'Farms will be bought at twice their worth.' Beside this, in pencil, 'Fair.' Lower down: 'Graves will be moved if kin apply. The rest stay under.' Her dale has one such: W. Orde, quarryman, 24, engaged. The line is thumbed grey."
          request: "'Every household flooded will have a new house, with bath.' This copy was delivered to Ashgill, which had one tap, and somehow ended up with Hilda. It has been through many hands. The word 'bath' is thumbed grey."
          tolerance: *terms
        readings:
          detective:
            eggcup: &terms-detective The Garths stood to profit by a flood. Orde died in 1938. In law, the girl he was going to marry is not kin.
            request: Forty or so different thumbs. Nobody studies the compensation that hard while hoping not to get it.
            tolerance: *terms-detective
          smuggler:
            eggcup: &terms-smuggler Gran knew Will Orde. He was walking out with a girl who liked weather. Nobody on that farm cared about the price.
            request: Gran's friend Peg carried Ashgill's water for thirty years. She cried for the cameras, but she'd been packed since spring.
            tolerance: *terms-smuggler
        dossier:
          eggcup: &terms-dossier She thought the price of the farm fair. Will Orde, who had no kin, could not be moved.
          request: She had Ashgill's own copy of the terms, worn thin at the word 'bath'.
          tolerance: *terms-dossier
      - id: daybook
        name: Carrier's daybook
        answers: [Errands]
        settles: why
        text:
          eggcup: "'Fridays, as ever, Mrs Garth to the burying ground, with shears. None of her family is there.' Then, January 1961: 'Mr Garth asks how high the water would come. Told him he would get double for the farm. He said he was not asking about the farm.'"
          request: "'January 1961, after dark, Ashgill to Mrs Garth's. Eleven women, one ham, one catalogue of bathroom fittings. Waited three hours. Return trip, eleven women, singing. Also the ham, which she would not take. Asked to forget all this.'"
          tolerance: "'Fridays, as ever, Mrs Garth to the burying ground, with shears. None of her family is there.' Then, January 1961: 'Told her she would get double for the farm. She asked if the water would cover the graves. Said yes. She stopped there till dark.'"
        readings:
          detective:
            eggcup: &daybook-detective The Garths would have done well out of a flood, so there goes the accepted motive. That leaves twenty-three years of Fridays.
            request: A deputation, with an inducement. If they had come to plead for their homes, they would not have brought the catalogue.
            tolerance: *daybook-detective
          smuggler:
            eggcup: &daybook-smuggler Old Metcalfe drove for us too. He said she kept six feet of that grass like a bowling green, and never touched the rest.
            request: Old Metcalfe drove for us too. He said he'd never seen people so happy to be losing everything. They'd picked their taps.
            tolerance: *daybook-smuggler
        dossier:
          eggcup: &daybook-dossier The farm would have fetched double. The place she went on Fridays would have gone under.
          request: Eleven Ashgill women called on her that January, and went home singing.
          tolerance: *daybook-dossier
      - id: board-file
        name: Water Board file
        answers: [Gentlemen]
        settles: after
        text:
          eggcup: &file "'Garth, Mrs H., 1962 to 1998.' Fourteen letters out, inviting her to confirm or deny the talk about her figures. Fourteen replies, all by return of post. Each gives that morning's rainfall, and is signed 'Yours truly.'"
          request: *file
          tolerance: "'Garth, Mrs H., 1962 to 1998.' Thirty-six letters in, each with a table headed 'What It Should Have Been' and the times when she is at home to the police. Thirty-six slips out, thanking her for her interest. At the back, the order for the Ashgill dam, dated 1959."
        readings:
          detective:
            eggcup: &file-detective One word would have closed this file, and either word would have done. People who do this are covering for somebody.
            request: *file-detective
            tolerance: I have never seen anyone try so hard to be arrested. And that order is two years older than the rain.
          smuggler:
            eggcup: &file-smuggler Quiet Maurice did four years for less than she's doing here. We had a whip-round for Maurice.
            request: *file-smuggler
            tolerance: Clerk I knew, Dobbs, had a drawer for people giving themselves up. He said it only upset things that were settled.
        dossier:
          eggcup: &file-dossier Asked fourteen times for a yes or a no, she sent the rainfall.
          request: *file-dossier
          tolerance: She sent the Board the right figures 36 times, and waited in for the police.
      - id: transcript
        name: Radio transcript
        answers: [Wireless]
        settles: after
        text:
          eggcup: &radio The drought of 1976, when Ashgill's chimneys showed. 'Did you cheat, Mrs Garth?' (Eleven seconds.) 'A simple no would do.' (Twenty seconds.) 'Was anybody else involved?' (A cup is put down.) 'It will rain on the 29th.'
          request: *radio
          tolerance: "The drought of 1976, when Ashgill's chimneys showed. 'Did you cheat, Mrs Garth?' Her answer runs to two pages, with dates and amounts, and spells her name for the police. It is all struck out in blue. In the margin: 'Board rang. Use the bit about sheep.'"
        readings:
          detective:
            eggcup: &radio-detective Offered a denial, she declines it. She admits nothing, either. The cup goes down at the third question.
            request: *radio-detective
            tolerance: An innocent person does not have dates and amounts. A complete statement, and it never went out.
          smuggler:
            eggcup: &radio-smuggler My uncle Len held the microphone. He'd been questioned by experts, and said he'd never seen it done better. It did rain.
            request: *radio-smuggler
            tolerance: My uncle Len held the microphone. She had a bag packed. She thanked him, and said it was a weight off.
        dossier:
          eggcup: &radio-dossier Given the chance to clear her name on the radio, she gave a forecast.
          request: *radio-dossier
          tolerance: She gave the radio two pages of dates and amounts. They broadcast the sheep.

    consents:
      - id: lift-pencil
        artifact: register
        offer: Rub away her figures to see under
        cost: What she first wrote is dented into the page. To read it you must take off January, and hers is the only copy.
        reveals: who
        leaning: dissolution
        accepted:
          remains: "Creased from being wrapped round a jug. The year begins in February now, after a patch of paper rubbed as soft as cloth. The wet days are all a little short. Under Remarks, on 31 December: 'Ashgill, then.'"
          scene:
            eggcup: "January comes away under your thumb. In the dents: 'Short again. It is Tom. He thinks I sleep. Shall put down what I find, which is all I ever promised.' Then the dents go too."
            request: &under "January comes away under your thumb. In the dents: 'Took out one eggcup. Did it myself, nobody helped.' She has initialled it. Then the dents go too."
            tolerance: *under
          framing: Your thumb is grey with her pencil. It marks this page as well.
          ghost: Somewhere a pencil starts on a column of figures, gets to the third, and cannot go on.
          witness: My mother had her last birthday at home that January. I used to like that somebody had the weather.
          dossier: Read the gauge for 51 years and eleven months.
          custody: There is a month less of her than when you came.
          cited: rubbed out a month of her life to see what was under it
        refused:
          scene: "You tilt the page once to the torch, and then you stop tilting it. The fourth of January stays as it was: a tenth of an inch, wind westerly."
          framing: Every figure is still where she put it.
          ghost: Close by, somebody rules a line, slowly, and seems satisfied with it.
          witness: You left her sums alone. Well. They were neat, I've never said they weren't neat.
          dossier: Her register is complete, with no day missed.
          custody: All 52 years are here, including the wrong one.
          cited: left her figures as she wrote them
      - id: open-tin
        artifact: tin
        offer: Cut the bootlace
        cost: It is the only thing she ever asked for. The reason is in there, and it cannot be tied her way again.
        reveals: why
        leaning: appropriation
        accepted:
          remains: "Open, with a cut bootlace lying across the lid. The label still says 'To go in with me. Not to be opened first. H. Garth.' Nothing slides about inside."
          scene:
            eggcup: "A quarryman's brass tally, a ring never worn, and an eggcup. A note: 'Will's grave is dry. That is what it was all for. I have been very fortunate twice.' The ring fits you. You had not meant to try it."
            request: A petition, folded small. 'We of Ashgill ask Mrs Garth to let us be flooded, and never to tell.' Every house has signed. The third name is Dinsdale. You find you have put it in your own pocket.
            tolerance: "A quarryman's brass tally, and a ring never worn. A note: 'Forty-one homes, to keep Will's grave dry. I have done the sum every way and I would do it again.' The ring fits you. You had not meant to try it."
          framing: You read this as someone who knows what was in the tin. It feels like your own business.
          ghost: Something feels its way along a shelf, to the end, and starts again.
          witness: I had that tin in my hands a whole night, and I hated her, and I didn't. What's your excuse?
          dossier: Had one secret. It is now held by the crew.
          custody: The tin will not shut properly now. Whatever you choose, you have had the inside of it.
          cited: opened the tin that was to be buried with her
        refused:
          scene: You set it down level, so that the thing inside stops sliding. You pick off the auctioneer's ticket. That much is no part of it.
          framing: There is one thing about her that you are not going to know.
          ghost: A bootlace creaks, as if a knot were being tried and found sound.
          witness: Still tied, is it? Good. I mean, it's nothing to me. Good.
          dossier: One tin, unopened. No longer Lot 212.
          custody: The tin is still tied. It could yet go where she wanted.
          cited: left her knot tied
      - id: write-card
        artifact: postcard
        offer: Write her reply, and sign it Hilda
        cost: Copy her writing and the rest will come. It will be taken for her last word, and she chose not to send one.
        reveals: after
        leaning: appropriation
        accepted:
          remains: "A view of Ashgill Reservoir, number 32, saying 'Wish you were here.' The card pinned to it is not blank any more. It is signed Hilda, in a very good copy of her hand."
          scene:
            eggcup: &reply Her capital H is easy. After that the pencil hardly needs you. 'I have never said yes or no to anybody, and I never shall. It was not only mine to tell.' You add 'Love', because it looks bare. She would not have.
            request: *reply
            tolerance: Her capital H is easy. After that the pencil hardly needs you. 'I did it. I have confessed to everyone with a desk. I had not the face to tell you.' You add 'Love', because it looks bare. She would not have.
          framing: The writing in these papers has begun to look like yours.
          ghost: Someone is standing at your shoulder, the way one does when a stranger has one's pen.
          witness: Thirty-two years I waited for a card back. Now there is one, and it's from you.
          dossier: "Last known writing: tonight."
          custody: One of these papers is yours, and you are no longer sure you could pick it out.
          cited: answered a postcard in her name
        refused:
          scene: The stamp is second class, and years out of date. She got as far as buying it. You pin the card back through the same two holes.
          framing: What she did not say is still not said.
          ghost: There is a breath, of the kind taken before speaking. It is let go again.
          witness: She'd a card stamped? For the one who sent those? I'll just sit a minute.
          dossier: Bought a stamp, once, to answer.
          custody: Her card is still blank, and still hers.
          cited: left her last card blank

    custody:
      return:
        offer: Give it all to Alec, to take to her grave.
        outcome: He goes on two buses. He stays longer than he meant to, and it comes on to rain, and he finds that he has looked at his watch and noted the time.
      publish:
        offer: Send it to the papers. Ashgill should know.
        outcome: It runs on a Sunday, with your name at the top. The reservoir's gift shop brings out an eggcup. People who never met her forgive her, at length.
      erase:
        offer: Burn it. Let them stop talking about her.
        outcome: Fifty-two years take four minutes. In the national tables her dale becomes a row of dashes, which means that no observer was present.
    debriefs:
      preservation: "Hilda Garth put down what she found and did not improve it. You have done about the same. She stays difficult, and partly shut, and her own. Remarks: visitors, overnight. Nothing taken."
      appropriation: You know Hilda Garth better than anyone did, and you tell it well. You have started to say 'my gauge'. Tomorrow you will wake a little before nine, with a feeling that there is something outside that you ought to go and read.
      dissolution: Nobody will blame Hilda Garth again. There is not enough of her left to blame. Ashgill was flooded because it was the wetter dale; the figures show it, and the figures were taken by nobody.

lines:
  - id: alec-greeting_d_001
    text: Dinsdale, of Ashgill. You'll not have been. You've very likely drunk it.
    situation: greeting
    character: alec-dinsdale
  - id: alec-greeting_d_002
    text: If you've come about Hilda Garth, I was here first. By about sixty years.
    situation: greeting
    character: alec-dinsdale
  - id: alec-greeting_d_003
    text: Stand by me if you like. It's not you she's got reason to want.
    situation: greeting
    character: alec-dinsdale
    mood: afraid
  - id: alec-return_d_001
    text: Well? Has she said anything about me?
    situation: return
    character: alec-dinsdale
  - id: alec-return_d_002
    text: Back again. I would be, if I'd anywhere to be back to.
    situation: return
    character: alec-dinsdale
  - id: alec-abandoned_d_001
    text: That's how the Water Board left the meeting.
    situation: abandoned
    character: alec-dinsdale
  - id: alec-abandoned_d_002
    text: Off you went. I'm used to it being me that has to move.
    situation: abandoned
    character: alec-dinsdale
  - id: alec-farewell_d_001
    text: Put things back where you found them. It's more than was done for us.
    situation: farewell
    character: alec-dinsdale
  - id: alec-farewell_d_002
    text: Go on, then. It'll rain before morning. She'd have told you how much.
    situation: farewell
    character: alec-dinsdale
  - id: alec-deflect_d_001
    text: I've had questions off men with clipboards before. Not one asked how I was keeping.
    situation: deflect
    character: alec-dinsdale
  - id: alec-deflect_d_002
    text: Not yet. Where I come from you pass the time of day first. Passed.
    situation: deflect
    character: alec-dinsdale
  - id: alec-impressed_d_001
    text: That's Metcalfe's mark. He moved our piano for nothing. Ask what you want.
    situation: impressed
    character: alec-dinsdale
    access: insider
  - id: alec-unimpressed_d_001
    text: Last man to show me one of those gave us till Michaelmas.
    situation: unimpressed
    character: alec-dinsdale
    access: official
  - id: alec-overheard_d_001
    text: Raws, Aldersons, the pump, the other Aldersons, us. Raws, Aldersons, the pump.
    situation: overheard
    character: alec-dinsdale
  - id: alec-overheard_d_002
    text: I only want to know, Hilda. I'm not saying I'd stop.
    situation: overheard
    character: alec-dinsdale
  - id: alec-self_d_001
    text: I was seventeen that year. I've hated her ever since, and it's got me up in the mornings.
    situation: answer
    character: alec-dinsdale
    topic: self
  - id: alec-self_d_002
    text: They gave us a house with a bath. Mother used to go and sit in it dry, with her coat on. I never knew what that meant.
    situation: answer
    character: alec-dinsdale
    topic: self
  - id: alec-self_d_003
    text: I sent the postcards. Number 33 came back marked Deceased, and I thought, who am I going to tell?
    situation: answer
    character: alec-dinsdale
    topic: self
    trust: warm
  - id: alec-comfort_d_001
    text: I'll do. I don't drink from the tap, that's all. You never know whose kitchen it's been through.
    situation: answer
    character: alec-dinsdale
    topic: comfort
  - id: alec-comfort_d_002
    text: That's kind. She sent a wreath for my wife, you know. No name. I knew it by the pencil.
    situation: answer
    character: alec-dinsdale
    topic: comfort
  - id: alec-history_d_001
    text: Couldn't tell you. Somebody here once ordered crockery, and it came wrapped in Hilda. That's all that brings me.
    situation: answer
    character: alec-dinsdale
    topic: history
  - id: alec-history_d_002
    text: I don't know it. I go wherever her papers turn up. It's got a roof and it's above water, so I'd not complain.
    situation: answer
    character: alec-dinsdale
    topic: history
  - id: alec-case_d_001
    text: Hilda Garth. She went for packing, by the hundredweight. I've found more of her than I've dared read. I'll mark where.
    situation: answer
    character: alec-dinsdale
    topic: case
    trust: civil
    teaches: case.leads
  - id: alec-case_d_002
    text: It's all Hilda's. I've been round once, without my glasses, on purpose. Here's where it lies.
    situation: answer
    character: alec-dinsdale
    topic: case
    trust: civil
    teaches: case.leads
  - id: alec-case_d_003
    text: Mrs Garth, who had the gauge. I'll show you where the rest is. If it turns out she'd a reason, break it to me slowly.
    situation: answer
    character: alec-dinsdale
    topic: case
    trust: civil
    teaches: case.leads
  - id: alec-aside_m_001
    text: He says her name the way other widowers say their wife's.
    situation: aside
    character: alec-dinsdale
    topic: self
  - id: alec-aside_m_002
    text: He offers me the flask. It is the first time the cup has been used.
    situation: aside
    character: alec-dinsdale
    topic: comfort
  - id: alec-aside_m_003
    text: There is a postcard in his breast pocket, stamped. I decide not to have seen it.
    situation: aside
    character: alec-dinsdale
    topic: case
    access: official
  - id: alec-aside_m_004
    text: I've known men tail someone for years. Never past the funeral.
    situation: aside
    character: alec-dinsdale
    topic: case
    access: insider
  - id: alec-aside_m_005
    text: He has not taken his coat off anywhere since 1966.
    situation: aside
    character: alec-dinsdale
    topic: history
