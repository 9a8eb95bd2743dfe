verb-take = Take
verb-give = Hand over…
label-bag = Bag
label-use = Use
label-drop = Drop
label-hand-to = Hand to…

thing-lying = Lying here
thing-carrying = { $role }. Carrying: { $carried }.
bag-title = ### Bag · { $used } of { $slots }
hint-bag = Press an item to see what it does.
hint-take-spare = There is a spare here. **Take: { $name }**.
goal-equip = Equip yourself, then find it.

bag-found = { $emoji } You find: **{ $name }**. { $about }
bag-left-behind = { $emoji } You find: **{ $name }**. Your bag is full, so it stays here.
bag-found-nothing = { $thing }: nothing you can use.
bag-took = { $emoji } You take: **{ $name }**.
bag-dropped = You put down: { $name }.
bag-gave = You hand { $callSign }: { $name }.
bag-received = { $callSign } hands you: **{ $name }**.

refusal-not-carried = You are not carrying what that needs.
refusal-bag-full = Your bag is full. Drop something first.
refusal-their-bag-full = Their bag is full.
