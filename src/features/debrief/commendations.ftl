commendation-by-the-book = By the Book
    .how = Win with { $goal } different objectives met.
