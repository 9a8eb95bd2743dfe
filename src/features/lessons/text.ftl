lessons-line = 🎓 { $lesson }

teach-veil = So the evidence will leave two **Suspects**: twins. Only what it does can part them.
teach-twins = Two are left, and they are twins. Go near it, and test a habit with your **Kit**.
teach-nothing = That proves nothing: a habit hides one time in three. Test again, or test its twin's.
teach-proof = A habit is proof. The **Journal** shows who has it, and the conclusion is yours.
teach-listening = When it listens, **Hold breath**.
teach-rummaging = When it rummages, quiet is no use. **Throw** something, or run.
teach-passing = When it is only passing through, do nothing.
teach-peek = It is leaving. Do nothing, or risk a **Peek** at its tell: its twin has another.
teach-dare = **Dare** it, and the veiled instrument works two times in three. It will see you.
teach-case = These papers are part of its **Case**. Solve that, and the veil lifts.
teach-drive = You could **Drive away** from the van now, with a name. It pays half, and is never a win.
