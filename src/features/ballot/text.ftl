label-name-ghost = Name the ghost
label-confirm = Confirm

ballot-fits = Fits: { $traits }
ballot-ruled-out = Ruled out: { $traits }
ballot-title = ### Name the { $ghost }?
ballot-does-not-fit = ⚠️ It does not fit the marks in your Journal.
ballot-others-fit = { $count ->
    [one] ⚠️ { $names } still fits your Journal too.
   *[other] ⚠️ { $names } still fit your Journal too.
    }
ballot-votes = 🗳️ **Votes** ({ $cast } of { $voters }): { $names }
ballot-closes = closes { $when }
ballot-hidden-name = a name

hint-confirm-alone = There is no taking it back. You learn if you were right at the sending.
hint-confirm-vote = This is your vote. A majority decides.
hint-voted = Your vote is in. The others vote in their **Journal**.
hint-vote = The crew is voting. Name the ghost in your **Journal**.
refusal-already-named = The crew has already chosen a name.
