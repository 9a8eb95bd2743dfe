alert-stagnant = ⏳ **The trail is going cold.** Find something, or the hunt ends { $ends }.
