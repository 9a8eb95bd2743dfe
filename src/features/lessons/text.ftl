lessons-line = 🎓 { $lesson }

teach-veil = Without it, two **Suspects** will fit: twins. Their habits part them.
teach-twins = Only twins are left. Go near it, and test a habit with your **Kit**.
teach-nothing = Not proof: a ghost with that habit hides it one time in three.
teach-proof = That is proof. See whose habit it is, and draw your own conclusion.
teach-listening = When it listens, **Hold breath**.
teach-rummaging = When it rummages, quiet is no use. **Throw** something, or run.
teach-passing = When it is only passing through, do nothing.
teach-peek = Its back is turned. Do nothing, or risk a **Peek** to see its tell.
teach-event = Stay near it, and it acts. Each choice gives something, and takes.
teach-dare = **Dare** it, to read it through the veil. It may work. It will see you.
teach-cursed = A cursed object gives real help, and names its price before you pay.
teach-case = These papers are part of its **Case**. Solve that, and the veil lifts.
teach-drive = You could **Drive away** now with a name: half the points, and no win.
