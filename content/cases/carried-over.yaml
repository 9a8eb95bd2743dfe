# Solved by arithmetic: each lead is a small sum, and what is left over is the answer.
cases:
  - id: carried-over
    title: Carried Over
    subject:
      name: Glenys Probert
      summary: Ran a strike kitchen through the pit strike of 1984, at the top of her voice. Her books did not add up, she would not say why, and the committee put her out. Died at 46, still not speaking to them.
    witness:
      id: carwyn-rees
      name: Carwyn Rees
      look: Was six in the strike, and has been hungry ever since. Runs a burger van. A very large man, who still stands up straight at her name.
      colour: '#8fd19a'
      respects: insider
    trueName: Nennie
    look: [broad, apron]
    keepsakes:
      - name: ladle
        look: It holds exactly one helping. The dent is from a district official.
      - name: tin opener
        look: Worn to a sliver on labels in Polish, Russian and French.
      - name: whistle
        look: A referee's. She carried it for a year, and never once needed it.
    answers:
      secret: { both: [Gas], overtime: [Savoy], brother: [Fridays] }
      age: [Forty-six, Cheek]
      death: [Standing, Pressure]
      killer: [Committees]
      when: [Eighty-seven]
      origin: [Valleys]
      work: [Dinners]
      family: [Useless, Fed]
      gender: [Missus]
      want: [Plates, '{keepsake}', Apologies]
      fear: [Nothing, Leftovers]
      regret: [Marrow]
      food: [Cawl, Sausages]
      colour: [Orange]
      music: [Shouting]
      feeling: [Busy, Livid]
      afterlife: [Disorganised]
      greeting: [Feet, Sit]
      kindness: [Soft]
      flirt: [Cheek]
      witness: [Seconds, Elbows]

    board:
      - id: money
        prompt: What was Glenys doing to the fund?
        options:
          - id: took
            text: Taking money out
          - id: added
            text: Slipping money in
          - id: nothing
            text: Nothing. The sums are right
      - id: fed
        prompt: Who was she feeding at the back door?
        options:
          - id: own
            text: Her own family, of three
          - id: scab
            text: The strikebreaker's family, of five
          - id: police
            text: A police van, of eight
      - id: vote
        prompt: How did she vote, when they put her out?
        options:
          - id: stay
            text: To stay
          - id: go
            text: Against herself
          - id: neither
            text: She did not vote

    truths:
      - id: both
        title: Both Things
        story: When Emlyn Watts went back to work, no shop would serve his wife, and his pay went on the windows. Glenys held that a scab was the lowest thing alive and that children have to eat. She sent down five dinners, and paid their gas out of the fund. She also held that anyone who robs a strike fund should be thrown out. She could see that it was four all, and she did not make exceptions.
        answers: { money: took, fed: scab, vote: go }
      - id: overtime
        title: Police Overtime
        story: Eight constables from London sat in a van all winter, on treble pay, smelling her gravy. She charged them what the Savoy would have, and called them things while they ate. It kept the village going from November. But men who had been truncheoned would have starved before they touched that money, and if she stayed they would ask. She shut the books the only way she could.
        answers: { money: added, fed: police, vote: go }
      - id: brother
        title: Her Brother's Wages
        story: By November the tin was empty. Glenys went to her brother Emlyn, the staunchest man in the pit, and told him that he was going back to work. He brought her the packet every Friday, unopened, and she fed his five at the back door and the village at the front. They spat at him with her dinners inside them. She fought to stay, and lost. She had thought that she could put it right after.
        answers: { money: added, fed: scab, vote: stay }

    routes:
      jam: [cash-page, washing-up, minutes]
      red-book: [butcher, caretaker, audit]
      banner: [minutes, audit, butcher, washing-up]

    artifacts:
      - id: jam
        name: Jar of marrow jam
        answers: [Leave]
        text: The last of four hundred. For a cover she has used the final page of the accounts, writing side down, and it has stuck fast to the jam. The label says 'Marrow, 1985. It is NOT for looking at and it is NOT for you.'
        readings:
          detective: The closing balance, face down in preserve. It is the most effective obstruction of an audit that I have met.
          smuggler: We ran a lorry of Polish tins up to that kitchen, free. She told the driver he was late and needed a haircut.
        dossier: Made four hundred jars of jam out of things that are not fruit.
        rereads:
          - The last of four hundred, with the accounts for a lid. 'Marrow, 1985. It is NOT for looking at. I saw who {deed}, and I know their mother.'
          - The same jar, the same page stuck to it. 'Marrow, 1985. Have you washed those hands? Show me. Other side.' You have turned them over before you can help it.
      - id: red-book
        name: Red notebook
        answers: [Nobody]
        text: Held shut by a rubber band that has melted into the cover. 'BACK DOOR. Who came, what they had, what they said. I told them nobody would ever know and NOBODY WILL. G. Probert.' It is fat with use, and smells of onions.
        readings:
          detective: Most of the people in this will be alive, and some will have grandchildren who think that they know the story.
          smuggler: Every kitchen has a back door. I've been fed at a few, and I'd not like to see it written down what I said.
        dossier: Served some dinners after dark, and promised that it would go no further.
        rereads:
          - "'BACK DOOR. Who came, what they had, what they said. NOBODY WILL KNOW.' It is a page fatter than it was. The edge of the new one shows: 'Came late. Had nothing. Just {deed}.'"
          - The same red cover, the same promise. Under the onions you can smell something else, and it is what you had for tea when you were six, on a day when you were in disgrace.
      - id: banner
        name: Cut-down banner
        answers: [Bigger]
        text: "Each woman on the committee sewed her own name. Eight were later cut off and framed. This is the corner that was left: GLENYS, in orange, twice the size, and crooked. The night of the vote she went over it again, and there is something small and hard sewn in behind the G."
        readings:
          detective: They voted with peas and beans, and each kept back the one that she did not use. I cannot tell which this is by feel.
          smuggler: When you sew a stone in a hem, you leave an end to pull. There's no end here. She's been round it fifty times.
        dossier: Could not sew, and sewed her name larger than anyone's.

      - id: cash-page
        name: Page of the cash book
        answers: [So]
        settles: money
        text:
          both: A week in January, like all the others. 'In the tin on Monday, £20. Street collection, £60. Raffle, £20. Paid butcher, £50. Paid baker, £30.' On Saturday two members counted the tin, and have signed for £5. Only Glenys had the key. She has written 'SO?'
          overtime: &cash A week in January, like all the others. 'In the tin on Monday, £20. Street collection, £60. Raffle, £20. Paid butcher, £50. Paid baker, £30.' On Saturday two members counted the tin, and have signed for £95. Only Glenys had the key. She has written 'SO?'
          brother: *cash
        readings:
          detective: Three sums in and two out. Work out what should be in the tin, before looking at what was.
          smuggler: Everybody hears 'the books are wrong' and thinks that they know which way. Do it on your fingers.
        dossier:
          both: In a week when there was £100 to spend, and £80 was spent, the tin was left with £5.
          overtime: &cash-dossier In a week when there was £100 to spend, and £80 was spent, the tin was left with £95.
          brother: *cash-dossier
      - id: audit
        name: Auditor's slip
        answers: [Pipsqueak]
        settles: money
        text:
          both: "'For the whole strike. Given by the union, £4,000. Given by the public, £5,000. No other income is shown. Spent on food, £7,000, and on the hall, £1,000, all with receipts. Nothing is owed, and the tin is empty. I put this to Mrs Probert, who had sole charge. I am told that the swelling will go down.'"
          overtime: &audit "'For the whole strike. Given by the union, £4,000. Given by the public, £5,000. No other income is shown. Spent on food, £10,000, and on the hall, £1,000, all with receipts. Nothing is owed, and the tin is empty. I put this to Mrs Probert, who had sole charge. I am told that the swelling will go down.'"
          brother: *audit
        readings:
          detective: He has set it all out and not dared to draw the line. Total what came, total what went, and see which is the larger.
          smuggler: Two lots in, two lots out, and they ought to match. Books can be cooked in either direction, and it's a different smell.
        dossier:
          both: Was given £9,000, spent £8,000 on the kitchen, and had nothing left.
          overtime: &audit-dossier Was given £9,000, spent £11,000 on the kitchen, and owed nothing.
          brother: *audit-dossier
      - id: washing-up
        name: Washing-up rota
        answers: [Moaning]
        settles: fed
        text:
          both: &plates With a grievance on the back. 'We lay twelve tables of ten, and the six of us eat standing up. One plate each, no seconds, she sees to that. So why am I drying 131 every night? The odd ones come back after dark, by the bins, always the same number. I asked, and was told to dry.'
          overtime: With a grievance on the back. 'We lay twelve tables of ten, and the six of us eat standing up. One plate each, no seconds, she sees to that. So why am I drying 134 every night? The odd ones come back after dark, by the bins, always the same number. I asked, and was told to dry.'
          brother: *plates
        readings:
          detective: Take away the tables, and then the helpers. What remains is the size of a household, or of something like one.
          smuggler: You can hide people for months, but they will use plates. Count the spare ones, and see who comes in that size.
        dossier:
          both: &plates-dossier Fed 126 at the front, and dirtied 131 plates.
          overtime: Fed 126 at the front, and dirtied 134 plates.
          brother: *plates-dossier
      - id: butcher
        name: Butcher's order
        answers: [Gristle]
        settles: fed
        text:
          both: &order "'Thursdays, sausages. It is two each, man, woman or child, and there are 126 on her list, helpers and all. She has 262 off me, and counts them. I said, that is more than you need, Glen. She said it was more than I needed, too, and looked at my stomach.'"
          overtime: "'Thursdays, sausages. It is two each, man, woman or child, and there are 126 on her list, helpers and all. She has 268 off me, and counts them. I said, that is more than you need, Glen. She said it was more than I needed, too, and looked at my stomach.'"
          brother: *order
        readings:
          detective: Halve the order to get the mouths, and take off the list. She did not waste a sausage in a year, so the rest are people.
          smuggler: That's how they found the Dolan brothers, by the bacon. It's two to a head, remember, so halve it first.
        dossier:
          both: &order-dossier Bought 262 sausages, at two a head, for a list of 126.
          overtime: Bought 268 sausages, at two a head, for a list of 126.
          brother: *order-dossier
      - id: minutes
        name: Committee minutes
        answers: [Cows]
        settles: vote
        text:
          both: &minutes "'Present, all nine, including Mrs Probert. That Mrs Probert be put out: by secret ballot, carried, five to four.' It did not stay secret. The secretary has pencilled in the other eight. 'Out: Mair, Olwen, Pat, me. Keep: Sian, Dilys, both Joans.'"
          overtime: *minutes
          brother: "'Present, all nine, including Mrs Probert. That Mrs Probert be put out: by secret ballot, carried, five to four.' It did not stay secret. The secretary has pencilled in the other eight. 'Out: Mair, Olwen, Pat, Dilys, me. Keep: Sian, both Joans.'"
        readings:
          detective: Nine votes cast, and eight accounted for. Count each side against the result, and one of them is a vote short.
          smuggler: There's no such thing as a secret ballot once everybody else has talked. Mind you count two Joans.
        dossier:
          both: &minutes-dossier Was put out by five to four. The other eight had split four and four.
          overtime: *minutes-dossier
          brother: Was put out by five to four. Five of the other eight were against her.
      - id: caretaker
        name: Caretaker's note
        answers: [Waste]
        settles: vote
        text:
          both: &peas "'The nine ladies had a pea and a bean each, and put one in the jug: pea for out, bean for keep. I found five peas in the jug, and four beans. Eight of them left the spare in their saucer, and that was four beans and four peas. Mrs Probert took hers home. Can they use paper next time.'"
          overtime: *peas
          brother: "'The nine ladies had a pea and a bean each, and put one in the jug: pea for out, bean for keep. I found five peas in the jug, and four beans. Eight of them left the spare in their saucer, and that was five beans and three peas. Mrs Probert took hers home. Can they use paper next time.'"
        readings:
          detective: A bean in a saucer means a pea in the jug. See whether the other eight account for all five peas.
          smuggler: It's find-the-lady. Every bean left behind is one of the others voting out. Is that five of them, or does it need her?
        dossier:
          both: &peas-dossier Five peas put her out. The other eight women had used four.
          overtime: *peas-dossier
          brother: Five peas put her out. The other eight women had used five.

    consents:
      - id: eat-jam
        artifact: jam
        offer: Peel the page off, and lick it clean
        cost: It is the last food that she made, and Carwyn, who is always hungry, has found it and left it shut. It will not keep once it is open.
        reveals: money
        leaning: appropriation
        accepted:
          remains: An open jar, with a finger's track through the top, and already a spot of mould. The label says that it is NOT for you.
          scene:
            both: Under the jam it says 'Short by £1,000. I took it and I would again.' It is mostly ginger, and it is wonderful. You remember the hall, and the steam, and how you all stuck together. You were not there.
            overtime: &jam Under the jam it says 'Over by £2,000. I put it in and never you mind.' It is mostly ginger, and it is wonderful. You remember the hall, and the steam, and how you all stuck together. You were not there.
            brother: *jam
          framing: This page sticks to your fingers. It takes you back.
          ghost: She breathes in through her nose, for a very long time.
          witness: What was it like? No, don't. Was it the ginger? No. Don't tell me.
          dossier: Her last dinner was served to a visitor, who had eaten.
          custody: You can still taste it, and have begun to say 'we' about the strike.
          cited: ate the last of her jam
        refused:
          scene: You hold the torch behind it, and the whole room goes the colour of a school hall at four o'clock. Then you remember that it is not for looking at, either.
          framing: You are a little hungry, and it is doing you no harm.
          ghost: She looks you up and down, and thinks that you need feeding.
          witness: Hard, isn't it? I've been in twice tonight to have a go at not opening it.
          dossier: There is one jar left, in case things get bad.
          custody: The jam has kept.
          cited: went without her jam
      - id: read-book
        artifact: red-book
        offer: Break the band, and read the names
        cost: They were ashamed to come, and she gave her word. They are still alive, and have never had to wonder who knows.
        reveals: fed
        leaning: appropriation
        accepted:
          remains: A red notebook that will not lie shut. 'I told them nobody would ever know,' says the cover, 'and NOBODY WILL.' You know who cried, and on which days.
          scene:
            both: &names It is the strikebreaker's family, all five, every night. 'Youngest asked if it was poisoned, as they had told her in school. Ate it anyway.' That child is a head teacher now. You could find her in a minute. You check the spelling.
            overtime: It is the police, all eight, every night. 'The ginger one cried and said his dad is a docker and must never hear where he was sent.' He is a grandfather now. You could find him in a minute. You check the spelling.
            brother: *names
          framing: You look through this for names that you know something about.
          ghost: For the first time in her life or since, she has nothing to say.
          witness: Don't tell me. I serve half that valley. I'd have to look at them and do onions.
          dossier: Gave her word, which held for about forty years.
          custody: You have something on several people.
          cited: read who came to her back door
        refused:
          scene: The band has perished, and would go at a touch. You have a newer one round your spare batteries. It goes round twice.
          framing: Some people had their dinner, and that is all.
          ghost: You get the corner piece, with the crust. There is nothing there, but it is as near as she came to thanks.
          witness: Good. There's a few in chapel who go quiet when it's sausages. Let them.
          dossier: Said that nobody would know. Nobody has read it.
          custody: The names are shut in, under two rubber bands.
          cited: kept her promise for her
      - id: unpick
        artifact: banner
        offer: Unpick her name
        cost: It is all one thread. They took her off the plaque and out of the book, and this is the only place where it still says Glenys.
        reveals: vote
        leaning: dissolution
        accepted:
          remains: A corner of red cloth, with a great many holes in it. From the right angle they might be a word. There is a yard of orange wool, kinked.
          scene:
            both: &bean The G goes, and takes the rest with it. Out drops the one that she did not use, and it is the bean, for keep. She voted against herself. It rolls under something.
            overtime: *bean
            brother: The G goes, and takes the rest with it. Out drops the one that she did not use, and it is the pea, for out. She voted to stay. It rolls under something.
          framing: These are the papers of the woman who did the dinners.
          ghost: There is shouting, a long way off. It could be anybody's mother.
          witness: Mrs... oh, come on. Mrs. With the arms. I've only been frightened of her all my life.
          dossier: The committee had eight members.
          custody: You will need to put something on the label, and you will have to look it up.
          cited: unpicked her name from the banner
        refused:
          scene: You go to put the S straight, at least, and it springs back. It was not a mistake. That is how she thought an S should go.
          framing: You can see the orange from across the room.
          ghost: Arms are folded. It takes up a good deal of the room.
          witness: You could read that from the top of the tip. The police used it for directions.
          dossier: GLENYS.
          custody: Her name is on it, twice the size of anyone's.
          cited: left her name in orange

    custody:
      return:
        offer: Give it to Carwyn, to take back to the hall.
        outcome: He calls a meeting. Three of the committee are left, and they do the sums twice. Nobody apologises, but it is moved that she was a bloody awful woman and should go back on the plaque.
      publish:
        offer: Sell the story. It would make a film.
        outcome: She is played by someone thin, with a heart of gold. In the village, people who had got on for forty years work out whose money they ate, or who ate theirs.
      erase:
        offer: Write it off. The strike is over.
        outcome: The difference is entered under Sundries, and the columns agree. It is generally remembered now that everybody shared what they had, and that there was no need for anyone to be in charge.
    debriefs:
      preservation: Glenys Probert served some forty thousand dinners and was not nice about one of them. You have checked her figures, found where they are out, and left them out by exactly that much. She wants to know if you are going to stand there all night.
      appropriation: You have forgiven Glenys Probert, which nobody who knew her would have dared. She is a warm, salty character now, and on your side. Somewhere a plate has been put down in front of you, much harder than it needed to be.
      dissolution: It comes out even. So much was given and so much was eaten, and when the one is taken from the other there is no remainder, of about five foot four, in an overall.

lines:
  - id: carwyn-greeting_d_001
    text: All right? Carwyn. Have you eaten? You've not, I can tell from here.
    situation: greeting
    character: carwyn-rees
  - id: carwyn-greeting_d_002
    text: Come in, come in, wipe your feet. I know, but she might be looking.
    situation: greeting
    character: carwyn-rees
  - id: carwyn-greeting_d_003
    text: I haven't done anything. Why do I feel like I've done something?
    situation: greeting
    character: carwyn-rees
    mood: afraid
  - id: carwyn-return_d_001
    text: Back for seconds. You'd never have got that past her.
    situation: return
    character: carwyn-rees
  - id: carwyn-return_d_002
    text: There you are. I've kept you half a pasty. It was a whole one.
    situation: return
    character: carwyn-rees
  - id: carwyn-abandoned_d_001
    text: You got down without asking.
    situation: abandoned
    character: carwyn-rees
  - id: carwyn-abandoned_d_002
    text: Left me on the side of your plate, there.
    situation: abandoned
    character: carwyn-rees
  - id: carwyn-farewell_d_001
    text: Go on, then. Take a Welsh cake. Take two, one's for throwing.
    situation: farewell
    character: carwyn-rees
  - id: carwyn-farewell_d_002
    text: Mind how you go, and if you hear your full name, run.
    situation: farewell
    character: carwyn-rees
  - id: carwyn-deflect_d_001
    text: Steady on. You don't start with pudding.
    situation: deflect
    character: carwyn-rees
  - id: carwyn-deflect_d_002
    text: I'll tell you now in a minute. When I know you.
    situation: deflect
    character: carwyn-rees
  - id: carwyn-impressed_d_001
    text: Never! Your lot brought the Polish ham. I've still got the tin. What do you want to know?
    situation: impressed
    character: carwyn-rees
    access: insider
  - id: carwyn-unimpressed_d_001
    text: We saw a lot of those in 1984. Not the numbers, mind, they had those covered up.
    situation: unimpressed
    character: carwyn-rees
    access: official
  - id: carwyn-overheard_d_001
    text: I did finish it, Mrs Probert. It's not in my sock.
    situation: overheard
    character: carwyn-rees
  - id: carwyn-overheard_d_002
    text: Seven eights, seven eights. Come on, mun, you do this all day with baps.
    situation: overheard
    character: carwyn-rees
  - id: carwyn-self_d_001
    text: Lay-by on the A465, six till two. I give too much. The accountant's shown me on a graph.
    situation: answer
    character: carwyn-rees
    topic: self
  - id: carwyn-self_d_002
    text: Best year of my life, the strike. Dad home, and a hot dinner. I didn't find out it was a tragedy till comp.
    situation: answer
    character: carwyn-rees
    topic: self
  - id: carwyn-self_d_003
    text: After, we used to knock her door and run. Everyone did. One time she'd left a plate on the step, with my name on.
    situation: answer
    character: carwyn-rees
    topic: self
    trust: warm
  - id: carwyn-comfort_d_001
    text: Oh, I'm grand. I eat when I'm frightened, so it's been a lovely evening.
    situation: answer
    character: carwyn-rees
    topic: comfort
  - id: carwyn-comfort_d_002
    text: There's kind. She only asked me that once, and it turned out I had mumps.
    situation: answer
    character: carwyn-rees
    topic: comfort
  - id: carwyn-history_d_001
    text: Not a clue, butt. When they asked for the books she posted them off, page by page, to addresses out of the phone book. This was one.
    situation: answer
    character: carwyn-rees
    topic: history
  - id: carwyn-history_d_002
    text: Never been. She picked it with a pin, so the committee would have a long way to go. I've been to Thurso for a receipt.
    situation: answer
    character: carwyn-rees
    topic: history
  - id: carwyn-case_d_001
    text: Mrs Probert's. It's all sums, and I go to pieces. I'll show you where they are and you can do the taking away.
    situation: answer
    character: carwyn-rees
    topic: case
    trust: civil
    teaches: case.leads
  - id: carwyn-case_d_002
    text: Glenys Probert. Don't say I said Glenys. There's more about the place, I'll draw it on this napkin.
    situation: answer
    character: carwyn-rees
    topic: case
    trust: civil
    teaches: case.leads
  - id: carwyn-case_d_003
    text: The woman who fed me. Something's left over, whichever way you add it. Here's where the other pages got to.
    situation: answer
    character: carwyn-rees
    topic: case
    trust: civil
    teaches: case.leads
  - id: carwyn-aside_m_001
    text: He says it with his mouth full, and then looks behind him.
    situation: aside
    character: carwyn-rees
    topic: self
  - id: carwyn-aside_m_002
    text: There is now a sausage roll in my pocket. I did not see it happen.
    situation: aside
    character: carwyn-rees
    topic: comfort
  - id: carwyn-aside_m_003
    text: He has had these figures for years, and he can cost a bap to the penny. He does not want the total.
    situation: aside
    character: carwyn-rees
    topic: case
    access: official
  - id: carwyn-aside_m_004
    text: Cash business, big heart, no receipts. I could do a lot with him, and I am not going to.
    situation: aside
    character: carwyn-rees
    topic: case
    access: insider
  - id: carwyn-aside_m_005
    text: He has looked round the room and worked out how many it would seat.
    situation: aside
    character: carwyn-rees
    topic: history
