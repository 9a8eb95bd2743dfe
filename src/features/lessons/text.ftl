lessons-line = 🎓 { $lesson }

teach-veil = Without it, two **Suspects** will fit: twins. Their habits part them.
teach-contracts = **Contracts** pay more, for a twist. Or just **Begin**, as ever.
teach-mark = Mark its personality in the **Journal**, and see who is left.
teach-twins = Only twins are left. Go near it, and test a habit with your **Kit**.
teach-nothing = Not proof: a ghost with that habit hides it one time in three.
teach-proof = That is proof. See whose habit it is, and draw your own conclusion.
# A search leaves eight seconds, on a screen that is already full, so these take one line of a phone.
teach-listening = It listens, so **Hold breath**.
teach-rummaging = It rummages, so **Throw**, or run.
teach-passing = It is passing, so do nothing.
teach-peek = Wait, or risk a **Peek** at its tell.

teach-event = Stay near it, and it acts. Each choice gives something, and takes.
teach-ask = **Ask anything…** in your own words. It gives three facts a hunt.
teach-dare = **Dare** it, to read it through the veil. It may work. It will see you.
teach-cursed = A cursed object works once, and can wait. Reading its price is free.
teach-case = These papers are part of its **Case**. Solve that, and the veil lifts.
teach-drive = From the van you could **Drive away**: half the points, and no win.
